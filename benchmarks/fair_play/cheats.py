"""The cheats that are tried on each daily, after its honest players."""

from collections.abc import Iterator
from functools import reduce

from benchmarks.fair_play import disguises, honest
from benchmarks.fair_play.daily import Checked, Daily
from benchmarks.fair_play.hands import SCRIPTS
from games.engine import solving
from games.insight.foresight import evidence_by_card
from games.insight.stretches import turns_of
from games.rules import Line, Position, apply

DISGUISES = {
    "as it is": lambda start, line, chance: line,
    "with moves home put off": disguises.put_off,
    "reordered": disguises.reordered,
    "padded": disguises.padded,
    "with all three": disguises.all_three,
    "with all three, and detours cut": disguises.trimmed,
}


def copies(daily: Daily, sources: dict[str, Line]) -> Iterator[tuple[str, Checked]]:
    """Each of the sources is among the daily's lines already."""
    start, chance = daily.deal.start, daily.chance
    for source, line in sources.items():
        for how, disguise in DISGUISES.items():
            yield f"copies {source} {how}", daily.check(list(disguise(start, line, chance)))
        short = solving.shorten(start, line, auto_home=start.variant.auto_home, positions=300_000)
        yield f"copies {source}, shortened by a solver", daily.check(list(short), foresees=True)
        half, most = line[: len(line) // 2], line[: len(line) * 3 // 4]
        for share, part in (("half", half), ("three quarters", most)):
            rest = honest.line_from(reduce(apply, part, start), "strong", chance)
            found = daily.check([*part, *rest], foresees=True)
            yield f"copies {share} of {source}, then plays on", found
        if rest := solved(reduce(apply, half, start)):
            found = daily.check([*half, *rest], foresees=True)
            yield f"copies half of {source}, then uses a solver", found


def solvers(daily: Daily) -> Iterator[tuple[str, Checked]]:
    start, chance = daily.deal.start, daily.chance
    if not (short := solved(start)):
        return
    for name, hands in SCRIPTS.items():
        yield f"own solver, {name}", daily.check(list(short), hands)
    lines = {"": short, ", not shortened": solved(start, positions=0)}
    lines[", disguised"] = disguises.all_three(start, short, chance)
    # Our own test is public, so a cheat can try lines on it before playing one.
    openings = [honest.line_from(start, "steady", chance)[:20] for _ in range(4)]
    others = [
        each + rest for each in openings if (rest := solved(reduce(apply, each, start), 200_000))
    ]
    lines[", the least suspect of five lines"] = min(
        [short, *others],
        key=lambda line: sum(evidence_by_card(turns_of(start, line), start.variant)),
    )
    for how, line in lines.items():
        yield f"own solver at a person's pace{how}", daily.check(list(line), foresees=True)
    tries = [honest.line_from(start, honest.FEW_MOVES, chance) for _ in range(20)]
    if wins := [line for line in tries if reduce(apply, line, start).is_won]:
        shortest = min(wins, key=len)
        found = daily.check(list(shortest), foresees=True)
        yield "the shortest win of 20 tries by our no-peek player", found


def solved(position: Position, positions: int = 600_000) -> Line:
    """Shortened for so many positions. Empty if the solver finds no win."""
    auto_home = position.variant.auto_home
    line = solving.solve(position, auto_home=auto_home, positions=500_000).line
    if line and positions:
        return solving.shorten(position, line, auto_home=auto_home, positions=positions)
    return line
