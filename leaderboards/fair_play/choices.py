"""What two lines have in common. Nothing here touches the database.

A choice is the position after a move onto a pile. Draws and moves home are left out: everyone makes
them alike, in the opening and in the run to the finish.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from games.play.state import GameState
from games.rules import PILES, Line, Position, Variant, apply
from leaderboards.fair_play.pace import up_to_result

TOO_MANY_SHARED = 60  # choices in common with one earlier line, for any game
# A short line has fewer than that to give. So fewer are enough for a game with half its cards home,
LEAST_SHARED = 20
MOST_OF_A_GAME = 2 / 3  # if they are most of its choices,
NEXT_TO_NONE = 1 / 20  # or if, others having been first to the opening, it has none of its own.
# With every pile face up, sound players often find the same line, and even the same dead end.
TOO_MANY_SHARED_FACE_UP = 90


class Sighting(NamedTuple):
    """A game reaching a position, or being given a hint line through it."""

    game_id: UUID
    is_hint: bool
    reached_at: datetime


class Source(NamedTuple):
    """An earlier line, and how much of a game it accounts for."""

    game_id: UUID
    is_hint: bool
    shared: int  # of the game's choices, those that this line was first to
    original: int  # those that nobody had made before
    out_of: int

    def was_followed(self, variant: Variant, home: int) -> bool:
        if not (variant.down or self.is_hint):
            is_copy = home == variant.all_home and not self.original
            return self.shared >= (LEAST_SHARED if is_copy else TOO_MANY_SHARED_FACE_UP)
        is_derived = 2 * home >= variant.all_home and (
            self.shared >= MOST_OF_A_GAME * self.out_of
            or self.original <= NEXT_TO_NONE * self.out_of
        )
        return self.shared >= (LEAST_SHARED if is_derived else TOO_MANY_SHARED)


def digest_of(position: Position) -> int:
    """The same whichever empty pile or twin foundation a card went to."""
    ranks, twins = position.foundations, position.variant.packs
    suits = [sorted(ranks[first : first + twins]) for first in range(0, len(ranks), twins)]
    piles = sorted(f"{''.join(down)}/{''.join(up)}" for down, up in position.piles)
    text = f"{piles}{suits}{len(position.stock)}{''.join(position.waste)}"
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def along(position: Position, line: Line, skip: int = 0) -> Iterator[int]:
    """The digests of a line's choices, after its first `skip` moves."""
    for index, move in enumerate(line):
        position = apply(position, move)
        if index >= skip and move.target in PILES:
            yield digest_of(position)


def sightings_in(history: Sequence[GameState]) -> dict[int, Sighting]:
    """Every choice that a game made, even if it was undone: its player has still seen the way."""
    game, seen = history[0].game, {}
    for before, state in reversed(list(pairwise(history))):  # so that the first visit stands
        if state.latest and state.latest.type == "move":
            at = game.started_at + timedelta(milliseconds=state.latest.elapsed_ms)
            for digest in along(before.position, state.progress.last[:1]):
                seen[digest] = Sighting(game.id, False, at)
    return seen


def earliest(lines: Iterable[Mapping[int, Sighting]]) -> dict[int, Sighting]:
    """The first sighting of each choice that any of them made."""
    first: dict[int, Sighting] = {}
    for sightings in lines:
        for digest, sighting in sightings.items():
            if digest not in first or sighting.reached_at < first[digest].reached_at:
                first[digest] = sighting
    return first


def closest_source(
    history: Sequence[GameState], own: Mapping[int, Sighting], first: Mapping[int, Sighting]
) -> Source | None:
    """The line that got first to most of the choices that led to this game's result."""
    scored = set(along(history[0].position, up_to_result(history)[-1].progress.line()))
    earlier = Counter(
        (sighting.game_id, sighting.is_hint)
        for digest in scored
        if (sighting := first.get(digest))
        and sighting.game_id != own[digest].game_id
        and sighting.reached_at <= own[digest].reached_at
    )
    if not earlier:
        return None
    (game_id, is_hint), shared = earlier.most_common(1)[0]
    return Source(game_id, is_hint, shared, len(scored) - earlier.total(), len(scored))
