"""How often a hint can say whether a two-pack game can still be won, once it has gone wrong.

    python -m benchmarks.lost_games [--games N] [--beside CHECKOUT]

The positions come from games that the casual level lost, on deals that nothing was tuned on: 35%,
60% and 85% of the way through, and where the stock ran out. Each is played to at an installation of
its own, which is asked for one hint. With `--beside`, another checkout's is asked at the same time.
"""

import asyncio
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.hints import Wait, installation, seated, timed, wait_for_the_solver
from games.rules import DRAW, Line, Variant, deal, play_aids, replay, variants_of
from training.losses import losing_line

SHARES = (0.35, 0.6, 0.85)


class Case(NamedTuple):
    seed: str
    line: Line
    is_on_the_way: bool  # at one of the shares
    is_spent: bool


def games_lost(variant: Variant) -> Iterator[list[Case]]:
    for seed in (f"lost{number}" for number in count(1)):
        start = deal(variant, seed)
        if not (line := losing_line(start, variant.auto_home)):
            continue
        on_the_way = {int(share * len(line)) for share in SHARES}
        last_draw = max(index for index, move in enumerate(line, 1) if move == DRAW)
        cases = []
        for length in sorted(on_the_way | {last_draw}):
            position, automatic = play_aids(replay(start, line[:length]), variant.auto_home)
            played = line[:length] + automatic
            cases.append(Case(seed, played, length in on_the_way, not position.stock))
        yield cases


async def ask_each(url: str, variant: Variant, cases: list[Case]) -> list[Wait]:
    waits = []
    for case in cases:
        async with seated(url, variant.key, case.seed, drawn=0) as player:
            for move in case.line:
                await player.move(str(move))
            waits.append(await timed(partial(player.await_hint, variant.auto_home)))
    return waits


async def report(sites: dict[str, str], variant: Variant, games: int) -> None:
    cases = [case for game in islice(games_lost(variant), games) for case in game]
    answers = await asyncio.gather(*(ask_each(url, variant, cases) for url in sites.values()))
    for name, waits in zip(sites, answers, strict=True):
        verdicts = [wait.outcome.split()[0] for wait in waits]
        both = list(zip(cases, verdicts, strict=True))
        on_the_way = _tally([verdict for case, verdict in both if case.is_on_the_way])
        spent = _tally([verdict for case, verdict in both if case.is_spent])
        longest = max(wait.seconds for wait in waits)
        print(f"| {variant.name} | {name} | {on_the_way} | {spent} | {longest:.1f} s |", flush=True)
    for case, *waits in zip(cases, *answers, strict=True):
        if {wait.outcome.split()[0] for wait in waits} == {"winnable", "unwinnable"}:
            raise AssertionError(f"They disagree on {case.seed}, after {len(case.line)} moves.")


def _tally(verdicts: list[str]) -> str:
    counts = Counter(verdicts)
    won, lost = counts["winnable"], counts["unwinnable"]
    return f"{(won + lost) / len(verdicts):.0%} ({won} + {lost} of {len(verdicts)})"


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30, help="of each variant")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    checkouts = {"This": Path(__file__).parents[1], "Other": options.beside}
    print("| Variant | Checkout | Decided (won + lost) | With the stock spent | Longest wait |")
    print(f"{'|---' * 5}|")
    with ExitStack() as stack:
        sites = {
            name: stack.enter_context(installation(path))
            for name, path in checkouts.items()
            if path
        }
        for url in sites.values():
            asyncio.run(wait_for_the_solver(url))
        for variant in variants_of("two_pack").values():
            asyncio.run(report(sites, variant, options.games))


if __name__ == "__main__":
    main()
