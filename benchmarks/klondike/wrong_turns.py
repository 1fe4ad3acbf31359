"""How often a hint says "lost", and how soon, straight after the move that loses a game.

    python -m benchmarks.klondike.wrong_turns [--cases N]

The games are played by habit on deals from 1 up, at an installation of its own. A far longer search
finds the losing move, and a position that even this cannot settle is counted as lost.
"""

import asyncio
import random
from argparse import ArgumentParser
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, count, islice
from pathlib import Path
from statistics import median

from benchmarks.hints import Wait, installation, seated, timed, wait_for_the_solver
from benchmarks.klondike.habit import line_by_habit
from games.engine.klondike.lines import to_layout
from games.rules import AutoHome, Line, Position, Variant, apply, deal, variants_of
from solver.klondike.search import decide
from solver.verdict import Verdict

POSITIONS = 50_000_000
PROMISED_SECONDS = 3


def wrong_turns(variant: Variant) -> Iterator[tuple[str, Line]]:
    """A seed, and a line whose last move loses it."""
    for seed in map(str, count(1)):
        start = deal(variant, seed)
        line = line_by_habit(start, random.Random(seed))
        game = list(accumulate(line, apply, initial=start))
        if _is_lost(game[-1]) and not _is_lost(start):
            yield seed, line[: bisect(game, False, key=_is_lost)]


def _is_lost(position: Position) -> bool:
    verdict = decide(to_layout(position, AutoHome.OFF), POSITIONS, None).verdict
    return verdict is not Verdict.WINNABLE


async def hint_after(url: str, variant: Variant, seed: str, line: Line) -> Wait:
    async with seated(url, variant.key, seed, drawn=0) as player:
        for move in line:
            await player.move(str(move))
        return await timed(player.await_hint)


def report(url: str, variant: Variant, cases: int) -> None:
    turns = islice(wrong_turns(variant), cases)
    waits = [asyncio.run(hint_after(url, variant, *turn)) for turn in turns]
    in_time = [wait.outcome for wait in waits if wait.seconds <= PROMISED_SECONDS]
    told = sum(outcome.startswith("unwinnable") for outcome in in_time)
    back = in_time.count("unwinnable with a way back")
    seconds = median(wait.seconds for wait in waits)
    print(f"| {variant.name} | {cases} | {told} | {back} | {seconds:.2f} s |", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=300, help="of each variant")
    cases = parser.parse_args().cases
    print(f"| Variant | Cases | Told so in time | With a way back | Median wait |\n{'|---' * 5}|")
    with installation(Path(__file__).parents[2]) as url:
        asyncio.run(wait_for_the_solver(url))
        for variant in variants_of("klondike").values():
            report(url, variant, cases)


if __name__ == "__main__":
    main()
