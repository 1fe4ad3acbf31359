"""Makes the files in `solver/two_pack/weights/`, or improves those that are there.

    python -m training.search deauville --learn 60 --evolve 120
    python -m training.search elba --auto-home always --like elba --learn 60 --evolve 120

First it learns the weights (see `training.weights`). Then it evolves the settings: each start is
solved twice, with them nudged at random one way and the opposite, and they move towards whichever
took fewer positions. Some starts are openings, and the rest come from games that went wrong. Every
deal is freshly shuffled, so no numbered deal is ever tuned on.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from itertools import count
from math import log
from multiprocessing.pool import Pool
from time import monotonic

import numpy as np

from games.engine import grading, solving
from games.engine.two_pack import to_layout
from games.rules import VARIANTS, AutoHome, Variant, deal, new_seed, variants_of
from solver.two_pack.search import search
from solver.two_pack.tuning import WEIGHTS, Settings, blend, load, save
from solver.verdict import Verdict
from training.losses import part_way
from training.weights import Floats, first_guess, learn

NUDGE = 0.35  # of each setting's logarithm
RATE = 0.006  # at first; it halves in ten generations
STARTS = 200  # in a generation
REPEATS = 4  # pairs of trials at a start
EASY = 4000  # added to every count of positions, since saving fewer than this is worth little
# These matter only over many passes, so tuning them on a small budget would be biased.
# Nor can a count of positions tune the last, as those of the easier game take longer.
FIXED = ("growth", "memory", "asking_after")


def evolve(
    variant: Variant,
    auto_home: AutoHome,
    settings: Settings,
    weights: Floats,
    budget: int,
    pool: Pool,
) -> Iterator[tuple[Settings, float]]:
    """Yields, after each generation, the new settings and the typical positions a start took."""
    logs = np.log(settings)
    for generation in count():
        trial = partial(try_nudges, variant, auto_home, logs, weights, budget)
        slopes, efforts = zip(*pool.map(trial, range(STARTS), 1), strict=True)
        logs = logs + RATE / (1 + generation / 10) * np.sum(slopes, axis=0)
        yield Settings(*np.exp(logs).tolist()), float(np.exp(np.mean(efforts)))


def try_nudges(
    variant: Variant, auto_home: AutoHome, logs: Floats, weights: Floats, budget: int, number: int
) -> tuple[Floats, float]:
    """Which way the settings should move for one fresh start, and the logarithm of its effort."""
    random = np.random.default_rng()
    start = deal(variant, new_seed())
    if number % 4:
        start = part_way(start, auto_home, random.uniform(0.3, 0.95))
    layout = to_layout(start, auto_home)

    def effort(trial: Floats) -> float:
        outcome = search(layout, budget, None, blend(Settings(*np.exp(trial).tolist()), weights))
        return log(EASY + (3 * budget if outcome.verdict is Verdict.UNKNOWN else outcome.positions))

    is_free = np.array([name not in FIXED for name in Settings._fields])
    slope, efforts = np.zeros(len(logs)), []
    for _ in range(REPEATS):
        nudge = random.choice([-1, 1], len(logs)) * is_free
        efforts += [effort(logs + NUDGE * nudge), effort(logs - NUDGE * nudge)]
        slope += nudge * (efforts[-1] - efforts[-2])
        if min(efforts) > log(EASY + budget) or max(efforts) < log(3 * EASY):
            break  # too hard or too easy to tell anything
    return slope, efforts[0]


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variant", choices=variants_of("two_pack"))
    parser.add_argument("--auto-home", type=AutoHome, default=AutoHome.OFF)
    parser.add_argument("--like", help="start from these files rather than the variant's own")
    parser.add_argument("--learn", type=float, default=0, help="seconds")
    parser.add_argument("--evolve", type=float, default=0, help="seconds")
    parser.add_argument("--budget", type=int, default=400_000, help="positions a start, to evolve")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    options = parser.parse_args()
    variant, auto_home = VARIANTS[options.variant], options.auto_home
    name = variant.key if auto_home is AutoHome.OFF else f"{variant.key}-{auto_home}"
    is_new = not (options.like or (WEIGHTS / f"{name}.json").exists())
    settings, weights = (Settings(), first_guess()) if is_new else load(options.like or name)
    save(name, settings, weights)

    solving.warm_up()  # compiles once for all the processes
    grading.warm_up()
    with Pool(options.jobs) as pool:
        rounds = learn(variant, auto_home, settings, weights, pool)
        stop = monotonic() + options.learn
        while monotonic() < stop:
            weights, won = next(rounds)
            save(name, settings, weights)
            print(f"{name}: the narrow beam won {won:.1%}", flush=True)

        generations = evolve(variant, auto_home, settings, weights, options.budget, pool)
        stop = monotonic() + options.evolve
        while monotonic() < stop:
            settings, positions = next(generations)
            save(name, settings, weights)
            print(f"{name}: a start typically took {positions:,.0f} positions", flush=True)


if __name__ == "__main__":
    main()
