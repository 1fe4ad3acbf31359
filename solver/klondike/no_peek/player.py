"""The player at each of its levels. At its best it looks ahead, and is the judge of other play.

Every layout that it is given has None for each card that has not been seen.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.klondike.cards import PACK
from solver.klondike.no_peek.lookahead import cards_in, look_past, shuffles
from solver.klondike.no_peek.planner import PATIENCE, ROOT, make_plan, new_mind
from solver.klondike.position import Layout, Position, Setup, set_up
from solver.network import SCALE, Rows


class Level(NamedTuple):
    effort: int  # the most positions scored for a plan
    noise: int  # the most by which it misjudges the log of the odds, in parts of SCALE
    thrift: int  # the log of the odds that it would give to save a move, likewise
    patience: int = PATIENCE  # and to leave a card in the talon. Below 0 it is keen to play them.
    looks_ahead: bool = False  # past the next card to be seen


LEVELS = {
    "beginner": Level(25, 2 * SCALE, SCALE // 20, patience=-3 * SCALE),
    "casual": Level(25, SCALE, SCALE // 40, patience=-SCALE // 2),
    "steady": Level(60, SCALE // 2, SCALE // 100, patience=0),
    "strong": Level(500, SCALE // 6, SCALE // 400),
    "best": Level(2000, SCALE // 20, SCALE // 1000, looks_ahead=True),
}
RIVALS, MARGIN = 6, SCALE // 2  # how many stops it looks past, if their appeal is so close
GLIMPSE, GLANCE, STUDY = 12, 60, 200  # the positions scored after each way that the cards might lie


class Player:
    def __init__(self, weights: Rows) -> None:
        self._mind, self._next = new_mind(weights), new_mind(weights)

    def plan(self, layout: Layout, level: Level, seed: int = 0) -> list[int]:
        """Its moves up to one that turns a card, or none if none can. The stock must be known.

        Each seed misjudges positions in a way of its own, and seed 0 not at all.
        """
        mind, search = self._mind, self._mind.search[0]
        setup, mind.positions[ROOT] = set_up(layout)
        search.effort, search.thrift, search.patience = level.effort, level.thrift, level.patience
        search.noise, search.noise_seed = level.noise if seed else 0, seed << 32
        node, moves = make_plan(mind, setup), []
        if level.looks_ahead and node > ROOT:
            node = self._think_again(setup, node, level)
        while node > ROOT:
            moves.append(int(mind.nodes[node].move))
            node = mind.nodes[node].before
        return moves[::-1]

    def weigh(self, layout: Layout, with_care: bool) -> float:
        """The chance of a win, before the rest of the stock and any turning card are seen."""
        setup, self._mind.positions[ROOT] = set_up(layout)
        unseen = _unseen(self._mind.positions[ROOT])
        ways = shuffles(unseen) if None in layout.stock else cards_in(unseen)[:, None]
        return _mean_chance(self._look_past(setup, ROOT, ways, STUDY if with_care else GLANCE))

    def prospects(self, layout: Layout) -> dict[int, float]:
        """The log of the odds for each card that might be turning, or else be the next drawn."""
        setup, self._mind.positions[ROOT] = set_up(layout)
        start = self._mind.positions[ROOT]
        order, shown = shuffles(_unseen(start))[0], -1 if start.turning else 0
        ways = np.tile(order, (len(order), 1))
        np.fill_diagonal(ways, order[shown])
        ways[:, shown] = order
        odds = self._look_past(setup, ROOT, ways, GLIMPSE)
        return dict(zip(order.tolist(), odds.tolist(), strict=True))

    def _think_again(self, setup: Setup, goal: int, level: Level) -> int:
        """The network judges a stop at a glance. Planning on from each possible card is better."""
        mind = self._mind
        count = mind.search[0].nodes
        nodes, positions = np.asarray(mind.nodes)[:count], np.asarray(mind.positions)[:count]
        close = (positions["turning"] > 0) & (nodes["odds"] > mind.nodes[goal].odds - MARGIN)
        stops = sorted(np.flatnonzero(close).tolist(), key=lambda node: -nodes["odds"][node])
        rivals = list(dict.fromkeys([goal, *stops]))[:RIVALS]
        if len(rivals) == 1:
            return goal

        def worth(node: int) -> float:
            ways = cards_in(_unseen(mind.positions[node]))[:, None]
            chance = _mean_chance(self._look_past(setup, node, ways, STUDY))
            return float(
                SCALE * np.log(chance / (1 - chance)) - level.thrift * mind.nodes[node].length
            )

        return max(rivals, key=worth)

    def _look_past(
        self, setup: Setup, stop: int, ways: NDArray[np.int64], effort: int
    ) -> NDArray[np.float64]:
        odds, self._next.search[0].effort = np.zeros(len(ways)), effort
        look_past(self._next, setup, self._mind.positions, stop, np.ascontiguousarray(ways), odds)
        return odds


def _unseen(position: Position) -> int:
    return PACK ^ int(position.roots | position.loose | position.home | position.talon)


def _mean_chance(odds: NDArray[np.float64]) -> float:
    return float(np.mean(1 / (1 + np.exp(-np.clip(odds, -12, 12)))))
