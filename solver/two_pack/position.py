"""Positions as compiled code holds them.

A pile is a chain of cells, each pointing to the one below, and a cell never changes. So positions
share their piles, a position is only a few words to copy, and whatever a cell records about the
cards beneath it is worked out once. Cells are taken in order from one array: to forget the
positions made since some moment, put `setup.cells_used` back to what it was then.
"""

from copy import copy
from functools import cache
from itertools import accumulate
from typing import Annotated, TypeAlias

import numpy as np

from solver.cards import (
    CARD_CODES,
    CODES,
    KINGS,
    LANE,
    NAMES,
    PACK,
    RANK_BITS,
    card_set,
    is_red,
)
from solver.compiled import Array, Byte, Flag, Index, Long, compiled, entry_point, record
from solver.two_pack.layout import PILES, WASTE, Layout, Rules

ALL_CARDS = 104
EMPTY = 0  # the cell under every pile, which is all zeros
NEVER = 255  # more cards than any stock holds
_ODD = 0x2545F4914F6CDD1D


class Cell:
    """A card in a pile or the waste, and what that pile is like while the card is on top."""

    key: Long  # a hash of the pile
    unbuilt_key: Long  # and of what lies under the cards built on it, or 0 if it is one run
    cards: Long  # the set of its cards
    in_run: Long  # and of the cards of the run at its top
    cost: Long  # filled in by `score.price`
    below: Index
    card: Byte
    height: Byte
    down: Byte  # how many cards are face down
    run: Byte  # how many face-up cards at the top are in building order


Cells: TypeAlias = Array[Cell]


class Position:
    once: Long  # the set of cards of which at least one twin is home
    twice: Long  # and of which both are
    held: Long
    tops: Annotated[Array[int], np.uint32, PILES + 1]  # the top cells of the piles and the waste
    drawn: Index  # how many cards have left the stock


class Setup:
    """What all the positions of a search have in common."""

    builders: Annotated[Array[int], np.int64, CARD_CODES]  # the set that may go on each card
    # A card goes home by itself once both twins of every card in its set here are home.
    waits_for: Annotated[Array[int], np.int64, CARD_CODES]
    fillers: Long  # the set that may go to an empty pile
    cells_used: Long
    stock: Annotated[Array[int], np.uint8, ALL_CARDS]  # NO_CARD past its end
    stock_size: Byte
    alike_from: Byte  # once this many cards are drawn, the order of the piles does not matter
    deals_rows: Flag
    in_suit: Flag
    moves_runs: Flag
    shifts_runs: Flag  # whether moving one a card at a time, through the spaces, is one move
    take_back: Flag
    holds: Flag  # whether a card taken back is held


@compiled
def scramble(value: int) -> int:
    """A hash mixer. Keys are summed, so it must be far from linear: hence two multiplications."""
    value *= _ODD
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * _ODD
    return value ^ (value >> 32 & 0xFFFFFFFF)


@compiled
def stack(setup: Setup, cells: Cells, below: int, card: int, turned_down: bool) -> int:
    """A new cell, for a card laid on another. `turned_down` says if that other is face down."""
    index = setup.cells_used
    setup.cells_used += 1
    cell, base = cells[index], cells[below]
    builds = (setup.builders[base.card] >> card & 1) & (not turned_down)
    cell.key = scramble(base.key + card + CARD_CODES * turned_down)
    cell.unbuilt_key = base.unbuilt_key if builds or below == EMPTY else cell.key
    cell.cards = base.cards | 1 << card
    cell.in_run = base.in_run * builds | 1 << card
    cell.below = below
    cell.card = card
    cell.height = base.height + 1
    cell.down = base.height if turned_down else base.down
    cell.run = base.run * builds + 1
    return index


