"""What the solver is asked and what it answers, as plain values. Cards are names such as `TD`."""

from typing import Literal, NamedTuple

# The places that cards move between. The piles are 0 to 9.
PILES = 10
WASTE = 10
HOME = 11
STOCK = 12


class Rules(NamedTuple):
    name: str  # of the variant, which chooses the weights
    deals_rows: bool
    builds_in_suit: bool
    moves_runs: bool
    kings_only: bool
    take_back: bool
    auto_home: Literal["off", "safe", "always"]


class Layout(NamedTuple):
    """A position. Piles and the waste run from bottom to top; the stock has its next card first."""

    rules: Rules
    piles: tuple[tuple[str, ...], ...]
    down: tuple[int, ...]  # how many cards of each pile are face down
    waste: tuple[str, ...]
    stock: tuple[str, ...]
    home: tuple[str, ...]
    held: frozenset[str]
