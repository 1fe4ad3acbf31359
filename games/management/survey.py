"""Solving many deals on many cores, and the confidence interval of the share proved."""

import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from math import sqrt
from multiprocessing import Pool

from games.engine.solving import Solution, solve, warm_up
from games.rules import VARIANTS, Card, Line, lay_out, replay
from solver.verdict import Verdict

_Z_95 = 1.96


@contextmanager
def solve_deals(
    variant: str,
    deals: Iterable[tuple[Card, ...]],
    *,
    after: Line,
    positions: int | None,
    seconds: float | None,
    jobs: int,
) -> Iterator[Iterator[Solution]]:
    """Solves each deal after those moves, in order. Leaving the block stops any work left."""
    warm_up()  # compiles once for all the processes, and before any deal is timed
    solve_one = partial(_solve_deal, variant, after, positions, seconds)
    if jobs == 1:
        yield map(solve_one, deals)
        return
    with Pool(jobs, initializer=_start_job) as pool:
        yield pool.imap(solve_one, deals)


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def summary(verdicts: Counter[Verdict]) -> str:
    """The last interval runs from every unknown deal being lost to every one being winnable."""
    won, lost, deals = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE], verdicts.total()
    low, high = wilson_interval(won, deals)
    _, highest = wilson_interval(deals - lost, deals)
    return (
        f"{lost} unwinnable, {verdicts[Verdict.UNKNOWN]} unknown. "
        f"Proved winnable: {won} of {deals}, {won / deals:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}). "
        f"Allowing for the unknown, {low:.1%} to {highest:.1%} of deals can be won."
    )


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the usual one, it holds up near 0 and near 1."""
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    total = trials + _Z_95**2
    return max((centre - spread) / total, 0), min((centre + spread) / total, 1)


def _start_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C, and ends the pool
    warm_up()


def _solve_deal(
    variant: str, after: Line, positions: int | None, seconds: float | None, cards: tuple[Card, ...]
) -> Solution:
    position = replay(lay_out(VARIANTS[variant], cards), after)
    return solve(position, positions=positions, seconds=seconds)
