from collections import Counter
from itertools import cycle
from math import inf

import pytest

from core.clock import today
from games import tasks, tidying
from games.models import Deal, Listing
from games.puzzles import cutting, supply
from games.puzzles.models import Puzzle
from games.rules import VARIANTS
from tests.support.api import ok, refusal
from tests.support.puzzles import (
    known_cut,
    known_position,
    make_puzzle,
    make_tagged,
    one_move_cut,
    solve,
    start_puzzle,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def cutter(monkeypatch, settings):
    """Gives the worker the known puzzle under these ratings, in turn."""
    settings.PUZZLES, settings.DAYS_AHEAD = 4, 2
    monkeypatch.setattr(supply, "SMALL_SHARE", 0)

    def give(*ratings):
        cuts = cycle([known_cut()._replace(rating=rating) for rating in ratings])
        monkeypatch.setattr(cutting, "cut", lambda variant, seed: next(cuts))

    return give


def test_the_dailies_are_the_gentle_ones_and_the_rest_stop_at_the_setting(cutter):
    cutter(2500, 1300)
    tasks.cut_puzzles()
    dailies = Puzzle.objects.exclude(date=None).order_by("date")
    assert [((each.date - today()).days, each.value) for each in dailies] == [
        (ahead, 1300) for ahead in range(3)
    ]
    assert (supply.pool_size(), supply.is_short()) == (4, False)
    tidying.tidy()
    assert Deal.objects.count() == 7


def test_todays_takes_any_rather_than_wait(cutter, monkeypatch):
    cutter(2500)
    monkeypatch.setattr(tasks, "BRIEF_SECONDS", 0)
    tasks.cut_puzzles()
    assert list(Puzzle.objects.exclude(date=None).values_list("date", flat=True)) == [today()]


def test_a_player_who_has_tried_them_all_gets_more(cutter, guest):
    cutter(1300)
    tasks.cut_puzzles()
    for _ in range(4):
        solve(guest, ok(guest.get("/puzzles/next"))["id"])
    assert refusal(guest.get("/puzzles/next")) == (503, "not_ready")
    tasks.cut_puzzles()
    ok(guest.get("/puzzles/next"))


def test_so_does_one_who_leaves_them_all_open(cutter, guest, settings):
    cutter(1300)
    settings.PUZZLES = 2
    for _ in range(4):
        tasks.cut_puzzles()
        start_puzzle(guest, ok(guest.get("/puzzles/next"))["id"])


def test_none_are_made_if_the_setting_is_nought(cutter, settings, visitor):
    cutter(1300)
    settings.PUZZLES = 0
    tasks.cut_puzzles()
    assert not Puzzle.objects.exists()
    assert "makes no new puzzles" in visitor.get("/puzzles/daily").json()["error"]["message"]


def test_of_two_workers_one_makes_a_days_puzzle():
    assert make_puzzle(days_ago=0)
    assert make_puzzle(days_ago=0) is None
    assert Deal.objects.count() == 1


def hide_all_but(kept):
    hidden = VARIANTS.keys() - {kept}
    Listing.objects.bulk_create(Listing(variant=key, state="hidden") for key in hidden)


def test_a_hidden_game_is_not_cut_and_takes_no_room_in_the_pool():
    make_tagged("emperor")
    make_tagged("elba")
    hide_all_but("elba")
    assert (supply.pool_size(), supply.choose_variant().key) == (1, "elba")


@pytest.fixture
def full_pool(settings, monkeypatch):
    """Of Deauville alone, with twins only once. Three of an idea are wanted."""
    settings.PUZZLES, settings.DAYS_AHEAD = 6, 1
    monkeypatch.setattr(supply, "SMALL_SHARE", 0)
    monkeypatch.setattr(supply, "CHOICE_SHARE", 0.5)
    hide_all_but("deauville")
    for days_ago in [0, -1, *[None] * 5]:
        make_tagged("deauville", "space", days_ago=days_ago)
    make_tagged("deauville", "twins")
    assert not supply.is_short()


def test_a_full_pool_is_topped_up_with_the_ideas_that_it_has_few_of(full_pool, monkeypatch):
    monkeypatch.setattr(cutting, "cut", lambda variant, seed, idea: one_move_cut(variant.key, idea))
    monkeypatch.setattr(tasks, "BRIEF_SECONDS", inf)
    tasks.cut_puzzles()
    pool = Counter(idea for each in Puzzle.objects.filter(date=None) for idea in each.ideas)
    assert pool == {"space": 5, "twins": 3}


@pytest.mark.parametrize(("is_busy", "games"), [(False, 1), (True, 0)])
def test_the_search_for_a_rare_idea_gives_way(full_pool, monkeypatch, is_busy, games):
    searched = []
    monkeypatch.setattr(cutting, "cut", lambda variant, seed, idea: searched.append(idea))
    monkeypatch.setattr(tasks, "BRIEF_SECONDS", 0)
    monkeypatch.setattr(tasks, "players_waiting", [lambda: is_busy])
    tasks.cut_puzzles()
    assert len(searched) == games


def test_a_position_is_cut_only_for_an_idea_that_it_has(monkeypatch):
    monkeypatch.setattr(cutting, "_positions", lambda variant, seed: [known_position()])
    emperor = VARIANTS["emperor"]
    assert "take_back" in cutting.cut(emperor, "1", "take_back").ideas
    assert cutting.cut(emperor, "1", "preparing") is None
