"""A plain depth-first search with a table of positions seen, to set beside the beam.

It has the same positions and moves. It tries moves home first, draws last, and scores nothing.
"""

from time import monotonic
from typing import NamedTuple

from solver.compiled import Array, Long, compiled, entry_point, integers, record, records
from solver.two_pack.layout import HOME, Layout
from solver.two_pack.moves import DRAW, MAX_MOVES, MAX_NEW_CELLS, list_moves, parts_of, play, settle
from solver.two_pack.position import NEVER, Cell, Cells, Position, Setup, is_won, key_of, set_up
from solver.verdict import Verdict

MAX_DEPTH = 1 << 18
SLICE = 10_000
PAUSED, WON, ENDED = range(3)


class Frame:
    move: Long  # that led here
    first: Long  # where its untried moves start
    cells_used: Long


class Descent:
    depth: Long
    untried: Long
    positions: Long
    cut: Long


class Stacks(NamedTuple):
    cells: Cells
    positions: Array[Position]
    frames: Array[Frame]
    untried: Array[int]
    moves: Array[int]
    seen: Array[int]


def depth_first(
    layout: Layout,
    seconds: float,
    seen: Array[int],
    sends_home: bool = True,
    piles_alike: bool = True,
) -> tuple[Verdict, list[int], int]:
    """The verdict, the moves chosen and the positions seen. Either pruning rule can be left out.

    `seen` is an empty table, whose size is a power of two. The search stops when it is half full.
    """
    positions = len(seen) // 2
    deadline, depth = monotonic() + seconds, min(positions, MAX_DEPTH)
    stacks = Stacks(
        records(Cell, 2 * depth + 3 * MAX_NEW_CELLS),
        records(Position, depth + 2),
        records(Frame, depth + 2),
        integers(16 * depth + MAX_MOVES),
        integers(MAX_MOVES),
        seen,
    )
    setup, stacks.positions[0] = set_up(layout, stacks.cells)
    if not sends_home:
        for card in range(len(setup.waits_for)):
            setup.waits_for[card] = -1
    if not piles_alike:
        setup.alike_from = NEVER
    descent, state = record(Descent), PAUSED
    while state == PAUSED and descent.positions < positions and monotonic() < deadline:
        state = _descend(descent, setup, stacks, min(descent.positions + SLICE, positions))
    if state == WON:
        moves = [int(stacks.frames[index + 1].move) for index in range(descent.depth)]
        return Verdict.WINNABLE, moves, int(descent.positions)
    is_complete = state == ENDED and not descent.cut
    return Verdict.UNWINNABLE if is_complete else Verdict.UNKNOWN, [], int(descent.positions)


@entry_point
def _descend(descent: Descent, setup: Setup, stacks: Stacks, pause_at: int) -> int:
    positions, frames = stacks.positions, stacks.frames
    if descent.positions == 0:
        _enter(descent, setup, stacks)
    while descent.positions < pause_at:
        depth = descent.depth
        if is_won(positions[depth]):
            return WON
        if descent.untried == frames[depth].first:
            if depth == 0:
                return ENDED
            descent.depth -= 1
            continue
        descent.untried -= 1
        move = frames[depth + 1].move = stacks.untried[descent.untried]
        positions[depth + 1] = positions[depth]
        setup.cells_used = frames[depth].cells_used
        play(setup, stacks.cells, positions[depth + 1], move)
        settle(setup, stacks.cells, positions[depth + 1])
        if _is_new(stacks.seen, key_of(setup, stacks.cells, positions[depth + 1])):
            descent.depth += 1
            _enter(descent, setup, stacks)
    return PAUSED


@compiled
def _enter(descent: Descent, setup: Setup, stacks: Stacks) -> None:
    """Stacks the moves of the deepest position, the one to try first on top."""
    frame, position = stacks.frames[descent.depth], stacks.positions[descent.depth]
    frame.first, frame.cells_used = descent.untried, setup.cells_used
    descent.positions += 1
    if (
        descent.depth + 2 == len(stacks.frames)
        or descent.untried + MAX_MOVES > len(stacks.untried)
        or setup.cells_used + MAX_NEW_CELLS > len(stacks.cells)
    ):
        descent.cut += 1
        return
    stacks.untried[descent.untried] = DRAW
    descent.untried += position.drawn < setup.stock_size
    count = list_moves(setup, stacks.cells, position, stacks.moves)
    for homeward in (False, True):
        for index in range(count - 1, -1, -1):
            if (parts_of(stacks.moves[index])[2] == HOME) == homeward:
                stacks.untried[descent.untried] = stacks.moves[index]
                descent.untried += 1


@compiled
def _is_new(seen: Array[int], key: int) -> bool:
    slot = key >> 32 & (len(seen) - 1)
    while seen[slot] not in (0, key):
        slot = (slot + 1) & (len(seen) - 1)
    is_new = seen[slot] == 0
    seen[slot] = key
    return is_new
