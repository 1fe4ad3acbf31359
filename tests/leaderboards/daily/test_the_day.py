"""Boards and streaks at the edges of the day, on a controlled clock."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from accounts.models import User
from leaderboards import moderation
from leaderboards.models import Outage
from tests.leaderboards.support import add_result, march, play_daily, ranking
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily, winning_deal

SEED, LINE = winning_deal("emperor")
BOARD = "/dailies/emperor/2027-03-10/leaderboard"


def streaks(caller):
    """Days played and days won, each as the current run and the best."""
    shown = ok(caller.get("/me/stats"))["streaks"]
    return tuple((shown[kind]["current"], shown[kind]["best"]) for kind in ("played", "won"))


@pytest.fixture
def week(clock, db):
    """The dailies of the last five days, by how many days ago."""
    return [make_daily(days_ago=days_ago) for days_ago in range(5)]


def test_begun_at_23_59_and_won_at_01_59_belongs_to_the_day_it_began(week, clock, member):
    add_result(week[1], member.username)
    clock.move_to(march(10, 23, 59))
    game = play_daily(member, LINE[:-1], clock)
    clock.move_to(march(11, 1, 59))
    make_daily()
    assert streaks(member) == ((1, 1), (1, 1))  # still undecided, so not yet broken

    member.play(game, LINE[-1:])
    assert ok(member.get(BOARD))["me"]["elapsed_ms"] == 2 * 60 * 60 * 1000
    assert ok(member.get("/dailies/emperor/today/leaderboard"))["total"] == 0
    assert streaks(member) == ((2, 2), (2, 2))


def test_giving_up_today_ends_every_won_streak_at_the_same_moment(week, clock, member):
    def days_won():
        stats = ok(member.get("/me/stats"))
        return [each["streaks"]["won"]["current"] for each in (stats, stats["variants"][0])]

    make_daily("elba")
    add_result(week[1], member.username)
    member.resign(member.start("daily"))
    assert days_won() == [1, 1]
    clock.move_to(march(11, 0))
    assert days_won() == [0, 0]


def test_a_winning_move_at_02_01_is_too_late(daily, clock, member):
    clock.move_to(march(10, 23, 59))
    game = play_daily(member, LINE[:-1], clock)
    clock.move_to(march(11, 2, 1))
    assert refusal(member.command(game, "move", move=LINE[-1])) == (409, "game_over")
    me = ok(member.get(BOARD))["me"]
    assert (me["won"], me["home"], me["elapsed_ms"]) == (False, 103, game["result"]["elapsed_ms"])
    assert streaks(member) == ((1, 1), (0, 0))


@pytest.mark.parametrize("path", [BOARD, "/standings/all/week"])
def test_with_the_worker_down_at_the_close_a_reader_ends_the_attempts(
    daily, clock, member, visitor, path
):
    member.play(member.start("daily"), LINE[:1])
    clock.move_to(march(11, 9))
    assert ranking(ok(visitor.get(path))) == [(1, member.username)]


def test_a_missed_day_ends_a_streak_but_today_does_not_until_it_is_over(week, clock, member):
    for days_ago in (4, 3, 1):
        add_result(week[days_ago], member.username)
    clock.move_to(march(10, 23, 59))
    assert streaks(member) == ((1, 2), (1, 2))
    clock.move_to(march(11, 0))
    assert streaks(member) == ((0, 2), (0, 2))


def test_a_night_on_which_no_daily_was_made_breaks_no_streak(clock, member):
    for days_ago in (2, 0):
        add_result(make_daily(days_ago=days_ago), member.username)
    assert streaks(member) == ((2, 2), (2, 2))


def test_a_withdrawn_daily_or_an_outage_breaks_no_streak(week, member):
    for days_ago in (4, 0):
        add_result(week[days_ago], member.username)
    add_result(week[3], member.username, home=9)
    assert streaks(member) == ((1, 2), (1, 1))
    moderation.set_withdrawn(week[1], True)
    for day in (7, 8):
        Outage.objects.create(date=date(2027, 3, day))
    assert streaks(member) == ((3, 3), (2, 2))


@pytest.mark.parametrize("standing", ["assisted", "held", "disqualified"])
def test_an_unranked_win_is_played_but_not_won(week, member, standing):
    add_result(week[2], member.username)
    add_result(week[1], member.username, standing=standing)
    assert streaks(member) == ((2, 2), (0, 1))


def test_any_variant_keeps_up_the_overall_streak(week, member):
    add_result(week[2], member.username)
    add_result(make_daily("elba", days_ago=1), member.username)
    add_result(week[0], member.username, home=3)
    stats = ok(member.get("/me/stats"))
    assert stats["variants"][0]["streaks"]["played"] == {"current": 1, "best": 1}
    assert streaks(member) == ((3, 3), (2, 2))  # today's Elba may yet be won


def test_players_far_from_utc_share_one_day(daily, clock, member):
    other = Api().sign_up()
    for caller, hour, zone in ((member, 1, "Pacific/Honolulu"), (other, 23, "Pacific/Kiritimati")):
        local = march(10, hour).astimezone(ZoneInfo(zone))
        assert local.day != 10
        clock.move_to(local)  # which moves the process to that zone too
        assert caller.resign(caller.start("daily"))["date"] == "2027-03-10"
        assert streaks(caller) == ((1, 1), (0, 0))
    assert ok(member.get(BOARD))["total"] == 2


def test_banned_and_deleted_players_are_not_counted(daily, member, visitor):
    banned, deleted = Api().sign_up(), Api().sign_up()
    for caller in (member, banned, deleted):
        caller.start("daily")
    User.objects.filter(username=banned.username).update(is_active=False)
    deleted.delete("/me")
    assert ok(visitor.get("/dailies/emperor/today"))["players"] == 1
