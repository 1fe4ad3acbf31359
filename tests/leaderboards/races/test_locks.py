"""Work that crosses takes its locks in one order. PostgreSQL would fail one side of a deadlock."""

import time

import pytest
from django.db import transaction

from games.deals import par
from leaderboards.fair_play import Suspicion
from leaderboards.races import lobby, pairing, settling
from leaderboards.ratings import moderation
from tests.leaderboards.races.duel import Duel, pair, rating_of, reserve_fit_deal
from tests.leaderboards.races.grid import LINE, at_once
from tests.leaderboards.ratings.test_ledger import result_of, set_banned
from tests.support.api import Api

pytestmark = [pytest.mark.servers, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def cross(monkeypatch):
    """Begins the second call while the first lingers after a function of the module."""

    def run(first, module, name, second):
        function = getattr(module, name)

        def linger(*args, **kwargs):
            returned = function(*args, **kwargs)
            time.sleep(0.6)
            return returned

        monkeypatch.setattr(module, name, linger)
        return at_once(first, lambda: (time.sleep(0.3), second())[1])

    return run


def test_a_ban_and_a_hold(clock, member, cross):
    victim = Api().sign_up()
    duel = Duel(clock, member, victim)
    duel.play(member, LINE)
    duel.resign(victim)
    ban, result = transaction.atomic(lambda: set_banned(member, True)), result_of(member)
    cross(ban, par, "follow_ban", lambda: moderation.hold(result, Suspicion("Too fast.")))
    assert (rating_of(victim), result_of(member).standing) == (1500, "held")


def test_a_settling_and_the_deleting_of_an_account(clock, member, cross):
    rival = Api().sign_up()
    duel = Duel(clock, member, rival)
    game = duel.game(rival)
    duel.resign(member)
    _, deleted = cross(
        lambda: rival.resign(game), settling, "read_races", lambda: member.delete("/me")
    )
    assert (deleted.status_code, rating_of(rival)) == (204, 1662)


def test_a_pairing_and_the_deleting_of_an_account(clock, member, cross):
    newcomer = Api().sign_up()
    reserve_fit_deal()
    pair(member)
    race, deleted = cross(lambda: pair(newcomer), pairing, "_nearest", lambda: member.delete("/me"))
    assert (race["status"], deleted.status_code) == ("countdown", 204)


def test_leaving_a_search_and_beginning_another(clock, member, cross):
    path = f"/races/{pair(member)['code']}/leave"
    left, race = cross(lambda: member.post(path), lobby, "hold", lambda: pair(member, minutes=20))
    assert (left.status_code, race["minutes"]) == (204, 20)
