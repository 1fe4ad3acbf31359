"""Trains the two-pack player that never peeks, by letting it play.

    python -m training.no_peek elba

The deals are shuffled here, so none is a numbered deal.
"""

import argparse
import random
from pathlib import Path

import numpy as np

from games.engine.two_pack import to_layout
from games.rules import TWO_PACKS, VARIANTS, Variant, lay_out, play_aids, variants_of
from solver.compiled import Array, count_bits, entry_point
from solver.network import (
    SCALE,
    UNITS,
    Rows,
)
from solver.two_pack.layout import PILES, WASTE, Layout
from solver.two_pack.no_peek import features
from solver.two_pack.no_peek.features import Notes, notice_card, notice_position
from solver.two_pack.no_peek.planner import ROOT, Search, make_plan
from solver.two_pack.no_peek.player import NoPeekPlayer, follow
from solver.two_pack.no_peek.view import copy_view
from solver.two_pack.position import ALL_CARDS, Cells, Position, Setup, is_won
from training.self_play import BUFFER_SIZE, Example, Floats, Played, record_features, rows_of, train

NOISE = SCALE // 40


def tune(
    variant: Variant, start: Floats, games: int, effort: int, rate: float, consolation: float
) -> None:
    shuffler, weights = random.Random(f"{variant.key} {games} {rate}"), rows_of(start)
    player = NoPeekPlayer(_shuffled(variant, shuffler).rules, weights)
    planner = player.search, player.notes, weights, player.sums, player.setup, player.cells

    def play(examples: Array[Example], taken: int) -> Played:
        layout = _shuffled(variant, shuffler)
        table = player.new_game(layout, effort, NOISE, noise_seed=shuffler.getrandbits(32))
        stops = _play(
            table.setup, table.cells, table.position, *planner, player.positions, examples, taken
        )
        return Played(stops, _result(table.cells, table.position, sum(layout.down), consolation))

    train(variant.key, weights, play, games, rate, _warm_up_rates())


def first_guess() -> Floats:
    """Weights that win now and then, which random ones never do: turn cards, and bury few."""
    first, second = np.arange(16), np.arange(8)[:, None]
    worth = np.zeros(features.SHAPE)
    untidy = [features.ON_FACE_DOWN, features.LOOSE, features.IN_WASTE]
    worth[features.CARD_BASES] -= 0.4
    worth[features.CARD_BASES, :, untidy] -= 1
    worth[features.CARD_BASES, :, features.IN_WASTE] -= 0.6
    worth[features.CARD_BASES, :, features.AT_BASE] += 0.08 * first - 0.6
    worth[features.CARD_COVERS, :, untidy, 4:] -= 1
    worth[features.PILE_SHAPE] += 1.5 * (first == 0) - 2.5 * second
    worth[features.SUIT_PROGRESS] += 0.5 * first
    worth[features.STOCK_LEFT] += 90 - 4 * first

    # Each unit starts out active in its own part of the game, as does its negative counterpart.
    bias = np.zeros((*features.SHAPE, UNITS // 2))
    rng = np.random.default_rng(0)
    for kind in features.STOCK_LEFT, features.FACE_DOWN, features.WASTE_SIZE:
        bias[kind] = rng.normal(0, 0.02, UNITS // 2) * (first[:, None] - 7)
    share = 0.06 * worth[..., None] / (UNITS // 2)
    return np.concatenate([bias + share, bias - share], -1).reshape(-1, UNITS).astype(np.float32)


def _warm_up_rates() -> Floats:
    """At first only the odds at each stage are learned, or their error would spoil the rest."""
    rates = np.zeros(features.SHAPE, np.float32)
    rates[features.WASTE_SIZE] = 0.003
    return rates.ravel()


def _shuffled(variant: Variant, shuffler: random.Random) -> Layout:
    start = lay_out(variant, shuffler.sample(TWO_PACKS, ALL_CARDS))
    return to_layout(play_aids(start, variant.auto_home)[0], variant.auto_home)


@entry_point
def _play(
    setup: Setup,
    cells: Cells,
    position: Position,
    search: Search,
    notes: Notes,
    weights: Rows,
    sums: Rows,
    view_setup: Setup,
    view_cells: Cells,
    views: Array[Position],
    examples: Array[Example],
    taken: int,
) -> int:
    """Plays a game out, recording an example wherever a plan ends. Returns how many."""
    stops = 0
    while not is_won(position):
        copy_view(setup, cells, position, view_setup, view_cells, views[ROOT])
        length = make_plan(search, notes, weights, sums, view_setup, view_cells, views)
        if not length:
            break
        follow(setup, cells, position, search.plan, length)

        goal = views[search.goal]
        notes.count = 0
        notice_position(notes, view_setup, view_cells, goal)
        for place in range(WASTE + 1):
            cell = view_cells[goal.tops[place]]
            while cell.height:
                notice_card(notes, view_cells, cell, place == WASTE)
                cell = view_cells[cell.below]
        record_features(examples[(taken + stops) % BUFFER_SIZE], notes.features, notes.count)
        stops += 1
    return stops


@entry_point
def _result(cells: Cells, position: Position, dealt_down: int, consolation: float) -> float:
    """1 for a win. A loss earns up to the consolation, for cards home and cards turned."""
    if is_won(position):
        return 1.0
    turned = dealt_down
    for pile in range(PILES):
        turned -= cells[position.tops[pile]].down
    home = count_bits(position.once) + count_bits(position.twice)
    return consolation * (home + 2 * turned) / (ALL_CARDS + 2 * dealt_down)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=variants_of("two_pack"))
    parser.add_argument("--start", type=Path, help="weights to go on from, instead of a guess")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--effort", type=int, default=100, help="positions scored for each plan")
    parser.add_argument("--rate", type=float, default=1e-4, help="the size of a step")
    parser.add_argument("--consolation", type=float, default=0.2, help="the most a loss can earn")
    given = parser.parse_args()
    start = np.load(given.start)["weights"] / SCALE if given.start else first_guess()
    tune(VARIANTS[given.variant], start, given.games, given.effort, given.rate, given.consolation)


if __name__ == "__main__":
    main()
