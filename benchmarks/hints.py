"""How long fifty players wait who ask for a hint at once, and a latecomer, and a bystander.

    python -m benchmarks.hints [--push] [--hard 50] [--checkout FOLDER]

It starts a web process, a hints worker and beat of its own, from this checkout or another. They
use SQLite, or the empty database and the Redis that DATABASE_URL and REDIS_URL name.
"""

import argparse
import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import ClientConnection, connect

CALLERS = 50
LATE_SECONDS = 1
EASY = ("emperor", "16", 0)  # a variant, a seed, and how many cards have been drawn
HARD = ("forty-thieves", "1", 0)  # no search of a few seconds settles it
_FRESH = httpx.Limits(max_keepalive_connections=0)  # or one is used just as the server drops it


class Wait(NamedTuple):
    seconds: float
    outcome: str  # a verdict, an error's code, or `ok`


class Player:
    """A guest at a game, with its socket open."""

    def __init__(self, client: httpx.AsyncClient, line: ClientConnection, game: Any) -> None:
        self.client, self.line, self.game = client, line, game

    async def poll_for_hint(self) -> str:
        while True:
            body = {"version": self.game["version"]}
            response = await self.client.post(f"/api/v1/games/{self.game['id']}/hint", json=body)
            if response.status_code != 202:
                return _outcome(response.json())
            self.game = response.json()["game"]
            await asyncio.sleep(int(response.headers["Retry-After"]))

    async def await_hint(self) -> str:
        return _outcome(await self.hint("off"))

    async def hint(self, auto_home: str) -> Any:
        return await self._converse({"type": "hint", "auto_home": auto_home})

    async def move_by_socket(self) -> str:
        return self._adopt(await self._converse(self._draw_or_undo()))

    async def move_by_rest(self) -> str:
        body = {"version": self.game["version"], **self._draw_or_undo()}
        reply = (
            await self.client.post(f"/api/v1/games/{self.game['id']}/commands", json=body)
        ).json()
        return self._adopt(reply if "error" in reply else {"game": reply})

    async def check_health(self) -> str:
        return "ok" if (await self.client.get("/healthz")).is_success else "unavailable"

    async def draw(self) -> None:
        await self.move("d")

    async def move(self, move: str) -> None:
        self._adopt(await self._converse({"type": "move", "move": move}))

    async def _converse(self, message: dict[str, Any]) -> Any:
        await self.line.send(json.dumps({"version": self.game["version"], "id": "a", **message}))
        while True:
            reply = json.loads(await self.line.recv())
            if reply.get("id") == "a" and reply["type"] != "searching":
                return reply

    def _draw_or_undo(self) -> dict[str, str]:
        return {"type": "undo"} if self.game["version"] % 2 else {"type": "move", "move": "d"}

    def _adopt(self, reply: Any) -> str:
        self.game = reply.get("game", self.game)
        return _outcome(reply)


def _outcome(reply: Any) -> str:
    if "error" in reply:
        return str(reply["error"]["code"])
    return str(reply.get("verdict", "ok")) + (" with a way back" if reply.get("rewind") else "")


@asynccontextmanager
async def seated(url: str, variant: str, seed: str, drawn: int) -> AsyncIterator[Player]:
    # No TLS is used, and loading the certificates would take longer than the requests.
    async with httpx.AsyncClient(base_url=url, timeout=60, verify=False, limits=_FRESH) as client:
        token = {"X-Session-Token": (await client.post("/api/v1/guests")).json()["session_token"]}
        client.headers.update(token)
        deal = {"mode": "numbered", "variant": variant, "seed": seed}
        game = (await client.post("/api/v1/games", json=deal)).json()
        address = f"ws{url.removeprefix('http')}/ws/v1/games/{game['id']}"
        async with connect(address, additional_headers=token, open_timeout=60) as line:
            player = Player(client, line, game)
            for _ in range(drawn):
                await player.draw()
            yield player


async def timed(act: Callable[[], Awaitable[str]], after: float = 0) -> Wait:
    await asyncio.sleep(after)
    started = time.monotonic()
    outcome = await act()
    return Wait(time.monotonic() - started, outcome)


async def rush(url: str, deals: list[tuple[str, str, int]], pushed: int) -> dict[str, list[Wait]]:
    """A caller for each deal asks at once. The first `pushed` ask on their sockets."""
    async with AsyncExitStack() as stack:
        seats = (stack.enter_async_context(seated(url, *deal)) for deal in [*deals, *[EASY] * 4])
        *callers, late, first, second, third = await asyncio.gather(*seats)
        asks = [
            caller.await_hint if index < pushed else caller.poll_for_hint
            for index, caller in enumerate(callers)
        ]
        latecomer = timed(late.await_hint if pushed else late.poll_for_hint, after=LATE_SECONDS)
        asking = asyncio.gather(*map(timed, asks), latecomer)

        async def meanwhile(act: Callable[[], Awaitable[str]]) -> list[Wait]:
            waits = []
            while not asking.done():
                waits.append(await timed(act, after=0.1))
            return waits

        bystanders = {
            "A move by REST": first.move_by_rest,
            "A move by socket": second.move_by_socket,
            "/healthz": third.check_health,
        }
        seen = await asyncio.gather(*map(meanwhile, bystanders.values()))
        *waits, last = await asking
        return {
            "Callers": waits,
            "The latecomer": [last],
            **dict(zip(bystanders, seen, strict=True)),
        }


async def wait_for_the_solver(url: str) -> None:
    """It may have to be compiled first."""
    async with asyncio.timeout(600):
        while True:
            with suppress(httpx.TransportError):
                async with seated(url, *EASY) as player:
                    if await player.poll_for_hint() == "winnable":
                        return
            await asyncio.sleep(1)


@contextmanager
def installation(checkout: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        settings = {"LONGWOOD_DATA_DIR": data, "LONGWOOD_THROTTLE": "off"}
        env = {**os.environ, **settings, "PYTHONDONTWRITEBYTECODE": "1"}
        options: Any = {"cwd": checkout, "env": env, "stdout": subprocess.DEVNULL}
        manage = [sys.executable, "manage.py"]
        subprocess.run([*manage, "migrate"], check=True, **options)
        for command in (["web", "--port", str(port)], ["worker", "hints"], ["beat"]):
            process = stack.enter_context(subprocess.Popen([*manage, *command], **options))
            stack.callback(process.terminate)
        yield f"http://127.0.0.1:{port}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--checkout", type=Path, default=Path(__file__).parents[1])
    parser.add_argument("--push", action="store_true", help="ask on sockets, and do not poll")
    parser.add_argument("--hard", type=int, default=CALLERS, help="the rest have fresh deals")
    asked = parser.parse_args()
    deals = [HARD if n < asked.hard else ("emperor", str(n + 1), 0) for n in range(CALLERS)]
    with installation(asked.checkout) as url:
        asyncio.run(wait_for_the_solver(url))
        found = asyncio.run(rush(url, deals, CALLERS if asked.push else 0))
    print("| Who | Median wait | Longest | Answers |\n|---|---|---|---|")
    for who, waits in found.items():
        seconds = [wait.seconds for wait in waits]
        counts = Counter(wait.outcome for wait in waits).most_common()
        answers = ", ".join(f"{count} {outcome}" for outcome, count in counts)
        print(f"| {who} | {statistics.median(seconds):.2f} s | {max(seconds):.2f} s | {answers} |")


if __name__ == "__main__":
    main()
