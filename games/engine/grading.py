"""The bridge to the player that never peeks: how hard a deal is, and what to try without a proof.

It loads Numba, so web processes leave it alone. `docs/difficulty.md` explains the grades.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.solving import to_layout, to_line
from games.rules import VARIANTS, AutoHome, Line, Move, Position, deal, play_aids, replay
from solver.two_pack.lines import spell_out
from solver.two_pack.no_peek.player import NoPeekPlayer

TRIES = 10
# How many of the tries are won on a deal of each grade.
WINS = {"easy": range(8, 11), "medium": range(5, 8), "hard": range(3, 5), "expert": range(1, 3)}


class Grade(NamedTuple):
    difficulty: str
    line: Line  # the shortest of the player's wins, automatic moves and all


def grade(start: Position, wanted: str | None = None) -> Grade | None:
    """Grades a deal by how often the player wins it. None if it never does.

    With `wanted`, gives up with None as soon as that grade is out of reach.
    """
    wins = []
    for tried, line in enumerate(tries(start), 1):
        if line is not None:
            wins.append(line)
        if wanted and not WINS[wanted].start - (TRIES - tried) <= len(wins) < WINS[wanted].stop:
            return None
    if not wins:
        return None
    shortest = min(wins, key=len)
    if not replay(start, shortest).is_won:
        raise AssertionError("The player's line does not win.")
    return Grade(next(name for name, counts in WINS.items() if len(wins) in counts), shortest)


def tries(start: Position) -> Iterator[Line | None]:
    """The winning line of each try, or None for a loss. The first is the player at its best."""
    auto_home = start.variant.auto_home
    settled, opening = play_aids(start, auto_home)
    layout = to_layout(settled, auto_home)
    player = NoPeekPlayer(layout.rules)
    for noise_seed in range(TRIES):
        chosen = player.win(layout, noise_seed)
        yield None if chosen is None else opening + to_line(settled, spell_out(layout, chosen))


def best_guess(position: Position, auto_home: AutoHome) -> Move | None:
    """The player's next move, chosen without a look at any hidden card. None if it would resign."""
    layout = to_layout(position, auto_home)
    move = NoPeekPlayer(layout.rules).guess(layout)
    return to_line(position, [move])[0] if move else None


def warm_up() -> None:
    """Compiles the player, or loads it from the cache."""
    best_guess(deal(VARIANTS["deauville"], "2"), AutoHome.OFF)
