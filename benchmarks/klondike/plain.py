"""A plain depth-first search of Klondike with a table of positions seen, to set beside the proof.

It has the same positions and moves. It tries roots first, then moves home, and take-backs last.
"""

from time import monotonic

from solver.compiled import Array, Long, compiled, entry_point, lowest_bit, record, records
from solver.klondike.cards import PACK
from solver.klondike.moves import (
    HOME,
    every_move,
    play,
    unwanted,
)
from solver.klondike.position import Layout, Position, Setup, prospect_key, set_up, slot_for
from solver.verdict import Verdict

MAX_DEPTH = 1 << 14
SLICE = 10_000
PAUSED, WON, ENDED = range(3)


class Frame:
    to_pile: Long  # the cards that have yet to be tried
    to_home: Long
    move: Long  # the one in hand


class Descent:
    depth: Long
    positions: Long  # one for every move made
    cut: Long
    sends_home: Long


def depth_first(
    layout: Layout, seconds: float, seen: Array[int], sends_home: bool = True
) -> tuple[Verdict, list[int], int]:
    """The verdict, the moves and the positions made. Without `sends_home` it prunes nothing.

    `seen` is an empty table, whose size is a power of two. The search stops before it can fill.
    """
    deadline, positions = monotonic() + seconds, len(seen) - 1
    path, frames = records(Position, MAX_DEPTH), records(Frame, MAX_DEPTH)
    setup, path[0] = set_up(layout)
    descent, state = record(Descent), PAUSED
    descent.sends_home = sends_home
    while state == PAUSED and descent.positions < positions and monotonic() < deadline:
        pause_at = min(descent.positions + SLICE, positions)
        state = _descend(descent, setup, path, frames, seen, pause_at)
    if state == WON:
        moves = [int(frames[index].move) for index in range(descent.depth)]
        return Verdict.WINNABLE, moves, int(descent.positions)
    is_complete = state == ENDED and not descent.cut
    return Verdict.UNWINNABLE if is_complete else Verdict.UNKNOWN, [], int(descent.positions)


@entry_point
def _descend(
    descent: Descent,
    setup: Setup,
    path: Array[Position],
    frames: Array[Frame],
    seen: Array[int],
    pause_at: int,
) -> int:
    if descent.positions == 0:
        _list_moves(descent, setup, path[0], frames[0])
    while descent.positions < pause_at:
        depth = descent.depth
        here, frame = path[depth], frames[depth]
        if here.home == PACK:
            return WON
        if not frame.to_pile | frame.to_home:
            if depth == 0:
                return ENDED
            descent.depth -= 1
            continue
        _take_next(here, frame)
        path[depth + 1] = here
        play(setup, path[depth + 1], frame.move)
        descent.positions += 1
        key = prospect_key(setup, path[depth + 1])
        slot = slot_for(seen, key)
        if depth + 2 == len(path):
            descent.cut += 1
        elif not seen[slot]:
            seen[slot] = key
            descent.depth += 1
            _list_moves(descent, setup, path[depth + 1], frames[depth + 1])
    return PAUSED


@compiled
def _list_moves(descent: Descent, setup: Setup, position: Position, frame: Frame) -> None:
    frame.to_pile, frame.to_home = every_move(setup, position)
    if descent.sends_home:
        spare = frame.to_home & unwanted(position.home) & (~position.talon | setup.at_hand)
        frame.to_pile &= ~(position.home & unwanted(position.home))
        if spare:
            frame.to_pile, frame.to_home = 0, spare & -spare


@compiled
def _take_next(position: Position, frame: Frame) -> None:
    if frame.to_home and not frame.to_pile & position.roots:
        frame.move = lowest_bit(frame.to_home) + HOME
        frame.to_home &= frame.to_home - 1
    else:
        cards = frame.to_pile & position.roots or frame.to_pile & position.talon or frame.to_pile
        frame.move = lowest_bit(cards)
        frame.to_pile ^= 1 << frame.move
