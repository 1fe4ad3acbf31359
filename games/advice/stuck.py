"""The longer search for the stuck notice. It runs on a worker, so that no move waits for it."""

from collections.abc import Iterable
from typing import TypedDict

from games.models import Game, Job
from games.play.snapshot import QUICK_STUCK_POSITIONS, is_known_stuck
from games.play.state import GameState
from games.rules import is_stuck, legal_notation

POSITIONS = 10_000


class StuckAnswer(TypedDict):
    stuck: bool


def ask_about(states: Iterable[GameState]) -> None:
    """Files a job for each game that a quick look does not settle. The sweep sends it."""
    Job.objects.bulk_create(
        [
            Job(game=state.game, version=state.version, kind=Job.Kind.STUCK)
            for state in filter(_needs_a_search, states)
        ],
        ignore_conflicts=True,
    )


def _needs_a_search(state: GameState) -> bool:
    if state.is_over or is_stuck(state.position, QUICK_STUCK_POSITIONS) is False:
        return False
    return not is_known_stuck(state, legal_notation(state.position))


def search(state: GameState) -> StuckAnswer:
    found = is_stuck(state.position, POSITIONS) is True
    if found:
        Game.objects.filter(pk=state.game.pk).update(stuck_at=state.version)
    return {"stuck": found}
