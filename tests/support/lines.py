"""Games played by our own programs, honestly and not."""

from functools import cache
from itertools import count

from games import rules
from games.engine import grading, solving


def start_of(variant, seed):
    return rules.deal(rules.VARIANTS[variant], seed)


@cache
def solvers_win(variant, seed):
    start = start_of(variant, seed)
    aids = {"auto_home": start.variant.auto_home}
    line = solving.solve(start, positions=500_000, **aids).line
    return line and solving.shorten(start, line, positions=100_000, **aids)


def honest_wins(variant, seed, level="strong"):
    """Each by a player with misjudgements of its own, and none of them the checks' own panel's."""
    start = start_of(variant, seed)
    lines = (grading.play(start, level, noise) for noise in range(1000, 1100))
    return (line for line in lines if rules.replay(start, line).is_won)


@cache
def easy_seed(variant):
    """A deal that sound play mostly wins."""
    return next(
        seed for seed in map(str, count(1)) if grading.grade(start_of(variant, seed), "easy")
    )


def words(line):
    return list(map(str, line))