@compiled
def key_of(setup: Setup, cells: Cells, position: Position) -> int:
    """A hash of the position, not zero even when won. What is home follows from the rest."""
    key = scramble(cells[position.tops[WASTE]].key + position.held * _ODD - position.drawn - 1)
    if position.drawn >= setup.alike_from:
        for pile in range(PILES):
            key += cells[position.tops[pile]].key
    else:
        for pile in range(PILES):
            key += cells[position.tops[pile]].key * (2 * pile + 1)
    return key


@compiled
def is_won(position: Position) -> bool:
    return position.twice == PACK


def set_up(layout: Layout, cells: Cells) -> tuple[Setup, Position]:
    """The set-up and its first position, whose piles take the first of the cells."""
    setup, position = copy(_rules_alone(layout.rules)), record(Position)
    groups = (*layout.piles, layout.waste, layout.stock, layout.home, layout.held)
    cards = np.array([CODES[name] for names in groups for name in names], np.int64)
    ends = np.array([0, *accumulate(map(len, groups))])
    _lay_out(setup, cells, position, cards, ends, np.array([*layout.down, 0]))
    return setup, position


@entry_point
def _lay_out(
    setup: Setup,
    cells: Cells,
    position: Position,
    cards: Array[int],
    ends: Array[int],
    down: Array[int],
) -> None:
    """`cards` has each pile, the waste, the stock, those home and those held, between `ends`."""
    for place in range(WASTE + 1):
        for height in range(ends[place + 1] - ends[place]):
            card, on_face_down = cards[ends[place] + height], 0 < height <= down[place]
            position.tops[place] = stack(setup, cells, position.tops[place], card, on_face_down)
    stock, home, held = ends[WASTE + 1], ends[WASTE + 2], ends[WASTE + 3]
    for index in range(stock, home):
        setup.stock[index - stock] = cards[index]
    setup.stock_size = home - stock
    # A row is dealt to the piles in order, so until the last one each pile is distinct.
    setup.alike_from = setup.stock_size * setup.deals_rows
    for index in range(home, held):
        position.twice |= position.once & 1 << cards[index]
        position.once |= 1 << cards[index]
    for index in range(held, len(cards)):
        position.held |= setup.holds << cards[index]


@cache
def _rules_alone(rules: Rules) -> Setup:
    setup = record(Setup)
    setup.builders, setup.waits_for = _tables(rules)
    setup.fillers = KINGS if rules.kings_only else PACK
    setup.cells_used = EMPTY + 1
    setup.deals_rows = rules.deals_rows
    setup.in_suit = rules.builds_in_suit
    setup.moves_runs = rules.moves_runs
    setup.take_back = rules.take_back
    setup.holds = rules.auto_home != "off"
    return setup


def _tables(rules: Rules) -> tuple[Array[int], Array[int]]:
    """`Setup.builders` and `Setup.waits_for`.

    With auto home off, sending a card home unasked is the solver's own pruning. It waits until no
    card could ever be put on it, and until both its foundations are ready, so that it takes no
    place that its twin might need. Then delete it, and all it waited for, from any winning line:
    what is left is still legal and still wins. With take-back, a card at home might yet come down
    to be a base for another, so the card also waits for whatever those cards wait for. In alternate
    colours that is just what the `safe` setting does.
    """
    builders, waits_for = np.zeros((2, CARD_CODES), np.int64)
    for card in sorted(NAMES, key=lambda card: card & RANK_BITS):
        lower = [other for other in NAMES if other & RANK_BITS == (card & RANK_BITS) - 1]
        in_suit = [other for other in lower if other // LANE == card // LANE]
        opposite = [other for other in lower if is_red(other) != is_red(card)]
        fitting = in_suit if rules.builds_in_suit else opposite
        builders[card] = card_set(fitting)
        if rules.auto_home == "always":
            continue
        for other in in_suit + (opposite if rules.auto_home == "safe" else fitting):
            waits_for[card] |= 1 << other
            if rules.take_back or rules.auto_home == "safe":
                waits_for[card] |= waits_for[other]
    return builders, waits_for
