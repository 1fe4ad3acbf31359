"""A practice game's clock, as clients report their sittings. Times here are in seconds."""

import itertools
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from games.models import Deal, Game
from games.play import pauses
from games.play.state import GameState
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily

HOUR = 3600


class Practice:
    def __init__(self, player, traveller):
        self.player, self.traveller, self.began = player, traveller, timezone.now()
        self.game = player.start(seed="16")

    def at(self, seconds):
        self.traveller.move_to(self.began + timedelta(seconds=seconds))
        return self

    def report(self, name, lasted, ago=None):
        sitting = {"id": name, "lasted_ms": lasted * 1000, "ended_ms_ago": ago and ago * 1000}
        return ok(self.player.post(f"/games/{self.game['id']}/sittings", {"sittings": [sitting]}))

    def draw(self):
        self.game = self.player.play(self.game, ["d"])

    @property
    def clock(self):
        game = self.player.reload(self.game)
        return (game["elapsed_ms"] - game["paused_ms"]) / 1000


@pytest.fixture
def practice(guest):
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield Practice(guest, traveller)


def test_a_pause_adds_no_version_and_leaves_the_record_in_wall_time(practice, guest):
    practice.report("a", 0)
    assert practice.at(30).clock == 30
    practice.at(40).report("a", 40, ago=0)
    assert practice.at(HOUR).clock == 40
    assert practice.report("b", 0) == {"elapsed_ms": 3_600_000, "paused_ms": 3_560_000}

    practice.at(HOUR + 5)
    game = guest.resign(guest.play(practice.game, ["t5-f0"]))
    assert (game["version"], game["paused_ms"]) == (2, 3_560_000)
    assert game["elapsed_ms"] == game["result"]["elapsed_ms"] == 3_605_000
    practice.at(HOUR + 6).report("b", 6, ago=0)
    practice.at(HOUR + 60).report("c", 10, ago=0)
    assert practice.at(2 * HOUR).clock == 45
    assert len(Game.objects.get().sittings) == 1


def test_the_clock_of_a_client_that_reports_nothing_never_stops(practice):
    practice.at(100).draw()
    assert practice.at(HOUR).clock == HOUR
    practice.report("a", 0)  # a page takes the game over, and its clock from the last move
    assert practice.clock == 100


def test_a_killed_client_counts_until_its_last_report_or_move(practice):
    practice.report("a", 0)
    practice.at(60).report("a", 60)
    assert practice.at(HOUR).clock == 60
    practice.report("b", 0)
    practice.at(HOUR + 20).draw()
    assert practice.at(2 * HOUR).clock == 80
    practice.report("c", 0)
    practice.at(2 * HOUR + 5).draw()
    assert practice.clock == 85


def test_time_played_offline_is_counted_once_it_is_reported(practice):
    practice.report("a", 0)
    assert practice.at(HOUR).clock == 0
    practice.report("a", 600, ago=HOUR - 600)
    practice.report("a", 60)  # an earlier report, that was held up
    assert practice.at(HOUR + 30).clock == 600


def test_two_devices_count_once_and_the_clock_runs_while_either_shows_the_game(practice):
    practice.report("desk", 0)
    practice.at(10).report("phone", 0)
    practice.at(20).report("phone", 10, ago=0)
    assert practice.at(50).clock == 50
    practice.report("desk", 50, ago=0)
    assert practice.at(HOUR).clock == 50


def test_many_sittings_keep_the_row_small_and_an_old_one_is_not_counted_again(practice):
    for number in range(20):
        practice.at(100 * number + 10).report(f"s{number}", 10, ago=0)
    practice.at(HOUR).report("s0", 10, ago=HOUR - 10)
    assert practice.clock == 200
    assert len(Game.objects.get().sittings) == pauses.SITTINGS_KEPT + 1


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 8)), min_size=1, max_size=12))
def test_summing_up_old_sittings_loses_no_time(gaps_and_lengths):
    game = Game(deal=Deal(variant="emperor", seed="1"), started_at=timezone.now() - timedelta(1))
    state, shown = GameState.opening(game), set()
    ends = itertools.accumulate((gap + 3 for gap, _ in gaps_and_lengths), initial=10)
    for end, (_, length) in zip(ends, gaps_and_lengths, strict=False):
        shown |= set(range(end - length, end))
        sitting = pauses.Sitting(end - length, end, str(end))
        game.sittings = pauses.with_reported(state, [sitting], end)
    assert pauses.paused_ms(state, 1000) == 1000 - len(shown)


def test_an_attempt_is_never_paused(member):
    make_daily()
    game = member.start("daily")
    report = {"sittings": [{"id": "a", "lasted_ms": 0, "ended_ms_ago": 0}]}
    assert refusal(member.post(f"/games/{game['id']}/sittings", report)) == (403, "forbidden")
    assert member.reload(game)["paused_ms"] == 0


def test_a_report_is_checked_and_cannot_put_the_clock_outside_the_game(practice, guest):
    path = f"/games/{practice.game['id']}/sittings"
    assert refusal(Api().become_guest().post(path, {"sittings": []})) == (404, "not_found")
    for bad in [{"id": ""}, {"lasted_ms": -1}, {"lasted_ms": "1"}, {"ended_ms_ago": 10**30}]:
        sitting = {"id": "a", "lasted_ms": 0, "ended_ms_ago": None} | bad
        assert refusal(guest.post(path, {"sittings": [sitting]})) == (400, "invalid")
    assert practice.at(10).report("a", 5, ago=HOUR)["paused_ms"] == 10_000
    assert practice.report("b", HOUR)["paused_ms"] == 0
