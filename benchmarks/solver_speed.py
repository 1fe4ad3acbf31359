"""Deals proved in a given time, by the beam and by plain depth-first search, in one run.

    python -m benchmarks.solver_speed [--deals N] [--plain-deals N] [--plot FILE]

Prints a Markdown table, and can draw a plot. Each deal gets one core and two seconds, and a proof's
time is that of the search, before the rules replay its line. Depth-first search uses all its time
on nearly every deal, so fewer `--plain-deals` make for a much shorter run.
"""

from argparse import ArgumentParser
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, TypeAlias

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.solver_plain import depth_first
from games.engine.solving import warm_up
from games.engine.two_pack import to_layout, to_line
from games.management.survey import count_cores
from games.rules import VARIANTS, AutoHome, deal, replay, variants_of
from solver.two_pack.lines import spell_out
from solver.two_pack.search import search
from solver.verdict import Verdict

LIMITS = (0.1, 2.0)  # seconds
PLAIN_TABLE = 1 << 25  # entries
BEAM, PLAIN = "Beam", "Depth-first"


class Attempt(NamedTuple):
    won: bool
    positions: int
    seconds: float


Results: TypeAlias = dict[tuple[str, str], list[Attempt]]  # by variant and search


def attempt(variant: str, method: str, seed: int) -> Attempt:
    start = deal(VARIANTS[variant], str(seed))
    # Written to now, so that its pages are mapped before the clock starts.
    table = np.full(PLAIN_TABLE if method == PLAIN else 0, 0, np.int64)
    layout, started = to_layout(start, AutoHome.OFF), perf_counter()
    if method == BEAM:
        verdict, moves, positions = search(layout, None, LIMITS[-1])
    else:
        verdict, moves, positions = depth_first(layout, LIMITS[-1], table)
    seconds = perf_counter() - started
    won = verdict is Verdict.WINNABLE
    if won and not replay(start, to_line(start, spell_out(layout, moves))).is_won:
        raise AssertionError(f"The line for {variant} deal {seed} does not win.")
    return Attempt(won, positions, seconds)


def get_ready() -> None:
    warm_up()
    depth_first(to_layout(deal(VARIANTS["elba"], "1"), AutoHome.OFF), 60, np.zeros(16, np.int64))


def share(attempts: list[Attempt], seconds: float) -> float:
    return sum(each.won and each.seconds <= seconds for each in attempts) / len(attempts)


def print_table(results: Results) -> None:
    limits = " | ".join(f"Proved in {limit:g} s" for limit in LIMITS)
    print(f"| Variant | Search | Deals | {limits} | Positions a second |\n{'|---' * 6}|")
    for (variant, method), attempts in results.items():
        shares = " | ".join(f"{share(attempts, limit):.1%}" for limit in LIMITS)
        rate = sum(each.positions for each in attempts) / sum(each.seconds for each in attempts)
        name = VARIANTS[variant].name
        print(f"| {name} | {method} | 1–{len(attempts)} | {shares} | {rate / 1e6:.1f} million |")


def plot(results: Results, path: Path) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    times = np.geomspace(0.001, LIMITS[-1], 120)
    for (variant, method), attempts in results.items():
        axes.plot(
            times,
            [share(attempts, time) for time in times],
            color=f"C{list(VARIANTS).index(variant)}",
            linestyle="-" if method == BEAM else "--",
            label=VARIANTS[variant].name if method == BEAM else None,
        )
    axes.set(xscale="log", xlim=(times[0], times[-1]), ylim=(-0.01, 1), xlabel="Seconds a deal")
    axes.set_xticks([0.001, 0.01, *LIMITS], ["0.001", "0.01", *(f"{each:g}" for each in LIMITS)])
    axes.set_title("Deals proved winnable by the beam (solid) and depth-first search (dashed)")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--plain-deals", type=int, default=200)
    parser.add_argument("--plot", type=Path, help="draws the share proved against time")
    options = parser.parse_args()
    get_ready()
    with Pool(count_cores(), initializer=get_ready) as pool:
        results = {
            (variant, method): pool.map(partial(attempt, variant, method), range(1, count + 1), 1)
            for variant in variants_of("two_pack")
            for method, count in ((BEAM, options.deals), (PLAIN, options.plain_deals))
        }
    print_table(results)
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
