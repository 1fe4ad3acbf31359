"""Spelling out a line: the search records only the moves it chose."""

from collections.abc import Sequence

import numpy as np

from solver.compiled import Array, entry_point, records
from solver.two_pack.layout import Layout
from solver.two_pack.moves import MAX_NEW_CELLS, NO_MOVE, automatic_move, play
from solver.two_pack.position import ALL_CARDS, Cell, Cells, Position, Setup, set_up


def spell_out(layout: Layout, chosen: Sequence[int]) -> list[int]:
    """The chosen moves, each followed by the automatic moves that it sets off."""
    cells = records(Cell, MAX_NEW_CELLS * (len(chosen) + 2))
    setup, position = set_up(layout, cells)
    line = np.zeros(2 * len(chosen) + ALL_CARDS, np.int64)
    length = _spell_out(setup, cells, position, np.array(chosen, np.int64), line)
    return [int(move) for move in line[:length]]


@entry_point
def _spell_out(
    setup: Setup, cells: Cells, position: Position, chosen: Array[int], line: Array[int]
) -> int:
    length = 0
    for index in range(len(chosen)):
        move = chosen[index]
        while move != NO_MOVE:
            play(setup, cells, position, move)
            line[length] = move
            length += 1
            move = automatic_move(setup, cells, position)
    return length
