"""The bridge to the player that never peeks: how hard a deal is, and what to try without a proof.

It loads Numba, so web processes leave it alone. `docs/difficulty.md` explains the grades.
"""

from typing import NamedTuple

from games.rules import VARIANTS, AutoHome, Line, Move, Position, deal, play_aids, replay
from games.solving import to_layout, to_line
from solver.fair.player import Player
from solver.lines import spell_out

TRIES = 16
# How many of the tries are won on a deal of each grade.
WINS = {"easy": range(12, 17), "medium": range(6, 12), "hard": range(3, 6), "expert": range(1, 3)}


class Grade(NamedTuple):
    difficulty: str
    line: Line  # the shortest of the player's wins, automatic moves and all


def grade(start: Position, wanted: str | None = None) -> Grade | None:
    """Grades a deal by how often the player wins it. None if it never does.

    With `wanted`, gives up with None once that grade is out of reach.
    """
    auto_home = start.variant.auto_home
    settled, opening = play_aids(start, auto_home)
    layout = to_layout(settled, auto_home)
    player = Player(layout.rules)
    wins = []
    for tried in range(TRIES):
        if wanted and not _is_in_reach(wanted, len(wins), tried):
            return None
        if (chosen := player.win(layout, whim=tried)) is not None:
            wins.append(spell_out(layout, chosen))
    if not wins:
        return None
    line = opening + to_line(settled, min(wins, key=len))
    if not replay(start, line).is_won:
        raise AssertionError("The player's line does not win.")
    return Grade(next(name for name, counts in WINS.items() if len(wins) in counts), line)


def best_guess(position: Position, auto_home: AutoHome) -> Move | None:
    """The player's next move, chosen without a look at any hidden card. None if it would resign."""
    layout = to_layout(position, auto_home)
    move = Player(layout.rules).guess(layout)
    return to_line(position, [move])[0] if move else None


def warm_up() -> None:
    """Compiles the player, or loads it from the cache."""
    best_guess(deal(VARIANTS["deauville"], "2"), AutoHome.OFF)


def _is_in_reach(wanted: str, wins: int, tried: int) -> bool:
    return wins < WINS[wanted].stop and wins + TRIES - tried >= WINS[wanted].start
