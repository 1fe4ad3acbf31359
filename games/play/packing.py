"""A finished game's steps in about three bytes each. What is stored like this is read for ever.

Every move, time and setting of the aids is kept, and which steps share a mark. The marks' own text
and the commands' ids are not, but for the last id: only that command can still be sent again.
"""

from collections.abc import Sequence
from itertools import accumulate, islice, pairwise

from games import packed
from games.play.state import PlainStep
from games.rules import format_line, parse_line

# Each is stored as its index here, so more can only be added at the end.
_TYPES = ("move", "auto", "undo", "hint", "resign", "expire")
_AIDS = ("", "off", "safe", "always", "off complete", "safe complete", "always complete")
_NO_MARK, _NEW_MARK, _SAME_MARK = range(3)
# The low bits of a time are noise, and would spoil the compression of the rest.
_NOISE = 128


def pack(steps: Sequence[PlainStep]) -> bytes:
    """`steps` are all of a game's, in order."""
    lines = [parse_line(step.moves) for step in steps]
    pairs = list(pairwise([PlainStep(0, "", 0), *steps]))
    gaps = [step.elapsed_ms - before.elapsed_ms for before, step in pairs]
    return packed.pack_columns(
        [
            [_TYPES.index(step.type) for step in steps],
            [_AIDS.index(step.aids) for step in steps],
            [_kind_of_mark(before.mark, step.mark) for before, step in pairs],
            [len(line) for line in lines],
            [gap // _NOISE for gap in gaps],
            [gap % _NOISE for gap in gaps],
            steps[-1].command_id.encode(),
            *packed.columns_of([move for line in lines for move in line]),
        ]
    )


def unpack(data: bytes) -> list[PlainStep]:
    types, aids, marks, lengths, coarse, fine, last_id, *line = packed.unpack_columns(data)
    moves = iter(packed.line_of(*line))
    times = accumulate(_NOISE * high + low for high, low in zip(coarse, fine, strict=True))
    steps: list[PlainStep] = []
    for kind, aid, mark, length, elapsed_ms in zip(types, aids, marks, lengths, times, strict=True):
        version = len(steps) + 1
        text = steps[-1].mark if mark == _SAME_MARK else str(version) if mark == _NEW_MARK else ""
        made = format_line(islice(moves, length))
        steps.append(PlainStep(version, _TYPES[kind], elapsed_ms, made, _AIDS[aid], "", text))
    steps[-1] = steps[-1]._replace(command_id=bytes(last_id).decode())
    return steps


def _kind_of_mark(before: str, mark: str) -> int:
    return _NO_MARK if not mark else _SAME_MARK if mark == before else _NEW_MARK
