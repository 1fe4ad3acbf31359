"""Wider and wider passes of the beam: to find a win, prove there is none, or find a shorter."""

from math import inf
from time import monotonic
from typing import NamedTuple

from solver.two_pack.beam import MAX_SPARE, PAUSED, WON
from solver.two_pack.layout import Layout
from solver.two_pack.position import ALL_CARDS
from solver.two_pack.score import UNIT
from solver.two_pack.style import Style, style_for
from solver.two_pack.sweep import Sweeper
from solver.verdict import Verdict

UNLIMITED = 1 << 62

# When shortening: what a spare move costs at first, and how that changes after a win and a failure.
THRIFT, BOLDER, MEEKER = 0.18, 1.2, 0.92


class Outcome(NamedTuple):
    verdict: Verdict
    moves: list[int]  # those chosen; `lines.spell_out` adds the automatic ones
    positions: int


def search(
    layout: Layout, positions: int | None, seconds: float | None, style: Style | None = None
) -> Outcome:
    """Automatic moves follow each chosen move. None is made before the first."""
    sweeper = Sweeper(
        layout,
        style or style_for(layout.rules),
        UNLIMITED if positions is None else positions,
        inf if seconds is None else monotonic() + seconds,
    )
    width, thorough = sweeper.settings.first_width, False
    while not sweeper.is_spent:
        beam = sweeper.prepare(width, thorough)
        state = sweeper.run()
        if state == WON:
            return Outcome(Verdict.WINNABLE, sweeper.winning_moves(), sweeper.positions)
        if state == PAUSED:
            break
        if beam.cut:
            sweeper.learn_from_failure()
            width *= sweeper.settings.growth
        elif thorough:
            return Outcome(Verdict.UNWINNABLE, [], sweeper.positions)
        else:
            thorough = True  # there is room for the moves that were left out
    return Outcome(Verdict.UNKNOWN, [], sweeper.positions)


def search_shorter(layout: Layout, length: int, positions: int) -> Outcome:
    """The shortest win it can find of fewer than `length` moves, automatic ones included."""
    sweeper = Sweeper(layout, style_for(layout.rules), positions, inf)
    unavoidable = sweeper.layers + ALL_CARDS - len(layout.home)
    spare = min(length - unavoidable, MAX_SPARE)
    thrift, width = THRIFT, sweeper.settings.first_width
    verdict, moves = Verdict.UNKNOWN, []
    while spare > 0 and not sweeper.is_spent:
        beam = sweeper.prepare(width)
        beam.spare_limit, beam.spare_cost = spare - 1, int(thrift * UNIT)
        if sweeper.run() == WON:
            verdict, moves = Verdict.WINNABLE, sweeper.winning_moves()
            spare = int(sweeper.memory.nodes[beam.nodes - 1].spare)
            thrift *= BOLDER
        elif beam.cut:
            sweeper.learn_from_failure()
            thrift *= MEEKER
        else:
            break
        width *= sweeper.settings.growth
    return Outcome(verdict, moves, sweeper.positions)
