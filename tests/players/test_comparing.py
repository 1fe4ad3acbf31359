"""Comparing one's game with another at the same deal: who may, when, and the links to it."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Game, Heartbeat, Job
from tests.games.advice.conftest import worker
from tests.support.advice import when_ready
from tests.support.api import Api, ok, refusal
from tests.support.deals import winning_deal
from tests.tournaments import support as tournaments

__all__ = ["worker"]

SEED, LINE = winning_deal("emperor")


@pytest.fixture
def ann(daily):
    return Api().sign_up("ann")


@pytest.fixture
def bob(daily):
    return Api().sign_up("bob")


@pytest.fixture
def games(ann, bob, worker):
    """Ann's careless game at the daily, and Bob's better one."""
    own = ann.resign(ann.play(ann.start("daily"), ["d"] * 6))
    return own, bob.resign(tournaments.play_to(bob, bob.start("daily"), home=2))


@pytest.fixture
def close(clock, worker):
    def shift():
        clock.shift(timedelta(days=2))
        Heartbeat.objects.update(at=timezone.now() + timedelta(hours=1))

    return shift


def path(own, other=None):
    return f"/games/{own['id']}/comparison" + (f"?other={other['id']}" if other else "")


def page(player, address):
    return Client().get(address, headers=player.headers)


def test_the_owner_is_told_where_the_games_parted_and_what_it_cost(ann, games, close, worker):
    close()
    found = when_ready(ann, path(*games), worker)
    assert set(found) == {"other", "name", "parting", "gap", "chances"}
    assert (found["other"], found["name"]) == (games[1]["id"], "bob")
    yours, theirs = found["parting"]["yours"], found["parting"]["theirs"]
    assert (yours["move"], theirs["move"]) == ("d", LINE[theirs["version"]])
    assert found["parting"]["cost"] == pytest.approx(theirs["chance"] - yours["chance"])
    own = ok(ann.get(f"/games/{games[0]['id']}/analysis"))["chances"]
    assert found["chances"][0]["yours"] == own[0]["chance"]


def test_both_analyses_are_asked_for_once(ann, games, close):
    close()
    for _ in range(3):
        ok(ann.get(path(*games)), 202)
    assert sorted(str(job.game_id) for job in Job.objects.all()) == sorted(g["id"] for g in games)


def test_by_default_it_is_with_the_best_of_the_others(ann, bob, games, close, worker):
    cleo = Api().sign_up("cleo")
    cleo.resign(tournaments.play_to(cleo, cleo.start("daily"), home=1))
    close()
    assert when_ready(ann, path(games[0]), worker)["name"] == "bob"
    assert when_ready(bob, path(games[1]), worker)["name"] == "cleo"


def test_nothing_is_compared_or_offered_before_the_daily_closes(ann, games):
    own, other = games
    again = ann.resign(ann.start("again", game=own["id"]))
    for address in (path(own), path(own, other), path(own, again), path(own, {"id": uuid4()})):
        assert refusal(ann.get(address)) == (403, "forbidden")
    assert page(ann, f"/games/{own['id']}/compare?other={other['id']}").status_code == 403
    assert "/compare" not in page(ann, f"/games/{own['id']}/replay").text
    assert "data-own-game" not in page(ann, "/emperor/leaderboard").text
    assert not Job.objects.filter(kind="analysis")


def test_a_stranger_cannot_compare_two_games_of_others(games, close, visitor):
    close()
    stranger = Api().sign_up()
    assert refusal(stranger.get(path(*games))) == (404, "not_found")
    assert refusal(visitor.get(path(*games))) == (401, "login_required")
    for caller in (stranger, visitor):
        assert page(caller, f"/games/{games[0]['id']}/compare").status_code == 404
        assert "/compare" not in page(caller, f"/games/{games[0]['id']}/replay").text


@pytest.mark.parametrize("why", ["assisted", "disqualified", "banned", "a second go"])
def test_a_game_that_may_not_be_replayed_is_not_compared(ann, bob, games, close, why):
    own, other = games
    close()
    if why == "banned":
        User.objects.filter(username="bob").update(is_active=False)
    elif why == "a second go":
        other = bob.resign(bob.start("again", game=other["id"]))
    else:
        Game.objects.filter(pk=other["id"]).update(standing=why)
    assert refusal(ann.get(f"/games/{other['id']}/replay")) == (404, "not_found")
    assert refusal(ann.get(path(own, other))) == (404, "not_found")
    assert page(ann, f"/games/{own['id']}/compare?other={other['id']}").status_code == 404
    if why != "a second go":
        assert refusal(ann.get(path(own))) == (404, "not_found")


def test_a_blocked_player_is_not_named_and_is_not_told(ann, bob, games, close, worker):
    close()
    ok(ann.post("/me/blocks", {"username": "bob"}), 201)
    assert when_ready(ann, path(*games), worker)["name"] == "Blocked player 1"
    assert "bob" not in page(ann, f"/games/{games[0]['id']}/compare").text
    assert ok(bob.get(path(*games[::-1])))["name"] == "ann"


def test_only_two_finished_games_at_one_deal_are_compared(ann, games, close):
    own, other = games
    close()
    elsewhere, playing = ann.resign(ann.start(seed="1")), ann.start("again", game=own["id"])
    assert refusal(ann.get(path(own, own))) == (400, "invalid")
    assert refusal(ann.get(path(elsewhere, other))) == (400, "invalid")
    assert refusal(ann.get(path(elsewhere))) == (404, "not_found")
    assert refusal(ann.get(path(playing, other))) == (403, "forbidden")
    assert refusal(ann.get(path(own, playing))) == (403, "forbidden")


def test_malformed_ids_are_refused(ann, games, close):
    own = games[0]
    close()
    assert refusal(ann.get(path({"id": "x"}))) == (404, "not_found")
    assert refusal(ann.get(path(own, {"id": "x"}))) == (400, "invalid")
    assert refusal(ann.get(path(own, {"id": uuid4()}))) == (404, "not_found")
    assert page(ann, f"/games/{own['id']}/compare?other=x").status_code == 404


def test_the_replays_and_the_board_of_a_closed_daily_lead_to_it(ann, games, close, daily):
    own, other = games
    close()
    address = f"/games/{own['id']}/compare"
    assert f'href="{address}"' in page(ann, f"/games/{own['id']}/replay").text
    assert f'{address}?other={other["id"]}"' in page(ann, f"/games/{other['id']}/replay").text
    board = page(ann, f"/emperor/leaderboard?date={daily.date}")
    assert f'data-own-game="{own["id"]}"' in board.text
    assert other["id"] in page(ann, address).text


def test_a_tournaments_rounds_are_compared_once_it_has_ended(clock, db, close, worker):
    ann, bob = Api().sign_up("ann"), Api().sign_up("bob")
    tournament = tournaments.make(ann, fields=1, rounds=1)
    own, other = (
        tournaments.play_round(each, tournament, 1 + n) for n, each in enumerate([ann, bob])
    )
    assert refusal(ann.get(path(own, other))) == (403, "forbidden")
    close()
    assert tournaments.look(ann, tournament)["status"] == "finished"
    found = when_ready(ann, path(own), worker)
    assert (found["other"], found["parting"]["yours"]["move"]) == (other["id"], None)
