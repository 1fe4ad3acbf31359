"""Someone who has nothing to do with a fault, and the callers who do.

The limits here are several times what the docs promise, so that a busy machine fails no test and a
stall still does. Run with `-s` to see the waits.
"""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

from tests.support.api import ok

BYSTANDERS_LIMIT, CALLERS_LIMIT = 5, 15


@contextmanager
def frozen(*pids):
    def tell(number):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    tell(signal.SIGSTOP)
    try:
        yield
    finally:
        tell(signal.SIGCONT)


def timed(call):
    started = time.monotonic()
    return call(), time.monotonic() - started


def all_at_once(calls):
    """What each call returns. None may be kept waiting."""
    with ThreadPoolExecutor(len(calls)) as threads:
        replies, waits = zip(*threads.map(timed, calls), strict=True)
    print(f"\nThe longest of {len(calls)} callers waited {max(waits):.2f} s.")
    assert max(waits) < CALLERS_LIMIT
    return replies


@contextmanager
def bystander(site):
    """Moves by REST and by socket, and probes the server, all through the block."""
    player, is_done = site.visitor().become_guest(), threading.Event()
    games = {door: player.start(seed="1") for door in ("rest", "socket")}

    def command(door):
        version = games[door]["version"]
        return {"type": "undo" if version % 2 else "move", "move": "d", "version": version}

    def by_rest():
        games["rest"] = ok(player.post(f"/games/{games['rest']['id']}/commands", command("rest")))

    def by_socket():
        reply = socket.ask(command("socket"))
        assert reply["type"] == "game", reply
        games["socket"] = reply["game"]

    def probe():
        assert httpx.get(f"{site.url}/healthz", timeout=60, verify=False).is_success

    def longest_wait(call):
        waits = [timed(call)[1]]
        while not is_done.wait(0.1):
            waits.append(timed(call)[1])
        return max(waits)

    with (
        player.socket(f"/games/{games['socket']['id']}") as socket,
        ThreadPoolExecutor() as threads,
    ):
        socket.receive()
        doors = {call: threads.submit(longest_wait, call) for call in (by_rest, by_socket, probe)}
        try:
            yield
        finally:
            is_done.set()
        waits = {call.__name__: round(each.result(), 2) for call, each in doors.items()}
    print(f"\nThe bystander's longest waits: {waits}")
    assert max(waits.values()) < BYSTANDERS_LIMIT
