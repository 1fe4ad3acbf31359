"""Steps from all the sockets of a process go to the database in one insert."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import islice

from django.db import Error, connection

from config.common import lanes, sql
from games.models import Game, Step
from games.play.state import PLAYING, PlainStep

# A rush is written in parts, so that the first is answered while the database has the second.
MOST_AT_ONCE = 100


class GroupCommit:
    """While one batch is being written the next one gathers, so load makes batches larger."""

    def __init__(self) -> None:
        self._rows: dict[str, object] = {}  # by game
        self._stored: dict[str, asyncio.Future[bool]] = {}
        self._writer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(
            1, "commit", lanes.be_impatient
        )  # it keeps its connection

    def store(self, game: str, step: PlainStep) -> asyncio.Future[bool]:
        """True once the step is committed. False if it may not be, for whatever reason.

        `game` is its id in hex. A caller who gets False asks `play.submit` what happened.
        """
        stored: asyncio.Future[bool] = asyncio.Future()
        if game in self._rows:
            stored.set_result(False)
            return stored
        self._rows[game], self._stored[game] = tuple(step), stored
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return stored

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        while self._rows:
            games, inserted = list(islice(self._rows, MOST_AT_ONCE)), set()
            rows = {game: self._rows.pop(game) for game in games}
            waiting = {game: self._stored.pop(game) for game in games}
            try:
                inserted = await loop.run_in_executor(
                    self._thread, _insert, sql.as_json_table(rows)
                )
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
    kinds = PlainStep.__annotations__.values()
    values = (sql.item_of_value(index, kind) for index, kind in enumerate(kinds))
    # A step's key stops a socket that is behind only while the steps are rows. Once the game is
    # over they may have been packed or deleted, so it is held in play for as long as this takes.
    in_play = f"""SELECT 1 FROM {Game._meta.db_table}
        WHERE id = {sql.key_as_id_of(Game)} AND status = '{PLAYING}' {sql.hold_unless_locked()}"""
    return f"""INSERT INTO {Step._meta.db_table} (game_id, {", ".join(PlainStep._fields)})
        SELECT {sql.key_as_id_of(Game)}, {", ".join(values)} FROM json_each(%s)
        WHERE ({in_play}) = 1 ON CONFLICT DO NOTHING RETURNING CAST(game_id AS text)"""
