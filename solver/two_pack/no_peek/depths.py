"""The judge's further features: how the cards under the tops could be dug out.

A pile is read from the top as runs. A run's *head* must find a base or go home before the next run
is reached, and its *tail* is free to be built on once the run is on top.
"""

from math import prod
from typing import NamedTuple

from solver.cards import CARD_CODES, KINGS, LANE, PACK, RANK_BITS
from solver.compiled import compiled, count_bits, lowest_bit
from solver.two_pack.layout import PILES, WASTE
from solver.two_pack.no_peek import features
from solver.two_pack.no_peek.features import Notes, gap_of, helper, in_suit, note, unseen_of
from solver.two_pack.no_peek.view import UNSEEN, is_turning
from solver.two_pack.position import Cells, Position, Setup

HEAD_WAY, HEAD_HOME, TAIL, WASTE_WAY, DEMAND, LADDER = range(
    features.SHAPE[0], features.SHAPE[0] + 6
)
SHAPE = (LADDER + 1, *features.SHAPE[1:])
ROWS = prod(SHAPE)
DEEPEST = 16  # how many cards of the waste are looked at one by one


class Ends(NamedTuple):
    """Sets of cards, by how many runs lie on theirs: none, one, or more."""

    top_tails: int
    next_tails: int
    deep_tails: int
    top_heads: int
    deep_heads: int
    in_piles: int


@compiled
def notice_depths(notes: Notes, setup: Setup, cells: Cells, position: Position) -> None:
    # A player who turns no card is about to draw, and a row would then lie on every run.
    cover = int(setup.deals_rows and setup.stock_size > 0 and not is_turning(cells, position))
    ends, waste = _ends_of_runs(cells, position, cover), cells[position.tops[WASTE]]
    tails = ends.top_tails | ends.next_tails | ends.deep_tails
    _notice_runs(notes, setup, cells, position, ends, cover)

    above, cell = 0, waste
    for depth in range(min(waste.height, DEEPEST)):
        bases = notes.bases[cell.card]
        ways = (bases & tails != 0) + 2 * (bases & above != 0)
        ways += 4 * (bases & notes.unseen_once != 0)
        note(notes, WASTE_WAY, gap_of(position, cell.card), depth // 2, ways)
        above |= 1 << cell.card
        cell = cells[cell.below]

    # Cards that take the same bases compete for them.
    waiting = (ends.top_heads | ends.deep_heads | waste.cards) & PACK & ~KINGS
    while waiting:
        bases = notes.bases[lowest_bit(waiting)]
        rivals = setup.builders[lowest_bit(bases)]
        seen = count_bits(rivals & (ends.top_heads | ends.deep_heads))
        seen += count_bits(rivals & waste.cards)
        demand = min(seen, 4) - 1 + 4 * min(unseen_of(notes, rivals), 3)
        free = count_bits(bases & tails) + 3 * (bases & waste.cards != 0)
        note(notes, DEMAND, demand, free, unseen_of(notes, bases))
        waiting &= ~rivals

    # How far each suit could climb on the cards that have been seen.
    for lane in range(0, CARD_CODES, LANE):
        reached = in_suit(position.once, lane)
        from_piles = lowest_bit(~((ends.in_piles & PACK) >> lane + reached + 1))
        from_seen = lowest_bit(~(((ends.in_piles | waste.cards) & PACK) >> lane + reached + 1))
        note(notes, LADDER, reached, from_piles, from_seen - from_piles)


@helper
def _ends_of_runs(cells: Cells, position: Position, cover: int) -> Ends:
    top_tails = next_tails = deep_tails = top_heads = deep_heads = in_piles = 0
    for pile in range(PILES):
        cell, level = cells[position.tops[pile]], cover
        in_piles |= cell.cards
        while cell.height and cell.card != UNSEEN:
            tail = 1 << cell.card
            for _ in range(cell.run - 1):
                cell = cells[cell.below]
            top_tails |= tail * (level == 0)
            next_tails |= tail * (level == 1)
            deep_tails |= tail * (level > 1)
            top_heads |= (level == 0) << cell.card
            deep_heads |= (level > 0) << cell.card
            cell, level = cells[cell.below], level + 1
    return Ends(top_tails, next_tails, deep_tails, top_heads, deep_heads, in_piles)


@helper
def _notice_runs(
    notes: Notes, setup: Setup, cells: Cells, position: Position, ends: Ends, cover: int
) -> None:
    waste = cells[position.tops[WASTE]].cards
    for pile in range(PILES):
        cell, level = cells[position.tops[pile]], cover
        while cell.height and cell.card != UNSEEN:
            tail = cell
            for _ in range(tail.run - 1):
                cell = cells[cell.below]
            head, cell = cell, cells[cell.below]
            bases = notes.bases[head.card] & ~cell.cards  # a base beneath it is of no use
            way = (bases & ends.top_tails != 0) + 2 * (bases & ends.next_tails != 0)
            if not way:
                way = 4 + (bases & ends.deep_tails != 0) + 2 * (bases & waste != 0)
            to_come = min(unseen_of(notes, notes.bases[head.card]), 3)
            note(notes, HEAD_WAY, head.card & RANK_BITS, way, to_come + 4 * (level > 0))
            footing = min(head.down, 3) + 4 * (cell.height > head.down)
            ways = (way & 3 != 0) + (0 < way < 4) + (to_come > 0)
            note(notes, HEAD_HOME, gap_of(position, head.card), footing, ways + 4 * (level > 0))

            builders = setup.builders[tail.card]
            wanted = (builders & ends.top_heads != 0) + 2 * (builders & ends.deep_heads != 0)
            wanted += 4 * (builders & notes.unseen_once != 0)
            note(notes, TAIL, gap_of(position, tail.card), level, wanted)
            level += 1
