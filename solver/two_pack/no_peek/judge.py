"""The player at each of its levels. The best level looks ahead, and judges others' play."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.compiled import records
from solver.network import SCALE, Rows
from solver.two_pack.layout import PILES, Layout, Rules
from solver.two_pack.moves import DRAW
from solver.two_pack.no_peek.levels import Level, Lookahead
from solver.two_pack.no_peek.lookahead import look_past, outcomes
from solver.two_pack.no_peek.planner import ROOT, candidates, plan_to
from solver.two_pack.no_peek.player import MAX_CELLS, NoPeekPlayer, Table, due_move, make_move
from solver.two_pack.no_peek.view import UNSEEN, copy_view
from solver.two_pack.position import Cell, Cells, Position

QUICK_EFFORT, ROW_EFFORT = 40, 150  # the positions scored after each card, or row, that might come
RANKING_EFFORT = 12  # and where the cards only have to be ranked
CAREFUL_SAMPLES, CAREFUL_EFFORT = 10, 1000


class Judge:
    def __init__(
        self, rules: Rules, weights: Rows | None = None, shifts_runs: bool = False
    ) -> None:
        """With `shifts_runs`, moving a run a card at a time through the spaces is one move."""
        self.player = NoPeekPlayer(rules, weights)
        self._next = NoPeekPlayer(rules, weights)  # plans on, from the cards that might come
        # Under `always`, a card could go home by itself from the middle of such a run.
        for each in self.player, self._next:
            each.setup.shifts_runs = shifts_runs and rules.auto_home != "always"
        self._stop_setup = copy(self.player.setup)
        self._stop_cells, self._stops = records(Cell, MAX_CELLS), records(Position, 2)

    def play(
        self, layout: Layout, level: Level, seed: int = 0
    ) -> Iterator[tuple[list[int], Table]]:
        """Each plan, without its automatic moves, and the table after it; until it wins or resigns.

        Each seed misjudges positions in a sample of its own, and seed 0 not at all.
        """
        effort = level.rows_effort if layout.rules.deals_rows else level.effort
        table = self.player.new_game(layout, effort, level.noise if seed else 0, seed)
        self.player.notes.forgets, self.player.search.move_cost = (
            not level.counts_cards,
            level.move_cost,
        )
        self.player.search.tenacity = self._next.search.tenacity = level.tenacity
        if due := due_move(table.setup, table.cells, table.position):
            table.play(np.array([due]), 1)
            yield [due], table
        while not table.is_won and (length := self.player.plan(table)):
            if level.lookahead:
                length = self._look_ahead(level.lookahead)
            table.play(self.player.search.plan, length)
            yield np.asarray(self.player.search.plan)[:length].tolist(), table

    def play_to_next_card(self, layout: Layout, level: Level) -> list[int]:
        """Its moves as far as the plan that shows a card, or else to the end of the game."""
        chosen, unseen = [], len(layout.stock) + sum(layout.down)
        for plan, table in self.play(layout, level):
            chosen += plan
            if table.unseen < unseen:
                break
        return chosen

    def weigh(self, layout: Layout, move: int) -> float:
        """The chance of a win after a move that shows a card, before that card is seen.

        The planner's cost for moves is left out. It lowers no chance, and would count against a
        play again at every card for which it is put off.
        """
        view = self._view_after(layout, move)
        return self._expect(view, move == DRAW, QUICK_EFFORT, with_care=True)

    def outlook(
        self, layout: Layout, move: int, shown: Sequence[int] = ()
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Quick log odds for what the move might show, or for `shown`, and how likely each is."""
        view, draws = self._view_after(layout, move), move == DRAW
        count = self._cards_to_see(view, draws)
        samples, likelihoods = (np.array([shown]), np.ones(1)) if shown else self._outcomes(count)
        odds = self._look_past(view, draws, samples, _effort_for(count, QUICK_EFFORT), True)
        return odds, likelihoods

    def prospects(self, layout: Layout, move: int) -> dict[int, float]:
        """The log of the odds for each card that the move might show. It must show only one."""
        view = self._view_after(layout, move)
        samples, _ = self._outcomes(count=1)
        odds = self._look_past(view, move == DRAW, samples, RANKING_EFFORT)
        return dict(zip(samples[:, 0].tolist(), odds.tolist(), strict=True))

    def _view_after(self, layout: Layout, move: int) -> Position:
        player = self.player
        table, view = player.new_game(layout, effort=0), player.positions[ROOT]
        player.plan(table)  # for its view, and its count of the cards
        self._next.search.tenacity = 0  # whatever level was played last
        if move != DRAW:
            make_move(player.setup, player.cells, view, move)
        return view

    def _look_ahead(self, how: Lookahead) -> int:
        """Changes the plan, if another stop turns out better. Returns its length."""
        player = self.player
        stops = candidates(player.search, how.stops, how.margin)
        goal, odds = stops[0]
        if len(stops) > 1 and abs(odds) < how.decisive:
            goal = max((node for node, _ in stops), key=partial(self._worth, effort=how.effort))
        return plan_to(player.search, player.setup, player.cells, player.positions, goal)

    def _worth(self, node: int, effort: int) -> float:
        player = self.player
        stop = player.positions[node]
        draws = player.setup.stock_size > 0 and not _turning(player.cells, stop)
        chance = min(max(self._expect(stop, bool(draws), effort), 1e-9), 1 - 1e-9)
        return float(np.log(chance / (1 - chance))) - int(player.search.cost[node]) / SCALE

    def _expect(self, stop: Position, draws: bool, effort: int, with_care: bool = False) -> float:
        count = self._cards_to_see(stop, draws)
        samples, likelihoods = self._outcomes(count)
        look_at = partial(self._look_past, stop, draws, moves_are_free=with_care)
        odds = look_at(samples, _effort_for(count, effort))
        chances = 1 / (1 + np.exp(-odds))
        chance = float(likelihoods @ chances)
        if with_care:
            # A quick search misses long plans. So a few samples, spread evenly from the worst to
            # the best, get the full effort, and their mean gain corrects the estimate.
            order = np.argsort(odds, kind="stable")
            marks = (np.arange(CAREFUL_SAMPLES) + 0.5) / CAREFUL_SAMPLES
            some = order[np.searchsorted(np.cumsum(likelihoods[order]), marks)]
            careful = look_at(samples[some], CAREFUL_EFFORT)
            chance += float(np.mean(1 / (1 + np.exp(-careful)) - chances[some]))
        return min(max(chance, 0.0), 1.0)

    def _cards_to_see(self, stop: Position, draws: bool) -> int:
        setup = self.player.setup
        drawn = min(int(setup.stock_size), PILES if setup.deals_rows else 1)
        return drawn if draws else _turning(self.player.cells, stop)

    def _outcomes(self, count: int) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        notes = self.player.notes
        return outcomes(int(notes.unseen_once), int(notes.unseen_twice), count)

    def _look_past(
        self,
        stop: Position,
        draws: bool,
        samples: NDArray[np.int64],
        effort: int,
        moves_are_free: bool = False,
    ) -> NDArray[np.float64]:
        after, odds = self._next, np.zeros(len(samples))
        after.search.effort = effort
        stop_view = self._stop_setup, self._stop_cells
        copy_view(self.player.setup, self.player.cells, stop, *stop_view, self._stops[0])
        planner = after.search, after.notes, after.weights, after.sums, after.setup, after.cells
        task = *stop_view, self._stops, draws, moves_are_free, samples, odds
        look_past(*task, *planner, after.positions)
        return odds


def _effort_for(cards: int, usual: int) -> int:
    return ROW_EFFORT if cards > 2 else usual


def _turning(cells: Cells, view: Position) -> int:
    return int(np.count_nonzero(np.asarray(cells)["card"][np.asarray(view.tops)] == UNSEEN))
