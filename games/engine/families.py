"""The solvers and no-peek players that a variant can name, and what each must do.

Their lines hold every move, with the automatic ones that follow each chosen move. None is made
before the first: that is for the caller, as is having the rules replay the line.
"""

from collections.abc import Iterator
from typing import Protocol

from games.engine import two_pack
from games.rules import AutoHome, Line, Move, Position
from solver.verdict import Verdict


class Solver(Protocol):
    def search(
        self, position: Position, auto_home: AutoHome, positions: int | None, seconds: float | None
    ) -> tuple[Verdict, Line, int]:
        """The verdict, the line if it is winnable, and how many positions that took."""

    def search_shorter(
        self, position: Position, auto_home: AutoHome, length: int, positions: int
    ) -> Line | None:
        """A win in fewer than `length` moves, if it finds one."""

    def warm_up_solver(self) -> None:
        """Compiles it, or loads it from the cache."""


class NoPeek(Protocol):
    def tries(self, position: Position, auto_home: AutoHome, count: int) -> Iterator[Line | None]:
        """The winning line of each try, or None for a loss. The first is its best play."""

    def guess(self, position: Position, auto_home: AutoHome) -> Move | None:
        """Its next move, or None if it would give up."""

    def warm_up_player(self) -> None:
        """Compiles it, or loads it from the cache."""


SOLVERS: dict[str, Solver] = {"two_pack": two_pack}
NO_PEEK_PLAYERS: dict[str, NoPeek] = {"two_pack": two_pack}
