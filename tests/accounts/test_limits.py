from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from accounts import limits
from tests.support.api import PASSWORD, ok, refusal
from tests.support.server import Installation


def count_accepted(request, most):
    """How many requests go through before one is rate limited."""
    for count in range(most):
        if (response := request(count)).status_code == 429:
            assert refusal(response) == (429, "rate_limited")
            assert int(response.headers["Retry-After"]) >= 1
            return count
    return None


def test_commands_come_thirty_a_second_in_bursts_of_a_hundred(guest, throttled, monkeypatch):
    game, clock = guest.start("random"), SimpleNamespace(time=lambda: 0, monotonic=lambda: 1000)
    monkeypatch.setattr(limits, "time", clock)
    assert count_accepted(lambda _: guest.command(game, "auto"), 200) == 100
    clock.monotonic = lambda: 1001
    assert count_accepted(lambda _: guest.command(game, "auto"), 200) == 30


def test_new_games_are_limited_for_each_player(guest, member, throttled):
    body = {"mode": "random", "variant": "elba"}
    assert count_accepted(lambda _: guest.post("/games", body), 99) == limits.NEW_GAMES.count
    member.start("random")
    throttled.shift(limits.NEW_GAMES.seconds)
    guest.start("random")


def test_hints_are_limited(guest, throttled, monkeypatch):
    monkeypatch.setattr(limits, "HINTS", limits.Allowance("hints", 3, seconds=60))
    path = f"/games/{guest.start('random')['id']}/hint"
    assert count_accepted(lambda _: guest.post(path, {"version": 0}), 9) == 3


def test_guests_are_limited(visitor, throttled):
    assert count_accepted(lambda _: visitor.post("/guests"), 99) == limits.GUESTS.count


@pytest.mark.parametrize(("action", "allowed"), [("signup", 20), ("login", 30)])
def test_signing_up_and_in_are_limited(member, visitor, throttled, action, allowed):
    def request(count):
        name = member.username if action == "login" else f"ada{count}"
        body = {"username": name, "password": PASSWORD}
        return visitor.post(f"/api/auth/app/v1/auth/{action}", body)

    assert count_accepted(request, 99) == allowed


def test_limits_hold_on_sockets(tmp_path):
    with Installation(tmp_path, LONGWOOD_THROTTLE="on") as server, ExitStack() as stack:
        server.run("migrate")
        server.listen("web")
        player = server.visitor().become_guest()
        path = f"/games/{player.start('random')['id']}"
        sockets = [stack.enter_context(player.socket(path)) for _ in range(limits.SOCKETS_A_PLAYER)]
        assert {socket.receive()["type"] for socket in sockets} == {"game"}
        with player.socket(path) as one_more:
            assert one_more.farewell() == ("rate_limited", 4429)

        for _ in range(1000):
            sockets[0].send({"type": "flood"})
        codes = [sockets[0].receive()["error"]["code"] for _ in range(1000)]
        assert set(codes[: limits.COMMAND_BURST]) == {"invalid"}
        assert "rate_limited" in codes
        assert sockets[0].ask({"type": "ping"}) == {"type": "pong"}
        ok(player.get(path))
