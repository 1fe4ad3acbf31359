"""Results put straight on a board, without playing them."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from accounts.models import Player, User
from games.models import Game, Step
from leaderboards import scoring
from leaderboards.daily import listing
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
        status="won" if home == daily.rules.all_home else "resigned",
        standing=standing,
        **score,
    )
    game.steps.create(version=1, type="resign", elapsed_ms=elapsed_ms)
    keys = scoring.sort_keys(home, moves, elapsed_ms)
    result = Result.objects.create(
        game=game, daily=daily, player=player, won=game.status == "won", **score, **keys
    )
    listing.relist_result(result)
    return result


def ranking(board):
    return [(row["rank"], row["username"]) for row in board["results"]]


def play_daily(caller, line, clock, seconds=2.0, game=None):
    """Plays the moves at that pace, and returns the game. All but the last skip the route."""
    game = game or caller.start("daily")
    started_at = Game.objects.get(pk=game["id"]).started_at
    steps = []
    for version, move in enumerate(line, game["version"] + 1):
        clock.shift(seconds(version) if callable(seconds) else seconds)
        elapsed_ms = (timezone.now() - started_at) // timedelta(milliseconds=1)
        steps.append(
            Step(
                game_id=game["id"], version=version, type="move", moves=move, elapsed_ms=elapsed_ms
            )
        )
    Step.objects.bulk_create(steps[:-1])
    return caller.play(game | {"version": steps[-1].version - 1}, line[-1:])


def standing_of(game):
    return Result.objects.get(game=game["id"]).standing


def reason_for(game):
    return Result.objects.get(game=game["id"]).reason
