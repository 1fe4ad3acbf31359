"""The operator's page of figures."""

from datetime import date

import pytest
from django.contrib.auth.models import Permission

from accounts.models import Player
from games.models import Deal, Game
from leaderboards import moderation, statistics
from leaderboards.statistics import Cohort, Share
from tests.accounts.support import set_banned
from tests.frontend.reading import words
from tests.leaderboards.support import account, add_result, march
from tests.support.deals import make_daily
from tests.support.staff import signed_in

PAGE = "/admin/leaderboards/statistics/"


def test_players_and_their_return_are_counted_by_the_day(staff):
    deal = Deal.objects.create(variant="emperor", seed="1")
    for player, moments in {
        account("regular"): [march(1).replace(year=2026), march(1), march(2), march(8)],
        account("keen"): [march(1, 0), march(1, 23, 59), march(2, 0), march(9), march(10)],
        Player.objects.create(): [march(1), march(3)],
        Player.objects.get_or_create(bot="casual")[0]: [march(1), march(2)],
        None: [march(1)],
    }.items():
        for moment in moments:
            Game.objects.create(player=player, deal=deal, mode="random", started_at=moment)

    days = {day.date.day: day[1:] for day in statistics.days()}
    assert list(days) == list(range(10, 0, -1))
    assert days[1] == (Cohort(3, Share(2, 3), Share(1, 3)), Cohort(2, Share(1, 2), Share(0, 2)))
    assert days[2] == (Cohort(2, Share(0, 2), Share(1, 2)), Cohort(0, Share(0, 0), Share(0, 0)))
    assert days[3][0] == Cohort(1, Share(0, 1), None)  # its seventh day is not over
    assert days[9][0] == Cohort(1, None, None)
    assert "Mon 1 Mar 3 67% 2 of 3 33% 1 of 3 2 50% 1 of 2 0% 0 of 2" in words(staff.get(PAGE))


def test_each_daily_has_its_share_of_wins_beside_its_grade(staff):
    today, closed, earlier, void = (make_daily(days_ago=back) for back in (0, 2, 3, 4))
    for daily in (today, closed, earlier, void):
        add_result(daily, "winner")
    add_result(closed, "loser", home=30)
    for standing in ("assisted", "held", "disqualified"):
        add_result(closed, standing, standing=standing)
    add_result(closed, "banned")
    set_banned("banned")
    moderation.set_withdrawn(void, True)

    wins = statistics.daily_wins()
    assert {daily.date: won for daily, won in wins} == {
        date(2027, 3, 10): (1, 1),
        date(2027, 3, 8): (1, 3),
        date(2027, 3, 7): (1, 1),
    }
    assert statistics.wins_by_grade(wins) == {"Emperor": [(0, 0), (2, 4), (0, 0), (0, 0)]}
    assert "Mon 8 Mar Emperor Medium 33% 1 of 3" in words(staff.get(PAGE))


def test_the_interval_is_wilsons():
    assert Share(81, 263).likely == pytest.approx((25.53, 36.62), abs=0.01)
    assert Share(0, 20).likely == pytest.approx((0, 16.11), abs=0.01)


def test_it_takes_a_permission_and_opens_on_an_empty_site(visitor, client):
    moderator = signed_in(is_staff=True)
    assert (client.get(PAGE).status_code, moderator.get(PAGE).status_code) == (302, 403)
    moderator.user.user_permissions.add(Permission.objects.get(codename="view_statistics"))
    assert PAGE in moderator.get("/admin/").text
    assert "Nobody has finished a daily yet" in words(moderator.get(PAGE))
