import pytest

from leaderboards import tasks
from leaderboards.daily import checking
from tests.support.api import Api


@pytest.fixture
def other(visitor):
    return Api().sign_up()


@pytest.fixture
def check(django_capture_on_commit_callbacks, monkeypatch):
    """A worker's run of the checks, which is never cut short."""
    monkeypatch.setattr(checking, "LONGEST_SECONDS", float("inf"))

    def run():
        with django_capture_on_commit_callbacks(execute=True):
            tasks.trace_games()

    return run
