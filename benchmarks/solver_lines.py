"""How long the solver's lines are, as first found and once shortened.

    python -m benchmarks.solver_lines [--variant V] [--deals N] [--positions N]

Each variant is played under the auto home setting that its served deals are proved under.
"""

from argparse import ArgumentParser
from statistics import median

from games.engine.solving import shorten, solve
from games.rules import VARIANTS, deal


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="all, if left out")
    parser.add_argument("--positions", type=int, default=2_000_000, help="to shorten a line")
    given = parser.parse_args()
    print("| Variant | Lines | Median as found | Shortened |\n|---|---|---|---|")
    for variant in (VARIANTS[key] for key in given.variant or VARIANTS):
        found, shortened = [], []
        for seed in range(1, given.deals + 1):
            start = deal(variant, str(seed))
            if line := solve(start, auto_home=variant.auto_home).line:
                found.append(len(line))
                line = shorten(start, line, auto_home=variant.auto_home, positions=given.positions)
                shortened.append(len(line))
        medians = f"{median(found):g} | {median(shortened):g}" if found else " | "
        print(f"| {variant.name} | {len(found)} | {medians} |", flush=True)


if __name__ == "__main__":
    main()
