"""Klondike deals decided in a given time, by the proof and by plain depth-first search, in one run.

    python -m benchmarks.klondike.speed [--deals N]

Each deal gets one core and two seconds. The time is that of the search, before the rules replay
its line.
"""

from argparse import ArgumentParser
from time import perf_counter
from typing import NamedTuple

import numpy as np

from benchmarks.klondike.plain import depth_first
from games.engine.klondike.lines import spelt_out, to_layout
from games.rules import AutoHome, Position, deal, replay, variants_of
from solver.klondike.search import decide
from solver.verdict import Verdict

LIMITS = (0.1, 2.0)  # seconds
PLAIN_TABLE = 1 << 26  # entries
PROOF, PLAIN = "The proof", "Depth-first"


class Attempt(NamedTuple):
    verdict: Verdict
    positions: int
    seconds: float

    def is_decided_in(self, seconds: float) -> bool:
        return self.verdict is not Verdict.UNKNOWN and self.seconds <= seconds


def attempt(start: Position, method: str) -> Attempt:
    # Written to now, so that its pages are mapped before the clock starts.
    table = np.full(PLAIN_TABLE if method == PLAIN else 0, 0, np.int64)
    layout, started = to_layout(start, AutoHome.OFF), perf_counter()
    if method == PROOF:
        verdict, moves, positions = decide(layout, None, LIMITS[-1])
    else:
        verdict, moves, positions = depth_first(layout, LIMITS[-1], table)
    seconds = perf_counter() - started
    if moves and not replay(start, spelt_out(start, moves, AutoHome.OFF)).is_won:
        raise AssertionError("The line does not win.")
    return Attempt(verdict, positions, seconds)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    seeds = range(1, parser.parse_args().deals + 1)
    limits = " | ".join(f"Decided in {limit:g} s" for limit in LIMITS)
    print(f"| Variant | Search | {limits} | Positions a second |\n{'|---' * 5}|")
    for variant in variants_of("klondike").values():
        for method in (PROOF, PLAIN):
            for number in range(20):  # so that all of it is compiled
                attempt(deal(variant, f"warm-{number}"), method)
            found = [attempt(deal(variant, str(seed)), method) for seed in seeds]
            counts = (sum(each.is_decided_in(limit) for each in found) for limit in LIMITS)
            shares = " | ".join(f"{count / len(found):.1%}" for count in counts)
            rate = sum(each.positions for each in found) / sum(each.seconds for each in found)
            print(f"| {variant.name} | {method} | {shares} | {rate / 1e6:.1f} million |")


if __name__ == "__main__":
    main()
