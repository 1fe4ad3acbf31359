"""Plays real games against one web process: `python -m benchmarks.load [TRIAL ...]`.

It uses a scratch database: in PostgreSQL if DATABASE_URL is set, else in SQLite.
"""

import os
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from operator import truediv
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import django
import uvloop
from django.db import connection

scratch = tempfile.TemporaryDirectory(prefix="longwood-load-")
os.environ.update(
    DJANGO_SETTINGS_MODULE="config.settings",
    DJANGO_ALLOW_ASYNC_UNSAFE="true",
    LONGWOOD_DATA_DIR=scratch.name,
    LONGWOOD_THROTTLE="off",
)
django.setup()
Path(scratch.name, "static").mkdir()

from benchmarks.load import crowd, racing, trials  # noqa: E402
from benchmarks.load.client import HOST  # noqa: E402
from benchmarks.scratch import scratch_database  # noqa: E402
from games.models import Deal  # noqa: E402


class Server(NamedTuple):
    port: int
    pid: int

    def kib(self) -> int:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)]))


async def throughput(server: Server, deals: list[Deal]) -> str:
    return await _against_the_others(server, deals, turns=7, seconds=2)


async def whole_games(server: Server, deals: list[Deal]) -> str:
    return await _against_the_others(server, deals, turns=3, seconds=60)


async def _against_the_others(server: Server, deals: list[Deal], turns: int, seconds: int) -> str:
    limits = {"textbook": 2, "stock-echo": 2, "echo": seconds, "v1": seconds}
    rates: dict[str, list[float]] = {consumer: [] for consumer in limits}
    for _ in range(turns):
        for consumer, limit in limits.items():
            seats = crowd.seat(200, deals)
            rates[consumer].append(await trials.moves_a_second(server.port, seats, consumer, limit))
    baseline, stock, ceiling, ours = map(statistics.median, rates.values())
    shares = sorted(map(truediv, rates["v1"], rates["echo"]))
    return (
        f"{ours:,.0f} moves a second: {ours / baseline:.1f} times the baseline of {baseline:,.0f},"
        f" {ours / stock:.1f} times a stock echo's {stock:,.0f},"
        f" and {ours / ceiling:.0%} of the ceiling of {ceiling:,.0f}"
        f" (from {shares[0]:.0%} to {shares[-1]:.0%} in single turns)"
    )


async def races(server: Server, deals: list[Deal]) -> str:
    return await _against_playing_alone(server, turns=7, seconds=10)


async def whole_races(server: Server, deals: list[Deal]) -> str:
    return await _against_playing_alone(server, turns=1, seconds=600)


async def _against_playing_alone(server: Server, turns: int, seconds: int) -> str:
    deals, alone, raced = racing.prove_deals(), [], []
    for _ in range(turns):
        alone.append(await racing.alone(server.port, deals, seconds))
        raced.append(await racing.in_races(server.port, deals, seconds))
    rates, betweens = zip(*raced, strict=True)
    shares = sorted(map(truediv, rates, alone))
    rate, solo = statistics.median(rates), statistics.median(alone)
    return (
        f"{rate:,.0f} moves a second in races: {rate / solo:.0%} of {solo:,.0f} alone"
        f" (from {shares[0]:.0%} to {shares[-1]:.0%} in single turns),"
        f" with news of the race every {statistics.median(betweens):.1f} s"
    )


async def open_games(server: Server, deals: list[Deal]) -> str:
    seats = crowd.seat(5000, deals, played_up_to=120)
    before = server.kib()
    sockets = await trials.connect(server.port, seats)
    waits = await trials.latencies(seats, sockets, rate=1000, rounds=4)
    each = (server.kib() - before) / len(seats)
    trials.hang_up(sockets)
    return f"{each:.0f} KiB each of {len(seats):,}; at 1,000 moves a second, {_spread(waits)}"


async def long_game(server: Server, deals: list[Deal]) -> str:
    by_socket, by_rest = [
        await trials.late_step_cost(server.port, crowd.seat(10, deals[:1]), by_rest)
        for by_rest in (False, True)
    ]
    return f"step 3,000 costs {by_socket:.2f} times step 30 by socket, and {by_rest:.2f} by REST"


async def midnight(server: Server, deals: list[Deal]) -> str:
    crowd.open_a_daily()
    tokens = [token for _, token in crowd.sign_up(2000)]
    waits, errors = await trials.midnight(server.port, tokens, seconds=10)
    return f"{errors} errors in {len(tokens):,} starts; to the first move, {_spread(waits)}"


def _spread(seconds: list[float]) -> str:
    centiles = statistics.quantiles(seconds, n=100)
    return f"median {1000 * centiles[49]:,.0f} ms and p99 {1000 * centiles[98]:,.0f} ms"


def _share(database: str) -> None:
    """Points the web processes at it."""
    if given := os.environ.get("DATABASE_URL"):
        os.environ["DATABASE_URL"] = urlsplit(given)._replace(path=database).geturl()
    else:
        Path(scratch.name, "longwood.sqlite3").symlink_to(database)


@contextmanager
def web_process() -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "benchmarks.load.server", str(port)]
    env = os.environ | {"DJANGO_ALLOW_ASYNC_UNSAFE": ""}
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.1)
            yield Server(port, process.pid)
        finally:
            process.kill()


async def run(trial: Callable[[Server, list[Deal]], Awaitable[str]], deals: list[Deal]) -> None:
    with web_process() as server, closing(connection):  # the event loop has a connection of its own
        print(f"{trial.__name__}: {await trial(server, deals)}", flush=True)


def main(names: list[str]) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(20_000, most_files), most_files))
    with scratch, scratch_database() as database:
        _share(database)
        deals = crowd.prove_deals()
        for trial in (throughput, whole_games, races, whole_races, open_games, long_game, midnight):
            if trial.__name__ in names or not names:
                uvloop.run(run(trial, deals))


main(sys.argv[1:])
