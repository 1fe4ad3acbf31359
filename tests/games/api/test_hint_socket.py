"""Hints on a game's socket, from a real worker, and a crowd that asks at once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest

from benchmarks.hints import rush, wait_for_the_solver

HARD = {"variant": "forty-thieves", "seed": "1"}


@pytest.fixture(scope="module")
def site(server):
    in_a_thread(wait_for_the_solver(server.url))
    return server


def in_a_thread(coroutine):
    """Playwright may be keeping an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def answer_to(socket, name):
    while (message := socket.receive()).get("id") != name or message["type"] == "searching":
        pass
    return message


def test_a_hint_is_sent_when_it_is_ready_and_only_to_the_socket_that_asked(site):
    player = site.visitor().become_guest()
    path = f"/games/{player.start(seed='4102')['id']}"  # which no other test has had solved
    with player.socket(path) as socket, player.socket(path) as other:
        socket.receive(), other.receive()
        searching = socket.ask({"type": "hint", "version": 0, "id": "h"})
        assert (searching["type"], searching["id"]) == ("searching", "h")
        assert (searching["game"]["version"], searching["game"]["assisted"]) == (1, True)
        given = socket.receive()
        while given["unfinished"]:  # on a very busy machine
            socket.send({"type": "hint", "version": 1, "id": "h"})
            given = answer_to(socket, "h")
        assert (given["type"], given["id"], given["proved"]) == ("hint", "h", True)

        by_rest = player.post(f"{path}/hint", {"version": 1}).json()
        assert given == {**by_rest, "type": "hint", "id": "h", "game": ANY}
        game = socket.play(given["game"], [given["move"]])
        assert socket.ask({"type": "hint", "version": game["version"]})["proved"]

        while (news := other.receive())["game"]["version"] < game["version"]:
            assert news["type"] == "game"
        assert news["type"] == "game"
        assert other.ask({"type": "ping"}) == {"type": "pong"}


def test_a_move_is_answered_during_a_search_and_ends_it(site):
    player = site.visitor().become_guest()
    with player.socket(f"/games/{player.start(**HARD)['id']}") as socket:
        socket.receive()
        socket.send({"type": "hint", "version": 0, "id": "h"})
        socket.send({"type": "move", "version": 1, "move": "d", "id": "m"})
        replies = [socket.receive() for _ in range(3)]
    assert [(each["type"], each["id"]) for each in replies] == [
        ("searching", "h"),
        ("game", "m"),
        ("error", "h"),
    ]
    assert replies[2]["error"]["code"] == "stale_version"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "invalid"),
        ({"version": "0"}, "invalid"),
        ({"version": 0, "auto_home": ["always"]}, "invalid"),
        ({"version": 7}, "stale_version"),
    ],
)
def test_a_bad_question_is_refused_and_the_socket_stays_open(site, fields, code):
    player = site.visitor().become_guest()
    with player.socket(f"/games/{player.start(seed='16')['id']}") as socket:
        game = socket.receive()["game"]
        refused = socket.ask({"type": "hint", "id": "h", **fields})
        assert (refused["id"], refused["error"]["code"]) == ("h", code)
        assert not socket.play(game, ["d"])["assisted"]


def test_fifty_ask_at_once_and_all_are_answered_while_others_play_on(site):
    waits = in_a_thread(rush(site.url, [(HARD["variant"], HARD["seed"], 0)] * 50, pushed=25))
    askers = waits.pop("Callers") + waits.pop("The latecomer")
    assert {each.outcome for each in askers} <= {"winnable", "unknown", "unavailable"}
    assert {each.outcome for bystander in waits.values() for each in bystander} == {"ok"}
    # Far more than they take, for a busy machine's sake. `benchmarks.hints` has the measure.
    assert max(each.seconds for each in askers) < 20
    assert max(each.seconds for bystander in waits.values() for each in bystander) < 10
