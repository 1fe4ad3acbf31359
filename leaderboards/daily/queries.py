"""A daily's listed results in order: the whole field from its indexes, or a few in memory.

The whole field is read in plain SQL, since the ORM took longer to write these queries than the
database takes to answer them among a million rows.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from accounts.models import Player, User
from games.models import Game, Standing
from leaderboards.daily import tallies
from leaderboards.models import Result
from leaderboards.scoring import Order

_RESULT = Result._meta.db_table


class Place(NamedTuple):
    """Where a result stands in an order. The id tells equal results apart."""

    key: int
    id: int


TOP = Place(-1, 0)


class Entry(NamedTuple):
    place: Place
    game: UUID
    player_id: int
    username: str
    standing: Standing
    listed: bool
    won: bool
    home: int
    moves: int
    undos: int
    elapsed_ms: int

    def is_in_view(self, clean: bool) -> bool:
        return self.listed and not (clean and self.undos)


@dataclass(frozen=True)
class Everyone:
    daily_id: int
    order: Order
    clean: bool

    def count_by_home(self) -> dict[int, int]:
        return tallies.count_by_home(self.daily_id, self.clean)

    def count_ahead(self, keys: Collection[int]) -> dict[int, int]:
        return tallies.count_ahead(self.daily_id, self.order, self.clean, keys)

    def beyond(self, place: Place, count: int, upwards: bool = False) -> list[Entry]:
        """The entries next to a place, nearest first."""
        past, direction = ("<", "DESC") if upwards else (">", "ASC")
        rows = f"""SELECT * FROM {_RESULT}
            WHERE daily_id = %s AND listed {"AND undos = 0" if self.clean else ""}
            AND (by_{self.order}, id) {past} (%s, %s)
            ORDER BY by_{self.order} {direction}, id {direction} LIMIT %s"""
        entries = _read(rows, [self.daily_id, *place, count], self.order)
        return sorted(entries, reverse=upwards)


@dataclass(frozen=True)
class Few:
    """Some players, ranked among themselves."""

    entries: list[Entry]

    def count_by_home(self) -> dict[int, int]:
        return Counter(entry.home for entry in self.entries)

    def count_ahead(self, keys: Collection[int]) -> dict[int, int]:
        return {key: sum(entry.place.key < key for entry in self.entries) for key in keys}

    def beyond(self, place: Place, count: int, upwards: bool = False) -> list[Entry]:
        past = [e for e in self.entries if (e.place < place if upwards else e.place > place)]
        return sorted(past, reverse=upwards)[:count]


def entries_of(daily_id: int, order: Order, player_ids: Collection[int]) -> list[Entry]:
    """These players' results, whether listed or not."""
    if not player_ids:
        return []
    rows = f"""SELECT * FROM {_RESULT}
        WHERE daily_id = %s AND player_id IN ({", ".join(map("{:d}".format, player_ids))})"""
    return _read(rows, [daily_id], order)


def _read(rows: str, parameters: list[Any], order: Order) -> list[Entry]:
    with connection.cursor() as cursor:
        # A listed result is ranked, so a page of the board never has to look at its games.
        cursor.execute(
            f"""SELECT by_{order}, result.id, game_id, player_id, username,
                CASE WHEN listed THEN '{Standing.RANKED}' ELSE (
                    SELECT standing FROM {Game._meta.db_table} AS game WHERE game.id = game_id
                ) END,
                listed, won, home, moves, undos, elapsed_ms
            FROM ({rows}) AS result
            JOIN {Player._meta.db_table} AS player ON player.id = player_id
            JOIN {User._meta.db_table} AS account ON account.id = user_id""",
            parameters,
        )
        found = cursor.fetchall()
    return [
        Entry(Place(key, id), UUID(str(game)), player, name, Standing(standing), *rest)
        for key, id, game, player, name, standing, *rest in found
    ]
