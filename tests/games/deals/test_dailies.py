"""The day, on a controlled clock."""

from datetime import UTC, datetime
from hashlib import sha256

import pytest
import time_machine

from games.models import Deal, Game
from games.play import service
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily, winning_deal

SEED, LINE = winning_deal("emperor")
DAILY = {"mode": "daily", "variant": "emperor"}


def march(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


@pytest.fixture
def clock():
    with time_machine.travel(march(1, 23, 59), tick=False) as traveller:
        yield traveller


@pytest.fixture
def daily(clock, db):
    return make_daily()


def test_until_it_is_proved_a_daily_is_not_ready(member):
    for response in (member.get("/dailies/emperor/today"), member.post("/games", DAILY)):
        assert refusal(response) == (503, "not_ready")
        assert response.headers["Retry-After"]


def test_only_the_commitment_is_public_until_the_close(daily, clock, visitor):
    clock.move_to(march(2, 1, 59))
    shown = ok(visitor.get("/dailies/emperor/2027-03-01"))
    assert shown["commitment"] == sha256(SEED.encode()).hexdigest()
    assert (shown["opens_at"], shown["closes_at"]) == (
        "2027-03-01T00:00:00Z",
        "2027-03-02T02:00:00Z",
    )
    assert shown["seed"] is shown["par"] is shown["solution"] is None

    clock.move_to(march(2, 2))
    shown = ok(visitor.get("/dailies/emperor/2027-03-01"))
    assert (shown["seed"], shown["par"], shown["solution"]) == (SEED, len(LINE), LINE)


@pytest.mark.parametrize("path", ["emperor/2027-03-02", "emperor/2027-02-30", "spider/today"])
def test_a_daily_to_come_is_not_found(daily, member, path):
    make_daily(days_ago=-1)
    assert refusal(member.get(f"/dailies/{path}")) == (404, "not_found")
    assert refusal(member.post("/games", DAILY | {"date": "2027-03-02"})) == (404, "not_found")


def test_a_member_has_one_attempt_and_a_guest_none(daily, member, guest):
    game = member.start("daily")
    assert (game["ranked"], game["seed"], game["date"]) == (True, None, "2027-03-01")
    assert member.resign(game)["seed"] is None
    assert ok(member.post("/games", DAILY))["id"] == game["id"]
    shown = ok(member.get("/dailies/emperor/today"))
    assert (shown["game"], shown["players"]) == (game["id"], 1)
    assert refusal(guest.post("/games", DAILY)) == (401, "login_required")


def test_an_attempt_can_be_finished_until_two(daily, clock, member):
    game = member.start("daily")
    clock.move_to(march(2, 1, 59))
    yesterdays = DAILY | {"date": "2027-03-01"}
    assert ok(member.post("/games", yesterdays))["id"] == game["id"]
    assert refusal(Api().sign_up().post("/games", yesterdays)) == (403, "forbidden")
    assert member.play(game, LINE[:1])["result"]["elapsed_ms"] == 2 * 60 * 60 * 1000


def test_a_late_command_finds_the_game_expired_with_no_worker(daily, clock, member):
    game = member.play(member.start("daily"), LINE[:1])
    clock.move_to(march(2, 2, 1))
    response = member.command(game, "move", move=LINE[1])
    assert refusal(response) == (409, "game_over")
    expired = response.json()["game"]
    assert (expired["status"], expired["seed"], expired["result"]) == (
        "expired",
        SEED,
        game["result"],
    )
    assert expired["elapsed_ms"] == 121 * 60 * 1000


def test_the_sweep_expires_attempts_at_the_close(daily, clock, member):
    member.start("daily")
    for time, status in ((march(2, 1, 59), "playing"), (march(2, 2), "expired")):
        clock.move_to(time)
        service.expire_overdue(Game.objects.all())
        assert Game.objects.get().status == status


def test_anyone_may_play_a_closed_daily_unranked(daily, clock, guest):
    clock.move_to(march(5, 12))
    game = guest.play(guest.start("daily", date="2027-03-01"), ["d"])
    assert (game["ranked"], game["seed"], game["status"]) == (False, SEED, "playing")


def test_looking_back_waits_for_the_attempts_end(daily, clock, member, guest):
    game = member.play(member.start("daily"), LINE[:3])
    again, replay = {"mode": "again", "game": game["id"]}, f"/games/{game['id']}/replay"
    assert refusal(member.post("/games", again)) == (403, "forbidden")
    assert refusal(member.get(replay)) == (403, "forbidden")
    assert refusal(member.get(f"/games/{game['id']}/review")) == (403, "forbidden")

    member.resign(game)
    second = member.resign(ok(member.post("/games", again), 201))
    assert (second["ranked"], second["seed"]) == (False, None)
    shown = ok(member.get(replay))
    assert [step["type"] for step in shown["steps"]] == ["deal", "move", "move", "move", "resign"]
    assert (shown["seed"], shown["steps"][-1]["tableau"]) == (None, game["tableau"])
    assert refusal(guest.get(replay)) == (404, "not_found")

    clock.move_to(march(2, 2))
    assert ok(guest.get(replay))["username"] == member.username
    assert refusal(guest.get(f"/games/{second['id']}/replay")) == (404, "not_found")


def test_a_player_who_beats_the_solver_sets_par(daily, clock, guest):
    Deal.objects.update(solution=" ".join(["t5-f0", "f0-t0", "t0-f0", *LINE[1:]]))
    clock.move_to(march(5, 12))
    guest.play(guest.start("daily", date="2027-03-01"), LINE)
    assert ok(guest.get("/dailies/emperor/2027-03-01"))["solution"] == LINE
