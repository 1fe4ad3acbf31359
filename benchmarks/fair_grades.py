"""How deals divide between the grades.

Run it with `python -m benchmarks.fair_grades`. Every win is replayed by the rules.
"""

import argparse
from collections import Counter
from time import process_time

from games.engine import grading
from games.rules import VARIANTS, Variant, deal


def report_grades(variant: Variant, deals: int) -> None:
    """The time to find a grade is at most this: a search for one grade gives up on deals early."""
    began = process_time()
    grades = [grading.grade(deal(variant, str(number))) for number in range(1, deals + 1)]
    seconds = process_time() - began
    counts = Counter(grade.difficulty for grade in grades if grade)
    print(f"{variant.name}: grading deals 1-{deals} took {seconds / deals:.2f} s of CPU a deal")
    for difficulty in grading.WINS:
        count = counts[difficulty]
        cost = f"{seconds / count:.1f} s for each found" if count else "none found"
        print(f"  {difficulty:<10}{count / deals:>6.1%}  {cost}")
    print(f"  never won {grades.count(None) / deals:>6.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="all, if left out")
    parser.add_argument("--graded", type=int, default=200, help="how many to grade")
    given = parser.parse_args()
    grading.warm_up()
    for key in given.variant or VARIANTS:
        if given.graded and VARIANTS[key].is_graded:
            report_grades(VARIANTS[key], given.graded)


if __name__ == "__main__":
    main()
