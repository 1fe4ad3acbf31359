"""How often a hint can say whether a two-pack game can still be won, once it has gone wrong.

    python -m benchmarks.lost_games [--games N] [--beside CHECKOUT]

The positions come from games that the casual level lost, on deals that nothing was tuned on: 35%,
60% and 85% of the way through, and where the stock ran out. Each is played to at an installation of
its own, which is asked for one hint. With `--beside`, another checkout's is asked at the same time.
"""

import asyncio
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import compress, count, islice
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from benchmarks.hints import installation, seated, wait_for_the_solver
from games.rules import DRAW, Line, Variant, deal, play_aids, replay, variants_of
from training.losses import losing_line

SHARES = (0.35, 0.6, 0.85)


class Case(NamedTuple):
    seed: str
    line: Line
    is_on_the_way: bool  # at one of the shares
    is_spent: bool


class Answer(NamedTuple):
    verdict: str
    rewind: int | None
    seconds: float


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


async def ask_each(url: str, variant: Variant, cases: list[Case]) -> list[Answer]:
    answers = []
    for case in cases:
        async with seated(url, variant.key, case.seed, drawn=0) as player:
            for move in case.line:
                await player.move(str(move))
            started = monotonic()
            hint = await player.hint(variant.auto_home)
            answers.append(Answer(hint["verdict"], hint["rewind"], monotonic() - started))
    return answers


async def report(sites: dict[str, str], variant: Variant, games: int) -> None:
    cases = [case for game in islice(games_lost(variant), games) for case in game]
    by_site = await asyncio.gather(*(ask_each(url, variant, cases) for url in sites.values()))
    by_case = list(zip(*by_site, strict=True))
    for case, answers in zip(cases, by_case, strict=True):
        if {answer.verdict for answer in answers} == {"winnable", "unwinnable"}:
            raise AssertionError(f"They disagree on {case.seed}, after {len(case.line)} moves.")
    all_go_back = [all(answer.rewind for answer in answers) for answers in by_case]
    for name, given in zip(sites, by_site, strict=True):
        on_the_way = _tally(compress(given, (case.is_on_the_way for case in cases)))
        spent = _tally(compress(given, (case.is_spent for case in cases)))
        undos = [answer.rewind or 0 for answer in compress(given, all_go_back)]
        back = f"{fmean(undos):.1f}" if undos else ""
        longest = max(answer.seconds for answer in given)
        cells = variant.name, name, on_the_way, spent, back, f"{longest:.1f} s"
        print(f"| {' | '.join(cells)} |", flush=True)


def _tally(answers: Iterable[Answer]) -> str:
    counts = Counter(answer.verdict for answer in answers)
    won, lost, asked = counts["winnable"], counts["unwinnable"], counts.total()
    return f"{(won + lost) / asked:.0%} ({won} + {lost} of {asked})" if asked else ""


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30, help="of each variant")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    checkouts = {"This": Path(__file__).parents[1], "Other": options.beside}
    print("| Variant | Checkout | Decided (won + lost) | Stock spent | Undos back | Longest wait |")
    print(f"{'|---' * 6}|")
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
