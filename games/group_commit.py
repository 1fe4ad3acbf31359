"""Steps from all the sockets of a process go to the database in one insert."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from django.db import Error, connection

from games.models import Step

_COLUMNS = ("game_id", "version", "type", "moves", "aids", "command_id", "elapsed_ms")
_ROW = f"({', '.join(['%s'] * len(_COLUMNS))})"
_MOST_IN_A_BATCH = 1000


class GroupCommit:
    """While one batch is being written the next one gathers, so load makes batches larger."""

    def __init__(self) -> None:
        self._waiting: dict[UUID, tuple[Step, asyncio.Future[bool]]] = {}
        self._writer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "commit")  # which keeps its connection

    async def store(self, step: Step) -> bool:
        """True once the step is committed. False if it may not be, for whatever reason.

        A caller who gets False asks the database what happened, by `play.submit`.
        """
        if step.game_id in self._waiting:
            return False
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[step.game_id] = step, stored
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await stored

    async def _write(self) -> None:
        while self._waiting:
            batch = [self._waiting.pop(key) for key in list(self._waiting)[:_MOST_IN_A_BATCH]]
            inserted: set[str] = set()
            try:
                inserted = await asyncio.get_running_loop().run_in_executor(
                    self._thread, _insert, [step for step, _ in batch]
                )
            finally:
                for step, stored in batch:
                    if not stored.cancelled():
                        stored.set_result(step.game_id.hex in inserted)


def _insert(steps: list[Step]) -> set[str]:
    """Returns the games whose steps went in. One that lost a race leaves the rest unharmed."""
    values: list[object] = []
    for step in steps:
        values += (step.game_id.hex, step.version, step.type, step.moves)
        values += (step.aids, step.command_id, step.elapsed_ms)
    try:
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {Step._meta.db_table} ({', '.join(_COLUMNS)}) "
                f"VALUES {', '.join([_ROW] * len(steps))} "
                "ON CONFLICT DO NOTHING RETURNING CAST(game_id AS text)",
                values,  # type: ignore[arg-type]
            )
            return {game_id.replace("-", "") for (game_id,) in cursor.fetchall()}
    except Error:
        connection.close()
        return set()
