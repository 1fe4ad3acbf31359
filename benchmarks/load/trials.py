"""The trials. Each is bounded in count and time, and a refusal anywhere fails it."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from benchmarks.load.client import Socket, post
from benchmarks.load.crowd import Seat

Ask = Callable[[dict[str, Any]], Awaitable[object]]


async def connect(port: int, seats: list[Seat], consumer: str = "v1") -> list[Socket]:
    return await open_all(
        port, [(f"/ws/{consumer}/games/{seat.game}", seat.token) for seat in seats]
    )


async def open_all(port: int, paths_and_tokens: list[tuple[str, str]]) -> list[Socket]:
    sockets: list[Socket] = []
    for start in range(0, len(paths_and_tokens), 100):
        some = paths_and_tokens[start : start + 100]
        sockets += await asyncio.gather(*(Socket.open(port, *each) for each in some))
    return sockets


def hang_up(sockets: list[Socket]) -> None:
    for socket in sockets:
        socket.transport.close()


async def moves_a_second(port: int, seats: list[Seat], consumer: str, seconds: float) -> float:
    sockets = await connect(port, seats, consumer)
    rate = await play_on(seats, sockets, seconds)
    hang_up(sockets)
    return rate


async def play_on(seats: list[Seat], sockets: list[Socket], seconds: float) -> float:
    """Everyone moves as soon as they are answered, until they have won or the time is up."""

    async def play(seat: Seat, socket: Socket) -> None:
        while seat.version < len(seat.line) and time.perf_counter() < started + seconds:
            await socket.ask(seat.next_move())

    started = time.perf_counter()
    await asyncio.gather(*map(play, seats, sockets))
    return sum(seat.version for seat in seats) / (time.perf_counter() - started)


async def latencies(
    seats: list[Seat], sockets: list[Socket], rate: int, rounds: int
) -> list[float]:
    """Moves come at random times. Each is timed from when it was due, so a stall counts in full."""
    started, period = time.perf_counter() + 1, len(seats) / rate
    found = []

    async def play(seat: Seat, socket: Socket) -> None:
        offset = random.random()
        for turn in range(rounds):
            due = started + (turn + offset) * period
            await asyncio.sleep(due - time.perf_counter())
            await socket.ask(seat.next_move())
            found.append(time.perf_counter() - due)

    await asyncio.gather(*map(play, seats, sockets))
    return found


async def late_step_cost(port: int, seats: list[Seat], by_rest: bool) -> float:
    """Steps 2,990 to 3,010 of a game against steps 20 to 40, by their median times."""
    sockets = await connect(port, seats)
    versions = [0] * len(seats)

    async def step(index: int, ask: Ask) -> float:
        version, versions[index] = versions[index], versions[index] + 1
        started = time.perf_counter()
        await ask({"type": "undo" if version % 2 else "move", "move": "d", "version": version})
        return time.perf_counter() - started

    async def advance(index: int, version: int) -> None:
        while versions[index] < version:
            await step(index, sockets[index].ask)

    # Half the games are young and half old, and they take turns, so noise falls on both alike.
    await asyncio.gather(*(advance(i, 2990 if i % 2 else 20) for i in range(len(seats))))
    times: tuple[list[float], list[float]] = [], []
    for _ in range(20):
        for index, seat in enumerate(seats):
            rest = partial(post, port, f"/api/v1/games/{seat.game}/commands", seat.token)
            times[index % 2].append(await step(index, rest if by_rest else sockets[index].ask))
    hang_up(sockets)
    return statistics.median(times[1]) / statistics.median(times[0])


async def midnight(port: int, tokens: list[str], seconds: float) -> tuple[list[float], int]:
    """Each player starts the daily, opens its socket and draws. Their waits, and the errors."""
    sockets: list[Socket] = []

    async def arrive(index: int, token: str) -> float:
        due = started + seconds * index / len(tokens)
        await asyncio.sleep(due - time.perf_counter())
        game = await post(port, "/api/v1/games", token, {"variant": "emperor", "mode": "daily"})
        sockets.append(socket := await Socket.open(port, f"/ws/v1/games/{game['id']}", token))
        await socket.ask({"type": "move", "version": 0, "move": "d"})
        return time.perf_counter() - due

    started = time.perf_counter()
    arrivals = (asyncio.wait_for(arrive(*each), seconds + 60) for each in enumerate(tokens))
    outcomes = await asyncio.gather(*arrivals, return_exceptions=True)
    hang_up(sockets)
    waits = [outcome for outcome in outcomes if isinstance(outcome, float)]
    return waits, len(outcomes) - len(waits)
