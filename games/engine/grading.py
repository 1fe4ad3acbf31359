"""What the player that never peeks says: how hard a deal is, and what to try without a proof.

`docs/difficulty.md` explains the grades.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.families import NO_PEEK_PLAYERS
from games.rules import AutoHome, Line, Move, Position, play_aids, replay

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
    if name := start.variant.no_peek_player:
        auto_home = start.variant.auto_home
        settled, opening = play_aids(start, auto_home)
        for line in NO_PEEK_PLAYERS[name].tries(settled, auto_home, TRIES):
            yield None if line is None else opening + line


def best_guess(position: Position, auto_home: AutoHome) -> Move | None:
    """The player's next move, chosen without a look at any hidden card. None if it would resign."""
    name = position.variant.no_peek_player
    return NO_PEEK_PLAYERS[name].guess(position, auto_home) if name else None


def warm_up() -> None:
    """Compiles the players, or loads them from the cache."""
    for player in NO_PEEK_PLAYERS.values():
        player.warm_up_player()
