"""Spelling out a line: the search records only the moves it chose."""

from collections.abc import Sequence

import numpy as np

from solver.compiled import Array, entry_point, records
from solver.two_pack.layout import Layout
from solver.two_pack.moves import MAX_NEW_CELLS, NO_MOVE, automatic_move, play
from solver.two_pack.position import ALL_CARDS, Board, Cell, Cells, Game, set_up


def spell_out(layout: Layout, chosen: Sequence[int]) -> list[int]:
    """The chosen moves, each followed by the automatic moves that it sets off."""
    cells = records(Cell, MAX_NEW_CELLS * (len(chosen) + 2))
    game, board = set_up(layout, cells)
    line = np.zeros(2 * len(chosen) + ALL_CARDS, np.int64)
    length = _spell_out(game, cells, board, np.array(chosen, np.int64), line)
    return [int(move) for move in line[:length]]


@entry_point
def _spell_out(game: Game, cells: Cells, board: Board, chosen: Array[int], line: Array[int]) -> int:
    length = 0
    for index in range(len(chosen)):
        move = chosen[index]
        while move != NO_MOVE:
            play(game, cells, board, move)
            line[length] = move
            length += 1
            move = automatic_move(game, cells, board)
    return length
