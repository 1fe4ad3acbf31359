"""Reading a daily's leaderboard."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple, TypedDict, cast
from uuid import UUID

from django.db.models import Count, QuerySet

from accounts.models import Player
from games import play
from games.models import Deal
from leaderboards import listing, tallies
from leaderboards.models import Result
from leaderboards.scoring import ALL_HOME, Order
from leaderboards.seasons import EXPIRIES_A_READ

PAGE_SIZE = 50
NEIGHBOURS = 5  # on each side of the caller
BAND = 8  # cards home in a bar of the histogram, which leaves the wins a bar of their own

Unlisted = Literal["assisted", "held", "disqualified"]


class BoardRow(TypedDict):
    """A result. Equal results share a rank. `game` is null until the daily closes."""

    rank: int
    username: str
    won: bool
    home: int
    moves: int
    undos: int
    elapsed_ms: int
    game: UUID | None


class OwnRow(BoardRow):
    """The caller's result. `percentile` is the share of the field that it equals or beats."""

    percentile: float


class Band(TypedDict):
    """How many results have from `least` to `most` cards home."""

    least: int
    most: int
    count: int


class Page(TypedDict):
    """The part of a leaderboard that is the same for every caller."""

    total: int
    results: list[BoardRow]
    next: str | None
    histogram: list[Band]
    closed: bool
    void: bool


class Own(TypedDict):
    """The part of a leaderboard that is the caller's."""

    me: OwnRow | None
    unlisted: Unlisted | None


class Leaderboard(Page, Own):
    """A daily's results, best first. `next` is the address of the next page.

    A `void` daily was withdrawn, or fell on a day the service was down, and ranks nobody.
    `unlisted` says why the caller's own result is not on the board.
    """


NOBODY = Own(me=None, unlisted=None)


class Place(NamedTuple):
    """Where a result stands in an order. The id tells equal results apart."""

    key: int
    id: int


class Entry(NamedTuple):
    key: int
    id: int
    username: str
    home: int
    moves: int
    undos: int
    elapsed_ms: int
    game: UUID

    @property
    def place(self) -> Place:
        return Place(self.key, self.id)


