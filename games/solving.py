"""The bridge between the rules and the solver. It loads Numba, so web processes leave it alone."""

from collections.abc import Iterable
from time import perf_counter
from typing import NamedTuple

from games.rules import (
    DRAW,
    RANK,
    SUITS,
    VARIANTS,
    WASTE,
    AutoHome,
    Line,
    Move,
    Position,
    apply,
    deal,
    play_aids,
    replay,
)
from games.rules.notation import FOUNDATIONS
from solver import layout
from solver.cards import NAMES
from solver.lines import spell_out
from solver.moves import unpack
from solver.search import search
from solver.verdict import Verdict


class Solution(NamedTuple):
    verdict: Verdict
    line: Line  # empty unless winnable
    positions: int
    seconds: float


def solve(
    position: Position,
    *,
    auto_home: AutoHome = AutoHome.OFF,
    positions: int | None = 1_000_000,
    seconds: float | None = None,
) -> Solution:
    started = perf_counter()
    settled, line = play_aids(position, auto_home)
    start = to_layout(settled, auto_home)
    verdict, chosen, spent = search(start, positions, seconds)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict, (), spent, perf_counter() - started)
    line += to_line(settled, spell_out(start, chosen))
    if not replay(position, line).is_won:
        raise AssertionError("The solver's line does not win.")
    return Solution(verdict, line, spent, perf_counter() - started)


def shorten(
    position: Position,
    line: Line,
    *,
    auto_home: AutoHome = AutoHome.OFF,
    positions: int = 3_000_000,
) -> Line:
    return line


def warm_up() -> None:
    """Compiles the solver, or loads it from the cache."""
    solve(deal(VARIANTS["deauville"], "1"))


def to_layout(position: Position, auto_home: AutoHome) -> layout.Layout:
    """The position as the solver takes it."""
    variant = position.variant
    rules = layout.Rules(
        variant.key,
        variant.deals_rows,
        variant.builds_in_suit,
        variant.moves_runs,
        variant.kings_only,
        variant.take_back,
        auto_home.value,
    )
    return layout.Layout(
        rules,
        piles=tuple(down + up for down, up in position.piles),
        down=tuple(len(pile.down) for pile in position.piles),
        waste=position.waste,
        stock=position.stock,
        home=tuple(card for name in FOUNDATIONS for card in position.face_up(name)),
        held=position.held,
    )


def to_line(position: Position, moves: Iterable[int]) -> Line:
    """The solver's moves from this position, as the rules write them."""
    line = []
    for code in moves:
        move = _to_move(position, code)
        position = apply(position, move)
        line.append(move)
    return tuple(line)


def _to_move(position: Position, code: int) -> Move:
    number, source, target = unpack(code)
    if source == layout.STOCK:
        return DRAW
    card = NAMES[number]
    if source == layout.HOME:
        return Move(_foundation(position, card, RANK[card]), f"t{target}")
    origin = WASTE if source == layout.WASTE else f"t{source}"
    if target == layout.HOME:
        return Move(origin, _foundation(position, card, RANK[card] - 1))
    return Move(origin, f"t{target}", RANK[card] - RANK[position.face_up(origin)[-1]] + 1)


def _foundation(position: Position, card: str, reached: int) -> str:
    """The first foundation of the card's suit to have reached just that rank."""
    return f"f{position.foundations.index(reached, 2 * SUITS.index(card[1]))}"
