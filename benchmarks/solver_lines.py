"""How long the solver's lines are, as first found and once shortened.

    python -m benchmarks.solver_lines [--deals N]

Each variant is played under the auto home setting that its served deals are proved under.
"""

from argparse import ArgumentParser
from statistics import median

from games.engine.solving import shorten, solve
from games.rules import VARIANTS, deal


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=20)
    deals = parser.parse_args().deals
    print("| Variant | Lines | Median as found | Shortened |\n|---|---|---|---|")
    for variant in VARIANTS.values():
        found, shortened = [], []
        for seed in range(1, deals + 1):
            start = deal(variant, str(seed))
            if line := solve(start, auto_home=variant.auto_home).line:
                found.append(len(line))
                shortened.append(len(shorten(start, line, auto_home=variant.auto_home)))
        medians = f"{median(found):g} | {median(shortened):g}" if found else " | "
        print(f"| {variant.name} | {len(found)} | {medians} |", flush=True)


if __name__ == "__main__":
    main()
