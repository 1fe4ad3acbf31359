"""Games that went wrong, which are the ones that players ask the solver about."""

from games.engine import grading
from games.rules import AutoHome, Line, Position, play_aids, replay


def losing_line(start: Position, auto_home: AutoHome) -> Line:
    """The casual level's game, or no moves if it wins."""
    line = grading.play(start, "casual", auto_home=auto_home)
    return () if replay(start, line).is_won else line


def part_way(start: Position, auto_home: AutoHome, share: float) -> Position:
    """That far through the casual level's game. The start itself, if that game is won."""
    line = losing_line(start, auto_home)
    return play_aids(replay(start, line[: int(share * len(line))]), auto_home)[0]
