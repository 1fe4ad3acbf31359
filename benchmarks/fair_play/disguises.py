"""Ways to make a winning line look like another, while it still wins."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate

from games import rules
from games.rules import FOUNDATIONS, PILES, Line, Move, Position, apply


def put_off(start: Position, line: Line, chance: random.Random) -> Line:
    """With each move home made as late as it can be."""
    moves, positions = list(line), _positions(start, line)
    for index in reversed(range(len(moves))):
        if moves[index].target in FOUNDATIONS:
            while index + 1 < len(moves) and _swap(moves, positions, index):
                index += 1
    return tuple(moves)


def reordered(start: Position, line: Line, chance: random.Random) -> Line:
    """With each move carried forward or back, past draws too, as far as it will go."""
    moves, positions = list(line), _positions(start, line)
    for index in chance.sample(range(len(moves)), len(moves)):
        way = chance.choice([-1, 1])
        index -= way < 0
        while 0 <= index < len(moves) - 1 and _swap(moves, positions, index):
            index += way
    return tuple(moves)


def padded(start: Position, line: Line, chance: random.Random) -> Line:
    """With a card sent to another pile and back, before a third of the moves that allow it."""
    moves: list[Move] = []
    for position, move in zip(_positions(start, line), line, strict=False):
        if chance.random() < 1 / 3:
            outings = [each for each in rules.legal_moves(position) if each.source in PILES]
            pairs = [(each, Move(each.target, each.source, each.size)) for each in outings]
            idle = [pair for pair in pairs if _after(position, pair) == position]
            moves += chance.choice(idle) if idle else ()
        moves.append(move)
    return tuple(moves)


def all_three(start: Position, line: Line, chance: random.Random) -> Line:
    for disguise in (reordered, put_off, padded):
        line = disguise(start, line, chance)
    return line


def trimmed(start: Position, line: Line, chance: random.Random) -> Line:
    """With detours cut, so that two moves of a card become one or none, and then all three."""
    index, positions = 0, _positions(start, line)
    while index < len(line):
        if shorter := next(_short_cuts(line, positions, index), None):
            line, positions = shorter, _positions(start, shorter)
        else:
            index += 1
    return all_three(start, line, chance)


def _short_cuts(line: Line, positions: list[Position], index: int) -> Iterator[Line]:
    source, rest, size = line[index]
    onward = [at for at in range(index + 1, len(line)) if line[at].source == rest]
    for at in onward[:3] if rest in PILES else ():
        direct = () if source == line[at].target else (Move(source, line[at].target, size),)
        between = line[index + 1 : at]
        for way in (direct + between, between + direct):
            if _after(positions[index], way) == positions[at + 1]:
                yield line[:index] + way + line[at + 1 :]


def _positions(start: Position, line: Line) -> list[Position]:
    return list(accumulate(line, apply, initial=start))


def _swap(moves: list[Move], positions: list[Position], index: int) -> bool:
    """Swaps a move with the next, if that leads to the same position."""
    first, second = moves[index : index + 2]
    if _after(positions[index], (second, first)) != positions[index + 2]:
        return False
    moves[index : index + 2] = second, first
    positions[index + 1] = apply(positions[index], second)
    return True


def _after(position: Position, moves: Sequence[Move]) -> Position | None:
    try:
        return rules.replay(position, moves)
    except rules.IllegalMove:
        return None
