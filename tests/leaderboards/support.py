"""Results put straight on a board, without playing them."""

from datetime import UTC, datetime

from accounts.models import Player, User
from games.models import Game
from leaderboards import listing, scoring
from leaderboards.models import Result


def march(day, hour=12, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


def account(name):
    """The player of that name, who is made if need be."""
    user, _ = User.objects.get_or_create(username=name)
    return Player.objects.get_or_create(user=user)[0]


def add_result(daily, name, home=104, moves=300, elapsed_ms=600_000, undos=0, standing="ranked"):
    player = account(name)
    score = {"home": home, "moves": moves, "undos": undos, "elapsed_ms": elapsed_ms}
    game = Game.objects.create(
        player=player,
        deal=daily,
        mode="daily",
        is_attempt=True,
        status="won" if home == 104 else "resigned",
        assisted=standing == "assisted",
        under_review=standing == "held",
        **score,
    )
    game.steps.create(version=1, type="resign", elapsed_ms=elapsed_ms)
    keys = scoring.sort_keys(home, moves, elapsed_ms)
    result = Result.objects.create(
        game=game, daily=daily, player=player, standing=standing, **score, **keys
    )
    listing.relist_result(result)
    return result


def ranking(board):
    return [(row["rank"], row["username"]) for row in board["results"]]
