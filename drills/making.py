"""Which mistakes become drills, and which drills make way for them."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import Q

from core.bad_rows import BadRows
from core.clock import today
from core.events import Stage
from drills.models import Drill, Verdict
from games.advice.events import Analysed, game_analysed
from games.insight.report import FoundMistake
from games.models import Game
from games.rules import Position

LEAST_COST = 0.05  # the judge is too often wrong about a smaller mistake to fail a player for it
MOST_KEPT = 100  # for each player, besides those that were missed and are to come back
_MAKING = BadRows("drilling", Game)


@game_analysed.at(Stage.DRILLS)
def make_drills(analysed: Analysed) -> None:
    """A secret deal's are stored too. `drills.finding` holds them back until it is public."""
    game = analysed.game
    with _MAKING.skipping(game.id), transaction.atomic():  # the analysis stands without them
        if _is_own_work(game) and not game.drills.exists():
            Drill.objects.bulk_create(_drills_from(analysed))
            _drop_the_oldest(game)


def _is_own_work(game: Game) -> bool:
    """A hint or a second go plays by cards that the judge cannot see, which reads as a mistake."""
    is_a_persons = game.player is not None and not game.player.bot
    return is_a_persons and game.original_id is None and not (game.assisted or game.hinted_at)


def _drills_from(analysed: Analysed) -> Iterator[Drill]:
    game, turns, findings = analysed
    turn_at = {turn.version: turn for turn in turns}
    # A move that was overlooked for several turns, or at the same deal again, is drilled once.
    at_this_deal = Drill.objects.filter(game__player=game.player_id, game__deal=game.deal_id)
    known = {_answer_of(each.mistake, each.position) for each in at_this_deal}
    for mistake in findings["mistakes"]:
        version, position, auto_home, _ = turn_at[mistake["version"]]
        answer = _answer_of(mistake, position)
        if mistake["cost"] >= LEAST_COST and answer not in known and not _can_be_put_off(position):
            known.add(answer)
            yield Drill(
                game=game,
                version=version,
                kind=mistake["kind"],
                auto_home=auto_home.value,
                mistake=mistake,
                due_on=today(),
            )


def _answer_of(mistake: FoundMistake, position: Position) -> tuple[object, ...]:
    return position.piles, *mistake["better"]


def _can_be_put_off(position: Position) -> bool:
    """Where the stock comes round again, a draw shows a card for nothing, and would always pass."""
    return position.variant.redeals and position.unseen_stock > 0


def _drop_the_oldest(game: Game) -> None:
    own = Drill.objects.filter(game__player=game.player_id)
    older = own.order_by("-game__ended_at", "version").values("pk")[MOST_KEPT:]
    is_wanted = Q(misses__gt=0, due_on__isnull=False) | Q(verdict=Verdict.WAITING)
    Drill.objects.filter(pk__in=older).exclude(is_wanted).delete()
