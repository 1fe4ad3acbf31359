"""The live board, on a real server."""

import time

from tests.support.api import ok
from tests.support.server import wait_for

BOARD = "/dailies/josephine/today/leaderboard"


def test_the_board_is_sent_on_change_and_at_most_once_a_second(server):
    wait_for(lambda: server.visitor().get(BOARD).is_success)
    players = [server.visitor().sign_up() for _ in range(3)]
    games = [player.start("daily", "josephine") for player in players]
    watched = f"{BOARD}?order=time"
    opened_at = time.monotonic()
    with players[0].socket(watched) as own, server.visitor().socket(watched) as strangers:
        snapshots = [own.receive()]
        total = snapshots[0]["total"] + len(players)
        for player, game in zip(players, games, strict=True):
            player.resign(game)
        board = {"type": "leaderboard", **ok(players[0].get(watched))}
        assert (board["total"], board["me"]["username"]) == (total, players[0].username)
        while snapshots[-1] != board:
            snapshots.append(own.receive())
        assert len(snapshots) - 1 <= time.monotonic() - opened_at + 0.5

        assert snapshots[0]["me"] is None
        assert board | {"me": None} in iter(strangers.receive, None)

        players[1].delete("/me")
        assert own.receive()["total"] == total - 1


def test_a_socket_for_no_board_is_turned_away(server):
    for path, farewell in (
        ("/dailies/josephine/2999-01-01/leaderboard", ("not_found", 4404)),
        (f"{BOARD}?order=luck", ("invalid", 4400)),
    ):
        with server.visitor().socket(path) as socket:
            assert socket.farewell() == farewell
