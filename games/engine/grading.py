"""The no-peek player's games, and from them a deal's difficulty and an unproved hint.

`docs/playing/rules.md` explains the grades.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from games.engine.families import NO_PEEK_PLAYERS, Judge, NoPeek
from games.rules import AutoHome, Line, Move, Position, apply, play_aids, replay

LEVELS = ("beginner", "casual", "steady", "strong", "best")
TRIES = 10
# How many of the tries are won on a deal of each grade.
WINS = {"easy": range(8, 11), "medium": range(5, 8), "hard": range(3, 5), "expert": range(1, 3)}
CASUAL_WINS = 3  # a deal is easy only if the casual level also wins this many of its tries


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
        if wanted and not _is_in_reach(wanted, len(wins), TRIES - tried):
            return None
    if not wins:
        return None
    shortest = min(wins, key=len)
    if not replay(start, shortest).is_won:
        raise AssertionError("The player's line does not win.")
    difficulty = next(name for name, counts in WINS.items() if len(wins) in counts)
    if difficulty == "easy" and sum(map(bool, tries(start, "casual"))) < CASUAL_WINS:
        difficulty = "medium"
    return Grade(difficulty, shortest) if wanted in (None, "", difficulty) else None


def _is_in_reach(difficulty: str, wins: int, tries_left: int) -> bool:
    most = TRIES if difficulty == "medium" else WINS[difficulty][-1]
    return WINS[difficulty].start - tries_left <= wins <= most


def tries(start: Position, level: str = "strong") -> Iterator[Line | None]:
    """The winning line of each try, or None for a loss. The first has no noise in its judgement."""
    for seed in range(TRIES if start.variant.no_peek_player else 0):
        line = play(start, level, seed)
        yield line if reduce(apply, line, start).is_won else None


def play(
    start: Position,
    level: str,
    seed: int = 0,
    auto_home: AutoHome | None = None,
    saves_moves: bool = False,
) -> Line:
    """A game at one of the levels, until it is won or given up. Each seed plays its own."""
    auto_home = auto_home or start.variant.auto_home
    settled, opening = play_aids(start, auto_home)
    return opening + _player_of(start).play(settled, auto_home, level, seed, saves_moves)


def judge_of(position: Position, auto_home: AutoHome, as_a_bot: bool = False) -> Judge:
    return _player_of(position).judge(position, auto_home, as_a_bot)


def judges_game(start: Position) -> Line:
    """The judge's own game, until it is won or given up."""
    judge, position = judge_of(start, start.variant.auto_home), start
    line: Line = ()
    while not position.is_won and (moves := judge.choose(position, with_care=True)):
        line += moves
        position = reduce(apply, moves, position)
    return line


def best_guess(position: Position, auto_home: AutoHome) -> Move | None:
    """The player's next move, chosen without a look at any hidden card. None if it would resign."""
    if position.variant.no_peek_player is None:
        return None
    return _player_of(position).guess(position, auto_home)


def _player_of(position: Position) -> NoPeek:
    assert position.variant.no_peek_player
    return NO_PEEK_PLAYERS[position.variant.no_peek_player.family]


def warm_up() -> None:
    """Compiles the players, or loads them from the cache."""
    for player in NO_PEEK_PLAYERS.values():
        player.warm_up_player()
