"""How strong the judge is, how true its chances are, and whether accuracy puts the levels in order.

    python -m benchmarks.judge wins|chances|accuracy|luck [--variant V] [--deals N] [--prefix P]

`wins` is of the bots' levels, and `chances` gives the judge's own. With a prefix the deals are not
numbered ones, which is how to tune. Every win is replayed.
"""

import argparse
from collections.abc import Iterator
from statistics import fmean, median, stdev
from time import process_time

import numpy as np

from games.engine import grading, solving
from games.insight import calibration, skill
from games.insight.analyst import Analyst
from games.insight.stretches import stretches, turns_of
from games.management.survey import wilson_interval
from games.rules import VARIANTS, Position, deal, replay
from games.rules.description import Calibration


def report_wins(starts: list[Position], levels: list[str]) -> None:
    for level in levels:
        began = process_time()
        wins = sum(replay(start, grading.play(start, level)).is_won for start in starts)
        cost = 1000 * (process_time() - began) / len(starts)
        print(f"  {level:<9}{_share(wins, len(starts))}, {cost:.0f} ms a game", flush=True)


def report_chances(starts: list[Position]) -> None:
    """Plays its own games, with a forecast at every fourth card, or nearer than that in Elba."""
    games = [list(_forecasts(start)) for start in starts]
    raw, chances, unseen, won = np.array([row for game in games for row in game]).T
    print(f"  judge    {_share(sum(int(game[0][-1]) for game in games), len(games))}")
    for tenth in range(10):
        some = np.minimum(chances * 10 // 1, 9) == tenth
        told = f"{chances[some].mean():.1%} forecast, {won[some].mean():.1%} won"
        print(f"  {tenth / 10:.0%} and up: {told}, of {some.sum():,}")
    middles = np.array([min(game, key=lambda row: abs(row[2] - 0.5)) for game in games])
    brier, base = np.mean((middles[:, 1] - middles[:, 3]) ** 2), middles[:, 3].var()
    print(
        f"  Brier score with half the cards seen: {brier:.3f}, against the base rate's {base:.3f}"
    )

    raw = np.clip(raw, 1e-6, 1 - 1e-6)
    odds = np.log(raw / (1 - raw))
    terms, fit = np.array([odds, np.ones(len(raw)), unseen, odds * unseen]), np.zeros(4)
    for _ in range(25):  # Newton's method
        fitted = 1 / (1 + np.exp(-fit @ terms))
        fit += np.linalg.solve(terms * fitted * (1 - fitted) @ terms.T, terms @ (won - fitted))
    print(f"  These games would give {Calibration(*np.round(fit, 2).tolist())}", flush=True)


def _forecasts(start: Position) -> Iterator[tuple[float, float, float, bool]]:
    line, variant = grading.judges_game(start), start.variant
    is_won, judge = replay(start, line).is_won, grading.judge_of(start, variant.auto_home)
    for turns in list(stretches(turns_of(start, line)))[: -1 : 2 if variant.deals_rows else 4]:
        position, [move] = turns[-1].position, turns[-1].moves
        raw = judge.outlook(position, move).chance
        chance = calibration.calibrated(position, raw)
        yield raw, chance, calibration.share_unseen(position), is_won


def report_accuracy(starts: list[Position], levels: list[str]) -> None:
    for level in levels:
        scores, lucks, seconds = [], [], []
        for seed, start in enumerate(starts, 1):
            turns, began = turns_of(start, grading.play(start, level, seed)), process_time()
            found = skill.analyse(turns)
            seconds.append(process_time() - began)
            scores.append(found["accuracy"] or 0)
            lucks.append(found["luck"])
        print(
            f"  {level:<9}accuracy {fmean(scores):.0f} ± {stdev(scores):.0f}, "
            f"luck {fmean(lucks):+.2f} ± {stdev(lucks):.2f}, "
            f"{median(seconds):.1f} s a game and {max(seconds):.1f} s at the most",
            flush=True,
        )


def report_luck(starts: list[Position], levels: list[str]) -> None:
    """As `accuracy` gives it, but several times as quickly."""
    for level in levels:
        lines = ((start, grading.play(start, level, seed)) for seed, start in enumerate(starts, 1))
        lucks = [Analyst(turns_of(*each)).luck() for each in lines]
        error = stdev(lucks) / len(lucks) ** 0.5
        print(f"  {level:<9}luck {fmean(lucks):+.3f}, standard error {error:.3f}", flush=True)


def _share(wins: int, games: int) -> str:
    low, high = wilson_interval(wins, games)
    return f"won {wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["wins", "chances", "accuracy", "luck"])
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="all, if left out")
    parser.add_argument("--level", choices=grading.LEVELS, action="append", help="likewise")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--prefix", default="")
    given = parser.parse_args()
    grading.warm_up()
    solving.warm_up()
    levels = given.level or list(grading.LEVELS)
    for key in given.variant or VARIANTS:
        print(VARIANTS[key].name)
        starts = [deal(VARIANTS[key], f"{given.prefix}{n}") for n in range(1, given.deals + 1)]
        if given.measure == "wins":
            report_wins(starts, levels)
        elif given.measure == "chances":
            report_chances(starts)
        elif given.measure == "luck":
            report_luck(starts, levels)
        else:
            report_accuracy(starts, levels)


if __name__ == "__main__":
    main()
