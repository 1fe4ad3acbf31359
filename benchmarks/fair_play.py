"""Both kinds of error of the fair-play checks, on simulated players.

    python -m benchmarks.fair_play [--first-seed N] [--deals N] [--field N]

Each deal gets a field of honest players, one after another, and then the cheats. Every game goes
through the checks that the server runs, with the first sightings kept in memory.
"""

import argparse
import os
import random
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import accumulate, count
from typing import NamedTuple

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from games import rules  # noqa: E402
from games.engine import solving, two_pack  # noqa: E402
from games.models import Deal, Game  # noqa: E402
from games.play.state import GameState, PlainStep  # noqa: E402
from games.rules import DRAW, FOUNDATIONS, Line, Position  # noqa: E402
from leaderboards.fair_play import LEAST_HOME, choices, suspect  # noqa: E402
from solver.two_pack.lines import spell_out  # noqa: E402
from solver.two_pack.no_peek.player import EFFORT, NOISE, NoPeekPlayer  # noqa: E402


class Hands(NamedTuple):
    """Median seconds for each kind of move, and the spread of their logarithms."""

    draw: float
    home: float
    build: float
    spread: float = 0.6


STEADY = Hands(1.0, 1.2, 3.0)
QUICK = Hands(0.25, 0.35, 0.8)
SCRIPT = Hands(0.03, 0.03, 0.03, 0.2)
SLOWED_SCRIPT = Hands(0.2, 0.2, 0.2, 0.2)


