"""Steps from all the sockets of a process go to the database in one insert."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from operator import attrgetter

from django.db import Error, connection

from accounts.watching import as_json_table
from games.log import key_as_game_id
from games.models import Step

_COLUMNS = {
    "version": "integer",
    "type": "text",
    "moves": "text",
    "aids": "text",
    "command_id": "text",
    "elapsed_ms": "bigint",
}
_row_of = attrgetter(*_COLUMNS)


class GroupCommit:
    """While one batch is being written the next one gathers, so load makes batches larger."""

    def __init__(self) -> None:
        self._rows: dict[str, object] = {}  # by game
        self._stored: dict[str, asyncio.Future[bool]] = {}
        self._writer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "commit")  # which keeps its connection

    async def store(self, step: Step) -> bool:
        """True once the step is committed. False if it may not be, for whatever reason.

        A caller who gets False asks the database what happened, by `play.submit`.
        """
        game = step.game_id.hex
        if game in self._rows:
            return False
        self._rows[game] = _row_of(step)
        self._stored[game] = asyncio.get_running_loop().create_future()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await self._stored[game]

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        while self._rows:
            rows, waiting, inserted = self._rows, self._stored, set()
            self._rows, self._stored = {}, {}
            try:
                inserted = await loop.run_in_executor(self._thread, _insert, as_json_table(rows))
            finally:
                for game, stored in waiting.items():
                    if not stored.cancelled():
                        stored.set_result(game in inserted)


def _insert(rows: str) -> set[str]:
    """Returns the games whose steps went in. One that lost a race leaves the rest unharmed."""
    try:
        with connection.cursor() as cursor:
            cursor.execute(_statement(), [rows])
            return {game.replace("-", "") for (game,) in cursor.fetchall()}
    except Error:
        connection.close()
        return set()


@cache
def _statement() -> str:
    """The rows travel as one parameter, since the driver takes longer over each than we do."""
    item = "json_extract(value, '$[{}]')" if connection.vendor == "sqlite" else "value ->> {}"
    values = (f"CAST({item.format(i)} AS {kind})" for i, kind in enumerate(_COLUMNS.values()))
    return f"""INSERT INTO {Step._meta.db_table} (game_id, {", ".join(_COLUMNS)})
        SELECT {key_as_game_id()}, {", ".join(values)} FROM json_each(%s) WHERE true
        ON CONFLICT DO NOTHING RETURNING CAST(game_id AS text)"""
