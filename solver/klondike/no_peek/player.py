"""The player at each of its levels. The best level looks ahead, and judges others' play.

Every layout that it is given has None for each card that has not been seen.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.klondike.cards import PACK
from solver.klondike.no_peek.lookahead import cards_in, look_past, shuffles
from solver.klondike.no_peek.planner import ROOT, TALON_BONUS, make_plan, new_planner
from solver.klondike.position import Layout, Position, Setup, set_up
from solver.network import SCALE, Rows


class Level(NamedTuple):
    effort: int  # the most positions scored for a plan
    noise: int  # the most by which it misjudges the log of the odds, in parts of SCALE
    move_cost: int  # the log of the odds that it would give to save a move, likewise
    talon_bonus: int = TALON_BONUS  # and to keep a card in the talon; may be negative
    looks_ahead: bool = False  # past the next card to be seen


LEVELS = {
    "beginner": Level(25, 2 * SCALE, SCALE // 20, talon_bonus=-3 * SCALE),
    "casual": Level(25, SCALE, SCALE // 40, talon_bonus=-SCALE // 2),
    "steady": Level(60, SCALE // 2, SCALE // 100, talon_bonus=0),
    "strong": Level(500, SCALE // 6, SCALE // 400),
    "best": Level(2000, SCALE // 20, SCALE // 1000, looks_ahead=True),
}
CANDIDATES, MARGIN = 6, SCALE // 2  # it looks ahead from so many stops, within this of the best
# The positions scored for each sample: to rank the cards, and to weigh a play quickly or with care.
RANKING_EFFORT, QUICK_EFFORT, CAREFUL_EFFORT = 12, 60, 200


class Player:
    def __init__(self, weights: Rows) -> None:
        self._planner, self._next = new_planner(weights), new_planner(weights)

    def plan(self, layout: Layout, level: Level, seed: int = 0) -> list[int]:
        """Its moves up to one that turns a card, or none if none can. The stock must be known.

        Each seed misjudges positions in a sample of its own, and seed 0 not at all.
        """
        planner, search = self._planner, self._planner.search[0]
        setup, planner.positions[ROOT] = set_up(layout)
        search.effort, search.move_cost, search.talon_bonus = (
            level.effort,
            level.move_cost,
            level.talon_bonus,
        )
        search.noise, search.noise_seed = level.noise if seed else 0, seed << 32
        node, moves = make_plan(planner, setup), []
        if level.looks_ahead and node > ROOT:
            node = self._look_ahead(setup, node, level)
        while node > ROOT:
            moves.append(int(planner.nodes[node].move))
            node = planner.nodes[node].before
        return moves[::-1]

    def outlook(
        self, layout: Layout, effort: int, turned: int | None = None
    ) -> NDArray[np.float64]:
        """Log odds for equally likely ways that the rest of the stock and any turning card lie.

        Once the stock is known, `turned` may say which that card is.
        """
        setup, self._planner.positions[ROOT] = set_up(layout)
        start = self._planner.positions[ROOT]
        if None in layout.stock:
            samples = shuffles(_unseen(start))
        elif start.turning and turned is None:
            samples = cards_in(_unseen(start))[:, None]
        else:
            samples = np.array([[turned or 0]])
        return self._look_past(setup, ROOT, samples, effort)

    def prospects(self, layout: Layout) -> dict[int, float]:
        """The log of the odds for each card that might be turning, or else be the next drawn."""
        setup, self._planner.positions[ROOT] = set_up(layout)
        start = self._planner.positions[ROOT]
        order, shown = shuffles(_unseen(start))[0], -1 if start.turning else 0
        samples = np.tile(order, (len(order), 1))
        np.fill_diagonal(samples, order[shown])
        samples[:, shown] = order
        odds = self._look_past(setup, ROOT, samples, RANKING_EFFORT)
        return dict(zip(order.tolist(), odds.tolist(), strict=True))

    def _look_ahead(self, setup: Setup, goal: int, level: Level) -> int:
        """Chooses among the best stops by planning on from each card that might turn up."""
        planner = self._planner
        count = planner.search[0].nodes
        nodes, positions = np.asarray(planner.nodes)[:count], np.asarray(planner.positions)[:count]
        close = (positions["turning"] > 0) & (nodes["odds"] > planner.nodes[goal].odds - MARGIN)
        stops = sorted(np.flatnonzero(close).tolist(), key=lambda node: -nodes["odds"][node])
        candidates = list(dict.fromkeys([goal, *stops]))[:CANDIDATES]
        if len(candidates) == 1:
            return goal

        def worth(node: int) -> float:
            samples = cards_in(_unseen(planner.positions[node]))[:, None]
            chance = _mean_chance(self._look_past(setup, node, samples, CAREFUL_EFFORT))
            return float(
                SCALE * np.log(chance / (1 - chance)) - level.move_cost * planner.nodes[node].length
            )

        return max(candidates, key=worth)

    def _look_past(
        self, setup: Setup, stop: int, samples: NDArray[np.int64], effort: int
    ) -> NDArray[np.float64]:
        odds, self._next.search[0].effort = np.zeros(len(samples)), effort
        look_past(
            self._next, setup, self._planner.positions, stop, np.ascontiguousarray(samples), odds
        )
        return odds


def _unseen(position: Position) -> int:
    return PACK ^ int(position.roots | position.loose | position.home | position.talon)


def _mean_chance(odds: NDArray[np.float64]) -> float:
    return float(np.mean(1 / (1 + np.exp(-np.clip(odds, -12, 12)))))
