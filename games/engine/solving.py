"""The bridge between the rules and the solver. It loads Numba, so web processes leave it alone."""

from collections.abc import Iterable
from functools import reduce
from math import inf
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
from solver.cards import NAMES
from solver.two_pack import layout
from solver.two_pack.lines import spell_out
from solver.two_pack.moves import unpack
from solver.two_pack.search import search, search_shorter
from solver.two_pack.style import style_for
from solver.two_pack.sweep import Sweeper
from solver.verdict import Verdict

# How far along the line each search for a shorter one starts, and its share of the positions.
_SHORTENING = ((0, 0.55), (0.15, 0.15), (0.3, 0.12), (0.45, 0.1), (0.6, 0.05), (0.75, 0.03))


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
    """Searches until it has a verdict or either limit is reached.

    The line has every move, automatic ones too, just as a player with this auto home setting would
    see them made. If some are due already, it opens with those.
    """
    started = perf_counter()
    settled, opening = play_aids(position, auto_home)
    verdict, chosen, spent = search(to_layout(settled, auto_home), positions, seconds)
    line: Line = ()
    if verdict is Verdict.WINNABLE:
        line = _refereed(position, opening + _spelt_out(settled, chosen, auto_home))
    elif verdict is Verdict.UNWINNABLE and opening:
        # The player could still slip in a move before the automatic ones.
        other = search(
            to_layout(position, auto_home),
            None if positions is None else positions - spent,
            None if seconds is None else started + seconds - perf_counter(),
        )
        spent += other.positions
        if other.verdict is not Verdict.UNWINNABLE:
            verdict = Verdict.UNKNOWN
    return Solution(verdict, line, spent, perf_counter() - started)


def shorten(
    position: Position,
    line: Line,
    *,
    auto_home: AutoHome = AutoHome.OFF,
    positions: int = 2_000_000,
) -> Line:
    """A winning line no longer than this one, which must have been played with the same setting.

    It looks for a better game from the start, and then for better endings from further and further
    along, which are easier to find.
    """
    for start, share in _SHORTENING:
        kept = line[: int(start * len(line))]
        reached, automatic = play_aids(reduce(apply, kept, position), auto_home)
        kept += automatic
        verdict, chosen, _ = search_shorter(
            to_layout(reached, auto_home), len(line) - len(kept), int(share * positions)
        )
        if verdict is Verdict.WINNABLE:
            line = kept + _spelt_out(reached, chosen, auto_home)
    return _refereed(position, line)


def warm_up() -> None:
    """Compiles the solver, or loads it from the cache."""
    start = to_layout(deal(VARIANTS["deauville"], "1"), AutoHome.OFF)
    sweeper = Sweeper(start, style_for(start.rules), positions=1000, deadline=inf)
    sweeper.prepare(width=1)
    sweeper.run()
    sweeper.learn_from_failure()
    spell_out(start, [])


def _spelt_out(position: Position, chosen: list[int], auto_home: AutoHome) -> Line:
    return to_line(position, spell_out(to_layout(position, auto_home), chosen))


def _refereed(position: Position, line: Line) -> Line:
    if not replay(position, line).is_won:
        raise AssertionError("The solver's line does not win.")
    return line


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
