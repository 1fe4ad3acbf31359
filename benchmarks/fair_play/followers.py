"""Players for the agreement check: honest ones with networks of their own, and cheats."""

import random
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.fair_play import honest
from games.engine import plans, two_pack
from games.engine.klondike.lines import spelt_out
from games.engine.klondike.playing import KlondikeJudge
from games.insight.stretches import shows_a_card
from games.rules import AutoHome, Line, Move, Position, Variant, apply, deal, legal_moves, play_aids
from solver.klondike import cards, moves
from solver.klondike.no_peek import player
from solver.network import SCALE, WEIGHTS
from solver.two_pack.lines import spell_out
from solver.two_pack.no_peek.judge import Judge
from training.second_network import Run
from training.self_play import rows_of

OURS, ANOTHER, SISTER, SECOND, NO_NETWORK = "ours", "another", "sister's", "second", "none"
MIXED = "ours or second"  # by a toss for each plan, since the check's own network is public
# The honest players' networks, which the check has never seen.
HONEST_RUNS = (
    Run("emperor", 12_000, 60, 2e-4),
    Run("emperor", 24_000, 80, 1.5e-4, start="emperor"),
    Run("elba", 12_000, 80, 2e-4),
    Run("forty-thieves", 12_000, 60, 2e-4),
    Run("josephine", 4_000, 80, 1.5e-4, start="forty-thieves"),
    Run("klondike-three", 40_000, 40, 2e-4),
    Run("klondike", 16_000, 40, 7e-5, start="klondike-three"),
)
# Our networks for these pairs of games share much of their training.
SISTERS = {"emperor": "deauville", "klondike": "klondike-three"}
SISTERS |= {other: one for one, other in SISTERS.items()}
MOST_MOVES = 450  # two seconds each, in a round of fifteen minutes


class Style(NamedTuple):
    network: str
    level: str
    disguise: str = ""
    share: float = 0.0  # of the moves that have an alternative, which are changed

    def __str__(self) -> str:
        disguise = f"1 in {1 / self.share:.0f} {self.disguise}" if self.share else self.disguise
        return ", ".join(filter(None, (self.network, self.level, disguise)))


HONEST = [
    Style(NO_NETWORK, honest.BY_RULE_OF_THUMB),
    *(Style(ANOTHER, level) for level in ("casual", honest.FEW_MOVES, "strong", "best")),
]
DISGUISES = [("", 0.0), *product(("random", "next best"), (0.1, 0.2))]
CHEATS = [Style(OURS, level, *each) for level in ("steady", "strong", "best") for each in DISGUISES]
BEST_CHEATS = [Style(SISTER, "strong"), Style(MIXED, "best")]


def play(start: Position, style: Style, networks: Path, chance: random.Random) -> Line:
    """After a changed move, the cheat asks the player again."""
    if style.network == NO_NETWORK:
        return honest.line_from(start, style.level, chance)[:MOST_MOVES]
    seed, position = chance.randrange(10**6, 10**9), start
    line: list[Move] = []

    def ask() -> Line:
        if due := play_aids(position, start.variant.auto_home)[1]:
            return due
        network = chance.choice((OURS, SECOND)) if style.network == MIXED else style.network
        return _player(start.variant, network, networks)(position, style.level, seed)

    while len(line) < MOST_MOVES and not position.is_won and (plan := ask()):
        for move in plan:
            is_free = position.unseen and not _planner(start.variant).is_automatic(
                position, start.variant.auto_home, move
            )
            changed: Line = ()
            if is_free and chance.random() < style.share:
                others = [each for each in legal_moves(position) if each != move]
                is_random = style.disguise == "random" and others
                changed = (chance.choice(others),) if is_random else _next_best(position, move)
            for each in changed or (move,):
                position = apply(position, each)
                line.append(each)
            if changed:
                break
    return tuple(line)


def _next_best(position: Position, move: Move) -> Line:
    """The start of the best plan that does not go on with this move. It is often as good."""
    planner = _planner(position.variant)
    meant, shows = planner.placing(position, move), shows_a_card(position, move)
    for _, placings in planner.plans(position, position.variant.auto_home) if meant else ():
        if placings and (meant not in placings or (shows and len(placings) > 1)):
            card, onto = first = placings[0]
            if position.variant.redeals:
                code = cards.CODES[card] + moves.HOME * (onto == plans.HOME)
                return spelt_out(position, [code], AutoHome.SAFE)
            legal = legal_moves(position)
            return tuple(each for each in legal if planner.placing(position, each) == first)[:1]
    return ()


@cache
def _planner(variant: Variant) -> plans.Planner:
    return plans.our_planners(deal(variant, "1"))[0]


@cache
def _player(variant: Variant, network: str, networks: Path) -> Callable[[Position, str, int], Line]:
    """Gives one plan for a position, a level and a seed."""
    shared = plans.SECOND_NETWORKS[variant.key]
    file = {
        OURS: WEIGHTS / variant.key,
        SISTER: WEIGHTS / SISTERS.get(variant.key, ""),
        SECOND: WEIGHTS / "second" / shared,
        ANOTHER: networks / shared,
    }[network]
    weights = rows_of(np.load(f"{file}.npz")["weights"] / SCALE)
    start, auto_home = deal(variant, "1"), variant.auto_home
    if variant.redeals:
        klondike = KlondikeJudge(start, auto_home)
        klondike._player = player.Player(weights)
        return lambda at, level, seed: next(
            klondike.plans(at, honest.KLONDIKE_STYLES[level], seed), ()
        )
    judge = Judge(two_pack.to_layout(start, auto_home).rules, weights)

    def plan(position: Position, level: str, seed: int) -> Line:
        layout = two_pack.to_layout(position, auto_home)
        chosen = next((plan for plan, _ in judge.play(layout, honest.STYLES[level], seed)), [])
        return two_pack.to_line(position, spell_out(layout, chosen))

    return plan
