"""What becomes of a job that gets no answer."""

import pytest
from django.db import OperationalError
from django.utils import timezone

from games import tasks
from games.advice import answers, jobs
from games.models import Heartbeat, Job
from tests.support.api import ok


@pytest.fixture
def game(guest):
    """With a hint asked for, and its job waiting."""
    Heartbeat.objects.create(worker="test", at=timezone.now())
    game = guest.start(seed="16")
    return ok(guest.post(f"/games/{game['id']}/hint", {"version": 0}), 202)["game"]


def break_the_solver(monkeypatch, error):
    def solve(*arguments, **options):
        raise error

    monkeypatch.setattr(answers, "warm_up", lambda: None)
    monkeypatch.setattr(answers.solving, "solve", solve)


def test_a_search_that_raises_fails_once_and_the_player_gets_a_guess(
    guest, game, monkeypatch, caplog
):
    break_the_solver(monkeypatch, AssertionError("The solver's line does not win."))
    tasks.answer(Job.objects.get().pk)
    assert Job.objects.get().status == "failed"
    assert "does not win" in caplog.text
    assert not jobs.unanswered()
    hint = ok(guest.post(f"/games/{game['id']}/hint", {"version": game["version"]}))
    assert (hint["verdict"], hint["proved"]) == ("unknown", False)
    assert hint["move"] in game["legal"]


def test_a_job_that_lost_the_database_waits_to_be_sent_again(game, monkeypatch):
    break_the_solver(monkeypatch, OperationalError())
    with pytest.raises(OperationalError):
        tasks.answer(Job.objects.get().pk)
    assert jobs.unanswered().get().status == "waiting"


def test_a_job_that_the_game_has_left_behind_is_obsolete(guest, game):
    guest.play(game, ["d"])
    tasks.answer(Job.objects.get().pk)
    assert Job.objects.get().status == "obsolete"
