"""Both kinds of error of the fair-play checks, on simulated players.

    python -m benchmarks.fair_play [--variant V] [--first-seed N] [--deals N] [--field N]

Each deal gets hints and a field of honest players, one after another, and then the cheats. The same
players meet every deal, so that their foresight adds up as it would over as many days.
"""

import argparse
import os
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from itertools import count, islice

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from benchmarks.fair_play import cheats, honest, tables  # noqa: E402
from benchmarks.fair_play.daily import Checked, Daily  # noqa: E402
from benchmarks.fair_play.hands import HONEST_HANDS  # noqa: E402
from games.deals.proving import line_for_hints  # noqa: E402
from games.engine import grading  # noqa: E402
from games.models import Deal  # noqa: E402
from games.rules import VARIANTS, Line, apply, deal  # noqa: E402


def dailies(key: str, first_seed: int) -> Iterator[tuple[str, str, Line]]:
    """Deals that could be dailies, each with the line that its hints would start from."""
    for seed in map(str, count(first_seed)):
        start = deal(VARIANTS[key], seed)
        if not start.variant.is_graded:
            line = cheats.solved(start, positions=0)
        else:
            line = line_for_hints(start, grade) if (grade := grading.grade(start)) else ()
        if line:
            yield key, seed, line


def play_a_day(day: tuple[str, str, Line], field: int) -> tables.Day:
    key, seed, hint_line = day
    daily = Daily(Deal(variant=key, seed=seed), random.Random(f"{key} {seed}"))
    start, chance = daily.deal.start, daily.chance
    sources = {"the first hint's line": hint_line}
    daily.hint(hint_line)
    for length in (150, 90, 30):
        opening = honest.line_from(start, "steady", chance)[: length * start.variant.packs // 2]
        if rest := cheats.solved(reduce(apply, opening, start), positions=0):
            daily.hint(opening + rest, len(opening))
            sources["a later hint's line"] = opening + rest
    # Where players are much alike, hints from positions that they too will reach are the danger.
    for habit in (honest.BY_RULE_OF_THUMB, honest.FEW_MOVES) * 15 * start.variant.redeals:
        line = honest.line_from(start, habit, chance)
        opening = line[: chance.randrange(len(line))]
        if rest := cheats.solved(reduce(apply, opening, start), positions=0):
            daily.hint(opening + rest, len(opening))

    players: list[tuple[str, Checked]] = []
    for number in range(field):
        undoes, style = divmod(number % (2 * len(honest.STYLES)), len(honest.STYLES))
        name = list(honest.STYLES)[style]
        steps = honest.play(start, name, chance, bool(undoes))
        found = daily.check(steps, HONEST_HANDS[number % 3], keep=True, foresees=True)
        players.append((name + ", with undo" * undoes, found))
        if found.is_won and all(steps):
            sources["another account's win"] = tuple(filter(None, steps))
    return tables.Day(key, players, dict([*cheats.copies(daily, sources), *cheats.solvers(daily)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="all, if left out")
    parser.add_argument("--first-seed", type=int, default=1001)
    parser.add_argument("--deals", type=int, default=40, help="of each graded game")
    parser.add_argument("--face-up-deals", type=int, default=12, help="of each of the others")
    parser.add_argument("--field", type=int, default=70, help="honest players on each deal")
    options = parser.parse_args()

    days = (
        day
        for key in options.variant or VARIANTS
        for day in islice(
            dailies(key, options.first_seed),
            options.deals if VARIANTS[key].is_graded else options.face_up_deals,
        )
    )
    with ProcessPoolExecutor() as pool:
        tables.report(list(pool.map(partial(play_a_day, field=options.field), days)))


if __name__ == "__main__":
    main()