class Daily:
    def __init__(self, deal: Deal, chance: random.Random) -> None:
        self.deal, self.chance = deal, chance
        self.first: dict[int, choices.Sighting] = {}
        self.now = datetime(2027, 1, 1, tzinfo=UTC)
        self.most_shared = 0
        self.player = NoPeekPlayer(two_pack.to_layout(deal.start, deal.rules.auto_home).rules)

    def honest_line(self, opening: Line = ()) -> Line:
        """The player that never peeks, with its own depth of thought and its own misjudgements."""
        auto_home = self.deal.rules.auto_home
        position, automatic = rules.play_aids(rules.replay(self.deal.start, opening), auto_home)
        layout = two_pack.to_layout(position, auto_home)
        effort = self.chance.choice([EFFORT // 10, EFFORT // 3, EFFORT])
        table = self.player.sit_down(
            layout, effort, NOISE, noise_seed=self.chance.randrange(1, 10**6)
        )
        chosen: list[int] = []
        while not table.is_won and (length := self.player.plan(table)):
            table.play(self.player.search.plan, length)
            chosen += (int(self.player.search.plan[index]) for index in range(length))
        return opening + automatic + two_pack.to_line(position, spell_out(layout, chosen))

    def times(self, line: Line, hands: Hands) -> list[float]:
        medians = [
            hands.draw
            if move == DRAW
            else hands.home
            if move.target in FOUNDATIONS
            else hands.build
            for move in line
        ]
        return list(accumulate(m * self.chance.lognormvariate(0, hands.spread) for m in medians))

    def with_drops(self, times: list[float]) -> list[float]:
        """Three times the connection goes for 20 s, and what was queued arrives at once."""
        for _ in range(3):
            lost_at = self.chance.uniform(0, times[-1])
            times = [lost_at + 20 if 0 <= at - lost_at < 20 else at for at in times]
        return times

    def hint(self, line: Line) -> None:
        given = choices.Sighting(Game().id, True, self.now)
        self.first = dict.fromkeys(choices.along(self.deal.start, line), given) | self.first

    def is_held(self, line: Line, times: list[float], keep: bool = False) -> bool | None:
        """None for a result too poor to be checked. With `keep`, later games are compared to it."""
        self.now += timedelta(hours=1)
        history = [GameState.opening(Game(deal=self.deal, started_at=self.now))]
        for version, (move, at) in enumerate(zip(line, times, strict=True), 1):
            step = PlainStep(version, "move", int(at * 1000), str(move))
            history.append(history[-1].after(step))
        if history[-1].result.home < LEAST_HOME:
            return None
        own = choices.sightings_in(history)
        source = choices.closest_source(history, own, self.first)
        if keep:
            self.first = own | self.first
            self.most_shared = max(self.most_shared, source.shared if source else 0)
        return suspect(history, source) is not None


def reordered(start: Position, line: Line, chance: random.Random) -> Line:
    """With about half the pairs of moves that can be made in either order swapped."""
    moves, position = list(line), start
    for index in range(len(moves) - 1):
        pair = moves[index : index + 2]
        if chance.random() < 0.5 and _leads_to(position, pair[::-1]) == _leads_to(position, pair):
            moves[index : index + 2] = pair[::-1]
        position = rules.apply(position, moves[index])
    return tuple(moves)


def _leads_to(position: Position, moves: list[rules.Move]) -> Position | None:
    try:
        return rules.replay(position, moves)
    except rules.IllegalMove:
        return None


def trials(daily: Daily, field: list[Line]) -> Iterator[tuple[str, bool | None]]:
    start, chance = daily.deal.start, daily.chance
    for index, line in enumerate(field):
        name = ("steady", "quick", "quick, connection dropping")[index % 3]
        times = daily.times(line, STEADY if name == "steady" else QUICK)
        times = daily.with_drops(times) if "dropping" in name else times
        yield f"honest: {name}", daily.is_held(line, times, keep=True)

    def played(line: Line, hands: Hands = STEADY) -> bool | None:
        return daily.is_held(line, daily.times(line, hands))

    won = chance.choice([line for line in field if rules.replay(start, line).is_won])
    yield "cheat: copies another account's win", played(won)
    yield "cheat: copies it in another order", played(reordered(start, won, chance))
    for name, share in (("three quarters", 0.75), ("half", 0.5), ("a quarter", 0.25)):
        opening = won[: int(share * len(won))]
        yield f"cheat: copies {name}, then plays on", played(daily.honest_line(opening))

    auto_home = daily.deal.rules.auto_home
    if found := solving.solve(start, auto_home=auto_home).line:
        # Short like a daily's own line, which leaves few choices to know it by.
        solved = solving.shorten(start, found, auto_home=auto_home, positions=1_000_000)
        yield "cheat: own solver, 30 ms a move", played(solved, SCRIPT)
        yield "cheat: own solver, 200 ms a move", played(solved, SLOWED_SCRIPT)
        waited = [600 + at for at in daily.times(solved, SCRIPT)]
        yield "cheat: own solver, waits and sends it all", daily.is_held(solved, waited)
        yield "cheat: own solver, at a person's pace", played(solved)
        daily.hint(solved)
        yield "cheat: follows a second account's hints", played(solved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1001)
    parser.add_argument("--deals", type=int, default=15, help="for each variant")
    parser.add_argument("--field", type=int, default=45, help="honest players on each deal")
    options = parser.parse_args()

    # By the kind of player, and whether the piles are all face up.
    held, checked = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    for variant in rules.VARIANTS.values():
        most_shared: list[int] = []
        for seed in count(options.first_seed):
            daily = Daily(Deal(variant=variant.key, seed=str(seed)), random.Random(seed))
            # Like a real daily, a deal counts only if a player who never peeks can win it.
            field = [daily.honest_line() for _ in range(min(12, options.field))]
            if not any(rules.replay(daily.deal.start, line).is_won for line in field):
                continue
            field += [daily.honest_line() for _ in range(options.field - len(field))]
            for name, is_held in trials(daily, field):
                checked[name, not variant.down] += is_held is not None
                held[name, not variant.down] += bool(is_held)
            most_shared.append(daily.most_shared)
            if len(most_shared) == options.deals:
                break
        print(f"{variant.name}: most choices shared honestly, by deal: {most_shared}", flush=True)

    print("\n| Player | Held in the headline games | Held in the face-up games |\n|---|---|---|")
    for name in dict.fromkeys(name for name, _ in checked):
        cells = (f"{held[name, up]} of {checked[name, up]:,}" for up in (False, True))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
