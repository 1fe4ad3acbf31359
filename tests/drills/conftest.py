import pytest

from drills import tasks
from tests.drills.support import drills_from_a_game
from tests.games.advice.conftest import worker

__all__ = ["worker"]


@pytest.fixture
def judge(worker):
    """Calling it judges the tries that are waiting, as a broker's task would."""
    return tasks.judge_tries


@pytest.fixture
def drill(member, worker):
    """From the costliest mistake of a game in which `member` only drew."""
    return drills_from_a_game(member, worker)[0]
