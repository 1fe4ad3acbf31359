"""The longer search for the stuck notice. It runs on a worker, so that no move waits for it."""

from collections.abc import Iterable

from games.models import Game, Job
from games.rules import is_stuck
from games.state import GameState
from games.view import QUICK_STUCK_POSITIONS

POSITIONS = 10_000


def ask_about(states: Iterable[GameState]) -> None:
    """Files a job for each game that a quick look does not settle. The sweep sends it."""
    Job.objects.bulk_create(
        [
            Job(game=state.game, version=state.version, kind=Job.Kind.STUCK)
            for state in states
            if not state.is_over and is_stuck(state.position, QUICK_STUCK_POSITIONS) is None
        ],
        ignore_conflicts=True,
    )


def search(state: GameState) -> bool:
    found = is_stuck(state.position, POSITIONS) is True
    if found:
        Game.objects.filter(pk=state.game.pk).update(stuck_at=state.version)
    return found
