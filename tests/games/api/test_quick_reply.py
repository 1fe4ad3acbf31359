"""A socket answers most moves from memory, renewing part of its last reply. REST builds it all."""

import random
from contextlib import contextmanager

import pytest

from games.rules import VARIANTS
from tests.support.api import ok
from tests.support.deals import stuck_deal, winning_deal


class ComparedGame:
    """A game played over a socket. Each reply must be what REST then gives."""

    def __init__(self, player, socket):
        self.player, self.socket = player, socket
        self.game = socket.receive()["game"]

    def ask(self, kind, **more):
        reply = self.socket.ask({"type": kind, "version": self.game["version"], **more})
        while reply["type"] == "stuck":  # a worker's news of the position before
            reply = self.socket.receive()
        self.game, by_rest = reply["game"], self.player.reload(self.game)
        assert self.game["elapsed_ms"] <= by_rest["elapsed_ms"]
        if by_rest["stuck"] and not self.game["stuck"]:  # a worker proved it between the two
            self.hear_it_is_stuck()
        assert self.game | {"elapsed_ms": 0} == by_rest | {"elapsed_ms": 0}
        return reply

    def move(self, move, **aids):
        assert self.ask("move", move=move, **aids)["type"] == "game"

    def hear_it_is_stuck(self):
        assert self.socket.receive() == {"type": "stuck", "version": self.game["version"]}
        self.game = self.game | {"stuck": True}


@contextmanager
def compared(player, game):
    with player.socket(f"/games/{game['id']}") as socket:
        yield ComparedGame(player, socket)


@pytest.fixture
def player(server):
    return server.visitor().become_guest()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_with_aids_and_undo(player, variant):
    seed, line = winning_deal(variant)
    aided = 0
    with compared(player, player.start(variant=variant, seed=seed)) as table:
        for number, move in enumerate(line):
            if number % 10 == 0:  # the aids would lead off the line, so their step is taken back
                auto_home = "safe" if number % 20 else "always"
                table.move(move, auto_home=auto_home, auto_complete=True)
                aided += len(table.game["last"]) > 1
                if table.game["status"] == "won":
                    break
                table.ask("undo")
            table.move(move)
    assert table.game["status"] == "won"
    assert aided
    assert table.game["undos"]


def test_a_daily_through_a_refusal_and_a_hint_that_unranks_it(server):
    line, player = server.daily("deauville"), server.visitor().sign_up()
    with compared(player, player.start("daily", "deauville")) as table:
        table.move(line[0])
        assert table.ask("move", move="t0-t0")["error"]["code"] == "illegal_move"
        table.ask("undo")  # to where the hint is known, and waits for no search
        assert table.game["ranked"]

        asking = {"version": table.game["version"], "accept_unranked": True}
        ok(player.post(f"/games/{table.game['id']}/hint", asking))
        table.game = table.socket.receive()["game"]
        table.move(line[0])
        assert (table.game["ranked"], table.game["assisted"]) == (False, True)
        table.ask("auto", auto_home="always")
        assert table.ask("resign")["game"]["status"] == "resigned"


def test_a_position_that_is_plainly_stuck(player):
    chance = random.Random(1)
    with compared(player, player.start(variant="forty-thieves", seed="1")) as table:
        while legal := table.game["legal"]:
            reply = table.ask("move", move=chance.choice(legal))
        assert reply["game"]["stuck"]
        table.ask("undo")


def test_a_position_that_a_worker_proves_stuck(player):
    variant, seed, line = stuck_deal()
    with compared(player, player.start(variant=variant, seed=seed)) as table:
        table.game = table.socket.play(table.game, line)
        table.hear_it_is_stuck()
        assert table.ask("move", move="t0-t0")["game"]["stuck"]
        table.move(table.game["legal"][0])
        table.ask("undo")