@dataclass(frozen=True)
class Field:
    """The results that are being compared, and how. Make a new one for each reading."""

    daily: Deal
    order: Order = "moves"
    clean: bool = False  # only games without undo
    players: QuerySet[Player] | None = None  # a few, to be ranked among themselves

    def read(
        self, caller: Player | None, after: Place | None = None, around: bool = False
    ) -> Leaderboard:
        """The top, the page `after` a place, or the rows `around` the caller if they are listed."""
        self.settle(caller)
        own = self.own([caller.pk])[caller.pk] if caller else NOBODY
        mine = self._entries(self._listed.filter(player=caller)) if around and own["me"] else []
        return {**(self.around(mine[0]) if mine else self.page(after)), **own}

    def settle(self, caller: Player | None = None) -> None:
        """Ends attempts that were open at the close, in case no worker has."""
        if not self.daily.is_secret:
            if caller:
                play.expire_overdue(self.daily.games.filter(player=caller))
            play.expire_overdue(self.daily.games.all(), most=EXPIRIES_A_READ)

    def page(self, after: Place | None = None) -> Page:
        entries = self._beyond(after, PAGE_SIZE + 1)
        return self._page(entries[:PAGE_SIZE], has_more=len(entries) > PAGE_SIZE)

    def around(self, entry: Entry) -> Page:
        above = self._beyond(entry.place, NEIGHBOURS, upwards=True)
        below = self._beyond(entry.place, NEIGHBOURS + 1)
        entries = [*reversed(above), entry, *below[:NEIGHBOURS]]
        return self._page(entries, has_more=len(below) > NEIGHBOURS)

    def own(self, player_ids: Collection[int]) -> dict[int, Own]:
        """Each player's own part, in two queries for them all."""
        results = self.daily.results.filter(player__in=player_ids)
        if self.players is not None:
            results = results.filter(player__in=self.players)
        parts = dict.fromkeys(player_ids, NOBODY)
        entries = {}
        for player, standing, listed, *columns in results.values_list(
            "player", "standing", "listed", *self._columns
        ):
            entry = Entry(*columns)
            if standing != Result.Standing.RANKED:
                parts[player] = {"me": None, "unlisted": cast(Unlisted, standing)}
            elif listed and not (self.clean and entry.undos):
                entries[player] = entry
        ahead = self._count_ahead({entry.key for entry in entries.values()})
        for player, entry in entries.items():
            rank = ahead[entry.key] + 1
            total = max(self._total, rank)  # results may have come in since it was read
            percentile = (total - rank + 1) * 1000 // total / 10
            me: OwnRow = {**self._row(entry, rank), "percentile": percentile}
            parts[player] = {"me": me, "unlisted": None}
        return parts

    @property
    def _key(self) -> str:
        return f"by_{self.order}"

    @property
    def _columns(self) -> tuple[str, ...]:
        score = ("home", "moves", "undos", "elapsed_ms")
        return (self._key, "id", "player__user__username", *score, "game")

    @property
    def _listed(self) -> QuerySet[Result]:
        results = self.daily.results.filter(listed=True)
        if self.players is not None:
            results = results.filter(player__in=self.players)
        return results.filter(undos=0) if self.clean else results

    @cached_property
    def _by_home(self) -> dict[int, int]:
        if self.players is None:
            return tallies.count_by_home(self.daily.pk, self.clean)
        return dict(self._listed.values_list("home").annotate(Count("id")))

    @property
    def _total(self) -> int:
        return sum(self._by_home.values())

    def _entries(self, results: QuerySet[Result]) -> list[Entry]:
        return [Entry(*row) for row in results.values_list(*self._columns)]

    def _beyond(self, place: Place | None, count: int, upwards: bool = False) -> list[Entry]:
        """The entries next to a place, nearest first."""
        sign, past = ("-", "lt") if upwards else ("", "gt")
        results = self._listed.order_by(f"{sign}{self._key}", f"{sign}id")
        if place is None:
            return self._entries(results[:count])
        # Two queries, since with an OR the index would be read through a tie of any size.
        tied = self._entries(
            results.filter(**{self._key: place.key, f"id__{past}": place.id})[:count]
        )
        rest = results.filter(**{f"{self._key}__{past}": place.key})
        return tied + self._entries(rest[: count - len(tied)])

    def _count_ahead(self, keys: Collection[int]) -> dict[int, int]:
        if not keys:
            return {}
        if self.players is None:
            return tallies.count_ahead(self.daily.pk, self.order, self.clean, keys)
        field = list(self._listed.values_list(self._key, flat=True))
        return {key: sum(other < key for other in field) for key in keys}

    def _page(self, entries: list[Entry], has_more: bool) -> Page:
        # The page may begin in the middle of a tie. After its second score, ranks follow by count.
        ties = [list(tie) for _, tie in groupby(entries, attrgetter("key"))]
        looked_up = self._count_ahead([tie[0].key for tie in ties[:2]])
        rows, ahead = [], 0
        for tie in ties:
            ahead = looked_up.get(tie[0].key, ahead)
            rows += [self._row(entry, ahead + 1) for entry in tie]
            ahead += len(tie)
        return {
            "total": self._total,
            "results": rows,
            "next": self._address_after(entries[-1].place) if has_more else None,
            "histogram": [self._band(least) for least in range(0, ALL_HOME + 1, BAND)],
            "closed": not self.daily.is_secret,
            "void": not self._total and listing.void_dailies().filter(pk=self.daily.pk).exists(),
        }

    def _row(self, entry: Entry, rank: int) -> BoardRow:
        return {
            "rank": rank,
            "username": entry.username,
            "won": entry.home == ALL_HOME,
            "home": entry.home,
            "moves": entry.moves,
            "undos": entry.undos,
            "elapsed_ms": entry.elapsed_ms,
            "game": None if self.daily.is_secret else entry.game,
        }

    def _band(self, least: int) -> Band:
        most = min(least + BAND - 1, ALL_HOME)
        count = sum(self._by_home.get(home, 0) for home in range(least, most + 1))
        return {"least": least, "most": most, "count": count}

    def _address_after(self, place: Place) -> str:
        path = f"/api/v1/dailies/{self.daily.variant}/{self.daily.date}/leaderboard"
        clean = str(self.clean).lower()
        return f"{path}?order={self.order}&clean={clean}&cursor={place.key}-{place.id}"
