"""Teaches the player that never peeks, by letting it play.

    python -m solver.training.no_peek elba

After each game, every position where the player stopped to see a card is told how the rest of the
game went: partly by the result and partly by the network's own opinion of the positions that
followed (TD(λ)). The deals are shuffled here, so none is a numbered deal.
"""

import argparse
import random
from pathlib import Path
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.two_pack import to_layout
from games.rules import TWO_PACKS, VARIANTS, Variant, lay_out, play_aids
from solver.compiled import Array, Long, compiled, count_bits, entry_point, records
from solver.two_pack.layout import PILES, WASTE, Layout
from solver.two_pack.no_peek import features
from solver.two_pack.no_peek.features import MAX_FEATURES, Notes, notice_card, notice_position
from solver.two_pack.no_peek.network import (
    SCALE,
    UNITS,
    WEIGHTS,
    Rows,
    add_rows,
    as_matrix,
    blank_rows,
    log_odds,
)
from solver.two_pack.no_peek.planner import ROOT, Search, make_plan
from solver.two_pack.no_peek.player import NoPeekPlayer, follow
from solver.two_pack.no_peek.sight import look
from solver.two_pack.position import ALL_CARDS, Cells, Position, Setup, is_won

FEATURES = int(np.prod(features.SHAPE))
GAMES_A_ROUND = 100
ROUNDS_A_REPORT = 40
MEMORY = 100_000  # how many of the latest lessons are kept
REPEATS = 3  # how often each is studied, on average
NOISE = SCALE // 40
LAMBDA = 0.7
# Single steps are far too noisy to play by, so the player has a moving average of the weights.
AVERAGING = 0.01
LEVELLING_ROUNDS = 8
RARE = 0.02  # rarer features learn faster, down to this frequency

Floats: TypeAlias = NDArray[np.floating]


class Lesson:
    """A position, and the chance of a win that the network should have given it."""

    features: Annotated[Array[int], np.int16, MAX_FEATURES]
    count: Long
    chance: Annotated[float, np.float64]


def tune(
    variant: Variant, start: Floats, games: int, effort: int, rate: float, consolation: float
) -> None:
    """Saves the weights at each report, so a run can be stopped at any time."""
    rng = np.random.default_rng(0)
    shuffler = random.Random(f"{variant.key} {games} {rate}")
    learner, average, scratch = blank_rows(FEATURES), blank_rows(FEATURES), blank_rows(2)
    steps, played = as_matrix(learner), as_matrix(average)
    steps[:] = played[:] = start
    player = NoPeekPlayer(_shuffled(variant, shuffler).rules, average)
    mind = player.search, player.notes, average, player.sums, player.setup, player.cells
    lessons, taken, wins = records(Lesson, MEMORY), 0, 0
    uses, studied = np.zeros(FEATURES, np.float32), 0

    for rounds in range(1, games // GAMES_A_ROUND + 1):
        before = taken
        for _ in range(GAMES_A_ROUND):
            layout = _shuffled(variant, shuffler)
            table = player.sit_down(layout, effort, NOISE, noise_seed=shuffler.getrandbits(32))
            stops = _play(
                table.setup, table.cells, table.position, *mind, player.positions, lessons, taken
            )
            result = _result(table.cells, table.position, sum(layout.down), consolation)
            _mark(average, scratch, lessons, taken, stops, result)
            taken += stops
            wins += table.is_won

        order = rng.integers(min(taken, MEMORY), size=REPEATS * (taken - before))
        is_levelling = rounds <= LEVELLING_ROUNDS
        rates = _levelling_rates() if is_levelling else rate / np.sqrt(uses / studied + RARE)
        _study(learner, steps, scratch, lessons, order, rates, uses, np.zeros(UNITS, np.float32))
        studied += len(order)
        played += (steps - played) * (1 if is_levelling else AVERAGING)

        if rounds % ROUNDS_A_REPORT == 0:
            share, wins = wins / (ROUNDS_A_REPORT * GAMES_A_ROUND), 0
            print(f"{rounds * GAMES_A_ROUND:>9,} games, lately won {share:.1%}", flush=True)
            stored = np.round(played * SCALE).astype(np.int16)
            np.savez_compressed(WEIGHTS / f"{variant.key}.npz", weights=stored)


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

    # Each unit starts out awake in its own part of the game, as does its opposite number.
    bias = np.zeros((*features.SHAPE, UNITS // 2))
    rng = np.random.default_rng(0)
    for kind in features.STOCK_LEFT, features.FACE_DOWN, features.WASTE_SIZE:
        bias[kind] = rng.normal(0, 0.02, UNITS // 2) * (first[:, None] - 7)
    share = 0.06 * worth[..., None] / (UNITS // 2)
    return np.concatenate([bias + share, bias - share], -1).reshape(-1, UNITS).astype(np.float32)


def _levelling_rates() -> Floats:
    """At first only the odds at each stage are learned, lest a gross error spoil the rest."""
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
    view_game: Setup,
    view_cells: Cells,
    views: Array[Position],
    lessons: Array[Lesson],
    taken: int,
) -> int:
    """Plays a game out, starting a lesson wherever a plan ends. Returns how many."""
    stops = 0
    while not is_won(position):
        look(setup, cells, position, view_game, view_cells, views[ROOT])
        length = make_plan(search, notes, weights, sums, view_game, view_cells, views)
        if not length:
            break
        follow(setup, cells, position, search.plan, length)

        goal = views[search.goal]
        notes.count = 0
        notice_position(notes, view_game, view_cells, goal)
        for place in range(WASTE + 1):
            cell = view_cells[goal.tops[place]]
            while cell.height:
                notice_card(notes, view_cells, cell, place == WASTE)
                cell = view_cells[cell.below]
        lesson = lessons[(taken + stops) % MEMORY]
        lesson.count = notes.count
        for index in range(notes.count):
            lesson.features[index] = notes.features[index]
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


@entry_point
def _mark(
    weights: Rows, scratch: Rows, lessons: Array[Lesson], first: int, count: int, result: float
) -> None:
    """Fills in the chances of one game's lessons, from the last to the first."""
    for index in range(first + count - 1, first - 1, -1):
        lesson = lessons[index % MEMORY]
        lesson.chance = result
        result = LAMBDA * result + (1 - LAMBDA) * _opinion(weights, scratch, lesson)


@entry_point
def _study(
    weights: Rows,
    matrix: Floats,
    scratch: Rows,
    lessons: Array[Lesson],
    order: NDArray[np.int64],
    rates: Floats,
    uses: Floats,
    slope: Floats,
) -> None:
    """One step down the cross-entropy for each lesson. `matrix` is the weights' own memory."""
    for index in order:
        lesson = lessons[index]
        error = lesson.chance - _opinion(weights, scratch, lesson)
        for unit in range(UNITS):
            slope[unit] = (error if unit < UNITS // 2 else -error) * (scratch[1].units[unit] > 0)
        for index in range(lesson.count):
            feature = np.uint32(lesson.features[index])
            uses[feature] += 1
            rate = rates[feature]
            for unit in range(len(slope)):
                matrix[feature, unit] += rate * slope[unit]


@compiled
def _opinion(weights: Rows, scratch: Rows, lesson: Lesson) -> float:
    """The chance of a win. It leaves the hidden units in `scratch[1]`."""
    scratch[1] = scratch[0]
    add_rows(scratch[1], weights, lesson.features, lesson.count)
    return float(1 / (1 + np.exp(-log_odds(scratch[1]))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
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
