"""Whether the mistakes that an analysis shows are true, and how long their better lines are.

    python -m benchmarks.mistakes [--variant V] [--deals N] [--prefix P]

The three lower levels take the deals in turn. For each mistake of five points or more, the `strong`
level plays both lines out, on the same shuffles of the unseen cards.
"""

import argparse
from functools import reduce
from itertools import islice
from statistics import fmean, median, stdev
from time import process_time

from games.engine import grading, solving
from games.insight import skill
from games.insight.play_outs import shuffles
from games.insight.stretches import Play, turns_of, up_to_a_card
from games.rules import VARIANTS, Position, Variant, apply, deal, parse_move

LEVELS = ("casual", "steady", "beginner")
LARGE = 0.05
# Shuffles are added in batches, until one line is ahead by so many standard errors.
BATCH, MOST_SHUFFLES, CLEAR = 50, 400, 2.5


def report(variant: Variant, seeds: list[str]) -> None:
    seconds, lengths, costs, gains = [], [], [], []
    for number, seed in enumerate(seeds):
        start = deal(variant, seed)
        turns = turns_of(start, grading.play(start, LEVELS[number % len(LEVELS)], seed=1))
        began = process_time()
        mistakes = skill.analyse(turns)["mistakes"]
        seconds.append(process_time() - began)
        for mistake in mistakes:
            position = turns[mistake["version"]].position
            better, played = (
                up_to_a_card(position, tuple(map(parse_move, line)))
                for line in (mistake["better"], mistake["played"])
            )
            lengths.append(better.length)
            if mistake["cost"] >= LARGE:
                costs.append(mistake["cost"])
                gains.append(_gain(better, played))
    print(
        f"{variant.name}: {len(lengths)} mistakes, with a median line of {median(lengths)} moves. "
        f"Of {len(gains)} large ones, {sum(gain > 0 for gain in gains)} win more, by a mean of "
        f"{fmean(gains):.1%} against a stated {fmean(costs):.1%}. "
        f"An analysis takes a median of {median(seconds):.2f} s, and {max(seconds):.2f} s at most.",
        flush=True,
    )


def _gain(better: Play, played: Play) -> float:
    gains: list[int] = []
    starts = shuffles(better.start, seed=1)  # not those that the analysis saw
    while len(gains) < MOST_SHUFFLES:
        gains += [_wins(each, better) - _wins(each, played) for each in islice(starts, BATCH)]
        if abs(fmean(gains)) > CLEAR * stdev(gains) / len(gains) ** 0.5:
            break
    return fmean(gains)


def _wins(start: Position, play: Play) -> bool:
    position = reduce(apply, play.moves, start)
    return reduce(apply, grading.play(position, "strong"), position).is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="all, if left out")
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--prefix", default="")
    given = parser.parse_args()
    grading.warm_up()
    solving.warm_up()
    for key in given.variant or VARIANTS:
        report(VARIANTS[key], [f"{given.prefix}{n}" for n in range(1, given.deals + 1)])


if __name__ == "__main__":
    main()
