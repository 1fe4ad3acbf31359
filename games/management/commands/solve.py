import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from games.management import arguments
from games.management.dealfiles import LAYOUTS, read_deals
from games.management.movefiles import play_file
from games.management.textfiles import BadFile
from games.rules import VARIANTS, Card, Line, dealing_order, lay_out, solved_variants
from solver.verdict import Verdict

if TYPE_CHECKING:
    from games.engine.solving import Solution

DEFAULT_POSITIONS = 1_000_000
MAX_SEEDS = 1_000_000


class Command(BaseCommand):
    help = "Solves deals, seeing every card and using no aids, and gives the share proved winnable."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        arguments.add_variant(parser, solved_variants())
        deals = parser.add_mutually_exclusive_group(required=True)
        deals.add_argument("--seeds", type=seed_range, metavar="FIRST-LAST", help="such as 1-200")
        deals.add_argument("--seed", type=arguments.seed, nargs="+", action="extend")
        deals.add_argument("file", type=Path, nargs="?", help="cards, deal by deal")
        parser.add_argument(
            "--layout",
            type=str.lower,
            choices=LAYOUTS,
            help="the file's cards are in dealing order, or pile by pile",
        )
        parser.add_argument(
            "--after",
            type=Path,
            metavar="MOVES_FILE",
            help="solve the position that these moves lead to, in one deal",
        )
        parser.add_argument(
            "--positions",
            type=count,
            metavar="N",
            help=f"the most to search for each deal (default: {DEFAULT_POSITIONS:,}, "
            "or no limit with --seconds)",
        )
        parser.add_argument("--seconds", type=duration, metavar="S", help="the most for each deal")
        parser.add_argument("--jobs", type=count, metavar="N", help="default: one for each core")
        parser.add_argument("--json", action="store_true", help="a line of JSON for each deal")

    def handle(self, *args: Any, **options: Any) -> None:
        names, deals = self.chosen_deals(options)
        after: Line = ()
        if options["after"]:
            if len(names) > 1:
                raise CommandError(f"--after is for one deal, not {len(names):,}.", returncode=2)
            deals = list(deals)
            start = lay_out(VARIANTS[options["variant"]], deals[0])
            after, _ = play_file(start, options["after"], self.stderr)
        try:
            self.survey(names, deals, after, options)
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=130) from None
        except BrokenPipeError:  # the reader, such as `head`, has closed the pipe
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def chosen_deals(
        self, options: dict[str, Any]
    ) -> tuple[Sequence[str | int], Iterable[tuple[Card, ...]]]:
        """What to call each deal, and its cards."""
        variant, layout = VARIANTS[options["variant"]], options["layout"]
        if seeds := options["seeds"] or options["seed"]:
            if layout:
                raise CommandError("--layout is for a file, not for seeds.", returncode=2)
            return seeds, (dealing_order(variant, seed) for seed in seeds)
        note = partial(self.stderr.write, style_func=str)
        try:
            deals = read_deals(options["file"], variant, layout, note)
        except BadFile as error:
            raise CommandError(error) from None
        return range(1, len(deals) + 1), deals

    def survey(
        self,
        names: Sequence[str | int],
        deals: Iterable[tuple[Card, ...]],
        after: Line,
        options: dict[str, Any],
    ) -> None:
        # Not at the top, so that a mistake is refused without waiting for Numba to load.
        from games.management.survey import count_cores, solve_deals, summary

        seconds, as_json = options["seconds"], options["json"]
        work = solve_deals(
            options["variant"],
            deals,
            after=after,
            positions=options["positions"] or (None if seconds else DEFAULT_POSITIONS),
            seconds=seconds,
            jobs=min(options["jobs"] or len(names), count_cores(), len(names)),
        )
        verdicts: Counter[Verdict] = Counter()
        with work as solutions, progress_bar() as bar:
            task = bar.add_task("Solving", total=len(names))
            for name, solution in zip(names, solutions, strict=True):
                verdicts[solution.verdict] += 1
                bar.update(task, advance=1, description=f"{verdicts[Verdict.WINNABLE]} proved")
                text = to_json(name, solution) if as_json else to_text(name, after, solution)
                if bar.live.is_started and self.stdout.isatty():
                    bar.console.out(text, highlight=False)  # above the bar
                else:
                    self.stdout.write(text)
                    self.stdout.flush()

        if not after:  # one position is no sample
            (self.stderr if as_json else self.stdout).write(summary(verdicts), style_func=str)


def progress_bar() -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        disable=not sys.stderr.isatty(),
        transient=True,
        redirect_stdout=False,
    )


def to_json(name: str | int, solution: "Solution") -> str:
    verdict, line, positions, seconds = solution
    return json.dumps(
        {
            "deal": name,
            "verdict": verdict,
            "positions": positions,
            "seconds": round(seconds, 4),
            "line": [str(move) for move in line],
        }
    )


def to_text(name: str | int, after: Line, solution: "Solution") -> str:
    verdict, line, positions, seconds = solution
    finding = f"{verdict} in {len(line)} moves" if line else verdict
    start = f"Deal {name}, after move {len(after)}" if after else f"Deal {name}"
    return f"{start}: {finding} ({positions:,} positions, {seconds:.2f} s)"


def seed_range(text: str) -> list[str]:
    match = re.fullmatch(r"([0-9]{1,64})(?:[-–]([0-9]{1,64}))?", text)
    if match is None:
        raise ArgumentTypeError(f"{text[:70]!r} is not a range of numbers such as 1-200.")
    first, last = int(match[1]), int(match[2] or match[1])
    if not 0 <= last - first < MAX_SEEDS:
        raise ArgumentTypeError(f"A range runs upwards, over at most {MAX_SEEDS:,} deals.")
    return [str(number) for number in range(first, last + 1)]


def count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,14}|[1-9][0-9]{0,2}([,_][0-9]{3}){1,4}", text):
        raise ArgumentTypeError(f"{text[:70]!r} is not a whole number above zero.")
    return int(text.replace(",", ""))


def duration(text: str) -> float:
    if not 0 < float(text) < inf:
        raise ArgumentTypeError(f"{text[:70]!r} is not a number of seconds above zero.")
    return float(text)
