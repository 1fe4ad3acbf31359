"""Points, and the standings that they add up to."""

import pytest
from django.core.management import call_command

from tests.leaderboards.support import account, add_result, march, ranking
from tests.support.api import ok, refusal
from tests.support.deals import make_daily


def points(caller, path):
    return {
        row["username"]: row["points"] for row in ok(caller.get(f"/standings/{path}"))["results"]
    }


def test_the_formula(daily, visitor):
    add_result(daily, "lost", home=37, moves=90)
    add_result(daily, "slow", moves=650)
    add_result(daily, "neat", moves=250)
    add_result(daily, "hinted", standing="assisted")
    add_result(daily, "held", standing="held")
    assert points(visitor, "emperor/week") == {"neat": 104 + 100 + 150, "slow": 204, "lost": 37}


def test_both_forms_of_klondike_are_together_worth_about_one_other_game(daily, visitor):
    add_result(daily, "ada", moves=250)
    add_result(make_daily("klondike"), "bob", home=52, moves=125)
    add_result(make_daily("klondike-three"), "bob", home=52, moves=125)
    assert points(visitor, "klondike/week") == {"bob": 52 + 50 + 75}
    assert points(visitor, "all/week") == {"ada": 354, "bob": 354}


def test_a_result_counts_in_the_seasons_of_its_dailys_date(clock, visitor):
    # Wednesday the 10th, Monday the 8th, Sunday the 7th, and the last day of February.
    for days_ago, home in ((0, 1), (2, 2), (3, 4), (10, 8)):
        add_result(make_daily(days_ago=days_ago), "ada", home=home)
    add_result(make_daily("elba"), "ada", home=16)
    expected = {
        "emperor/week": 3,
        "emperor/2027-W09": 4,
        "emperor/month": 7,
        "emperor/2027-02": 8,
        "emperor/all-time": 15,
        "elba/week": 16,
        "all/week": 19,
        "all/all-time": 31,
    }
    assert {path: points(visitor, path)["ada"] for path in expected} == expected

    clock.move_to(march(15, 0))
    week = ok(visitor.get("/standings/all/week"))
    assert (week["season"], week["first_day"], week["total"]) == ("2027-W11", "2027-03-15", 0)


def test_equal_points_share_a_rank(daily, member):
    for name, home in (("ada", 50), ("bob", 50), (member.username, 20)):
        add_result(daily, name, home=home)
    week = ok(member.get("/standings/emperor/week"))
    assert ranking(week) == [(1, "ada"), (1, "bob"), (3, member.username)]
    assert week["me"] == week["results"][2]


@pytest.mark.parametrize("path", ["spider/week", "all/year", "all/2027-W60", "all/2027-04"])
def test_an_unknown_season_is_not_found(daily, visitor, path):
    assert refusal(visitor.get(f"/standings/{path}")) == (404, "not_found")


def test_a_rebuild_leaves_tied_players_in_their_order(daily, visitor):
    account("bob")
    for name in ("cy", "ada", "bob"):
        add_result(daily, name)
    call_command("rebuild_boards")
    assert ranking(ok(visitor.get("/standings/all/week"))) == [(1, "cy"), (1, "ada"), (1, "bob")]
