"""Spelling out a line: the search records only the moves it chose, and a shifted run as one."""

from collections.abc import Sequence

import numpy as np

from solver.cards import KING, RANK_BITS
from solver.compiled import Array, Long, compiled, count_bits, entry_point, lowest_bit, records
from solver.two_pack.layout import PILES, Layout
from solver.two_pack.moves import MAX_NEW_CELLS, NO_MOVE, automatic_move, move_of, parts_of, play
from solver.two_pack.position import ALL_CARDS, EMPTY, Cell, Cells, Position, Setup, set_up


class Shift:
    """Part of a run, which is still to be moved a card at a time."""

    rank: Long  # of its highest card
    size: Long
    source: Long
    target: Long
    spaces: Long  # the set of piles that it may pass through


def spell_out(layout: Layout, chosen: Sequence[int]) -> list[int]:
    """The moves that a player would make, each followed by the automatic ones that it sets off."""
    cells = records(Cell, MAX_NEW_CELLS * (len(chosen) + 2))
    setup, position = set_up(layout, cells)
    line = np.zeros(MAX_NEW_CELLS * (len(chosen) + 1) + ALL_CARDS, np.int64)
    shifts = records(Shift, 2 * KING)
    length = _spell_out(setup, cells, position, np.array(chosen, np.int64), shifts, line)
    return [int(move) for move in line[:length]]


@entry_point
def _spell_out(
    setup: Setup,
    cells: Cells,
    position: Position,
    chosen: Array[int],
    shifts: Array[Shift],
    line: Array[int],
) -> int:
    length = 0
    for index in range(len(chosen)):
        card, source, target = parts_of(chosen[index])
        if setup.moves_runs or source >= PILES or target >= PILES:
            length = _make(setup, cells, position, chosen[index], line, length)
            continue
        spaces = 0
        for pile in range(PILES):
            spaces |= (position.tops[pile] == EMPTY and pile != target) << pile
        size = (card & RANK_BITS) - (cells[position.tops[source]].card & RANK_BITS) + 1
        _set(shifts[0], card & RANK_BITS, size, source, target, spaces)
        length = _shift(setup, cells, position, shifts, line, length)
    return length


@compiled
def _shift(
    setup: Setup,
    cells: Cells,
    position: Position,
    shifts: Array[Shift],
    line: Array[int],
    length: int,
) -> int:
    """Parks the top of the run in a space, moves the rest, and then moves the top after it."""
    waiting = 1
    while waiting:
        waiting -= 1
        shift = shifts[waiting]
        rank, size, source, target = shift.rank, shift.size, shift.source, shift.target
        if size == 1:
            card = cells[position.tops[source]].card
            if card & RANK_BITS == rank:  # or else it has gone home by itself meanwhile
                length = _make(setup, cells, position, move_of(card, source, target), line, length)
            continue
        space, others = lowest_bit(shift.spaces), shift.spaces & (shift.spaces - 1)
        rest = min(size - 1, 1 << count_bits(others))
        _set(shifts[waiting], rank - rest, size - rest, space, target, others)
        _set(shifts[waiting + 1], rank, rest, source, target, others)
        _set(shifts[waiting + 2], rank - rest, size - rest, source, space, others)
        waiting += 3
    return length


@compiled
def _set(shift: Shift, rank: int, size: int, source: int, target: int, spaces: int) -> None:
    shift.rank, shift.size, shift.spaces = rank, size, spaces
    shift.source, shift.target = source, target


@compiled
def _make(
    setup: Setup, cells: Cells, position: Position, move: int, line: Array[int], length: int
) -> int:
    while move != NO_MOVE:
        play(setup, cells, position, move)
        line[length] = move
        length += 1
        move = automatic_move(setup, cells, position)
    return length
