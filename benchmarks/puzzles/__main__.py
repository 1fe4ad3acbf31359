"""Cuts puzzles as a worker does, and then lets simulated newcomers loose on their ratings.

Run it with `python -m benchmarks.puzzles`.
"""

import argparse
import os
import random
from collections import Counter
from itertools import count
from statistics import correlation, fmean, median, quantiles
from time import process_time

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from benchmarks.puzzles.newcomers import ratings_of  # noqa: E402
from games.engine import grading  # noqa: E402
from games.puzzles import cutting, supply  # noqa: E402
from games.puzzles.search import next_move  # noqa: E402

PLAYERS, POOL = 2000, 2000
WEAKEST, STRONGEST = 800, 2400


def cut_some(wanted: int) -> list[cutting.Cut]:
    grading.warm_up()
    random.seed(1)
    cuts: list[cutting.Cut] = []
    began, longest = process_time(), 0.0
    for games in count(1):
        started = process_time()
        cuts += filter(None, [cutting.cut(supply.choose_variant(), f"benchmark-{games}")])
        longest = max(longest, process_time() - started)
        if len(cuts) == wanted:
            break
    each = (process_time() - began) / wanted
    print(f"{wanted} puzzles from {games} games: {each:.1f} s each, longest game {longest:.1f} s")
    print("variants:", dict(Counter(cut.position.variant.key for cut in cuts).most_common()))
    print("moves:", dict(sorted(Counter(cut.goal.moves for cut in cuts).items())))
    print("ideas:", dict(Counter(str(idea) for cut in cuts for idea in cut.ideas).most_common()))
    print("ratings by tenths:", [round(at) for at in quantiles((c.rating for c in cuts), n=10)])
    return cuts


def time_hints(cuts: list[cutting.Cut]) -> None:
    times = []
    for cut in cuts:
        began = process_time()
        assert next_move(cut.position, cut.goal)
        times.append(1000 * (process_time() - began))
    print(f"a first hint: median {median(times):.0f} ms, longest {max(times):.0f} ms")


def simulate(first_ratings: list[float]) -> None:
    chance = random.Random(1)
    pool = chance.choices(first_ratings, k=POOL)
    truths = [chance.uniform(WEAKEST, STRONGEST) for _ in range(PLAYERS)]
    histories = [ratings_of(truth, pool, 40, chance) for truth in truths]
    for tried in (5, 10, 20, 40):
        ratings = [history[tried - 1] for history in histories]
        errors = [rating.value - truth for rating, truth in zip(ratings, truths, strict=True)]
        print(
            f"after {tried}: median error {median(map(abs, errors)):.0f},",
            f"within 200 {fmean(abs(error) < 200 for error in errors):.0%},",
            f"bias {fmean(errors):+.0f},",
            f"correlation {correlation([rating.value for rating in ratings], truths):.2f}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200)
    cuts = cut_some(parser.parse_args().puzzles)
    time_hints(cuts)
    simulate([cut.rating for cut in cuts])


if __name__ == "__main__":
    main()
