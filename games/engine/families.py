"""The solvers and no-peek players that a variant can name, and what each must do.

Their lines hold every move, including the automatic ones after each chosen move. The caller makes
any automatic moves that are due beforehand, and checks the line against the rules.
"""

from typing import Protocol

from games.engine import two_pack
from games.engine.klondike import playing, solving
from games.engine.outlook import Outlook
from games.rules import AutoHome, Card, Line, Move, Position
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

    def is_stuck(self, position: Position) -> bool | None:
        """As the rules' own search would say, given up to a second or so."""

    def warm_up_solver(self) -> None:
        """Compiles it, or loads it from the cache."""


class Judge(Protocol):
    """The no-peek player's estimates, under one setting of auto home.

    It reads no unseen card, but for those that `outlook_once_seen` is asked about.
    """

    def choose(self, position: Position, with_care: bool, move_cost: float = 0) -> Line:
        """Its moves, at least until one shows a card, or else to the end of its game.

        It would give `move_cost`, in log odds, to save a move.
        """

    def weigh(self, position: Position, move: Move) -> float:
        """A careful chance of a win after a move that shows a card, before that card is seen."""

    def outlook(self, position: Position, move: Move) -> Outlook:
        """The same, but quick, and for each way that the unseen cards might fall."""

    def outlook_once_seen(self, position: Position, move: Move) -> Outlook:
        """As `outlook`, and with the same errors, but given the cards that the move shows."""

    def plays_out(self, position: Position) -> bool:
        """Whether a quick game of its own wins from here."""

    def prospects(self, position: Position, move: Move) -> dict[Card, float]:
        """A quick estimate of the log odds of a win, for each card that the move might show."""


class NoPeek(Protocol):
    def play(
        self,
        position: Position,
        auto_home: AutoHome,
        level: str,
        seed: int,
        saves_moves: bool = False,
    ) -> Line:
        """A whole game, won or given up. The seed sets its random errors, and 0 has the least.

        With `saves_moves` it gives up some of its chances for a shorter game.
        """

    def judge(self, position: Position, auto_home: AutoHome, as_a_bot: bool = False) -> Judge:
        """A judge for any position of this one's variant. `as_a_bot` has it search as bots do."""

    def guess(self, position: Position, auto_home: AutoHome) -> Move | None:
        """Its next move, or None if it would give up."""

    def warm_up_player(self) -> None:
        """Compiles it, or loads it from the cache."""


SOLVERS: dict[str, Solver] = {"two_pack": two_pack, "klondike": solving}
NO_PEEK_PLAYERS: dict[str, NoPeek] = {"two_pack": two_pack, "klondike": playing}
