"""Learns the solver's weights from its own play, by temporal differences.

A very narrow beam plays a random deal in short legs, each from the best position of the last. The
sum of a position's weights is fitted to be the log odds against winning from it, estimated partly
by the game's end and partly by the next leg's position. Each round is one Gauss-Newton step.
"""

from collections.abc import Iterator
from functools import partial
from math import inf
from multiprocessing.pool import Pool
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.two_pack import to_layout
from games.rules import TWO_PACKS, AutoHome, Variant, lay_out
from solver.compiled import compiled, count_bits, entry_point
from solver.two_pack.beam import Beam, Memory, advance
from solver.two_pack.layout import PILES, WASTE
from solver.two_pack.position import ALL_CARDS, EMPTY, Cells, Position, Setup
from solver.two_pack.runner import BeamRunner
from solver.two_pack.score import CARD_TERMS, POSITION_TERMS, TERMS, Scorer, cost_of
from solver.two_pack.search import UNLIMITED
from solver.two_pack.terms import (
    FULL_STOCK,
    SIDE,
    SLOTS,
    TERM_NAMES,
    card_terms,
    lie_of,
    position_terms,
)
from solver.two_pack.tuning import Settings, Tuning, blend, plain_costs

Floats: TypeAlias = NDArray[Any]

GAMES = 1500  # in a round
LEG = 6  # cards drawn; where rows are dealt, a leg is one row
WIDTH, ROW_WIDTH = 8, 50  # of the beam, where cards are drawn singly and where rows are dealt
MAX_LEGS = FULL_STOCK // LEG + 1
SHAPES = 24  # each term's table is a sum of this many smooth shapes, so that few games are needed
SPREAD = 0.05  # how far a weight is expected to move, in log odds
LOOK_AHEAD = 0.5  # how much of a target comes from beyond the next leg
KEEP = 0.7  # how much of the curvature is carried over to the next round
CURVATURE_SAMPLE = 6000  # positions
# Shapes are fitted for their level and their slope over the stock, as seen from this far through.
PIVOT = 0.4


class Legs(NamedTuple):
    """A row for each position at which a leg ended."""

    features: Floats  # by position, term and shape
    stock: Floats  # the share of it that was left
    odds: Floats  # against winning, as a logarithm


def first_guess() -> Floats:
    weights = plain_costs(0.06, 0.1, 0.04, 0.04, 0.04, 0.04)
    weights[TERM_NAMES.index("stage")] = -6
    return np.stack([weights, weights], axis=-1)


def learn(
    variant: Variant, auto_home: AutoHome, settings: Settings, weights: Floats, pool: Pool
) -> Iterator[tuple[Floats, float]]:
    """Yields, after each round, the new weights and the share of its games that were won."""
    random = np.random.default_rng()

    def play(shapes: Floats, count: int) -> list[tuple[Legs, int]]:
        tuning, cards = blend(settings, weights), np.array(TWO_PACKS)
        deals = (random.permutation(cards).tolist() for _ in range(count))
        game = partial(play_game, variant, auto_home, tuning=tuning, weights=weights, shapes=shapes)
        return pool.map(game, deals)

    every_slot = np.tile(np.eye(SLOTS, dtype=np.float32), (TERMS, 1, 1))
    shapes = choose_shapes(np.concatenate([legs.features for legs, _ in play(every_slot, 300)]))
    size = 2 * TERMS * SHAPES
    moved, curvature = np.zeros(size, np.float32), np.zeros((size, size), np.float32)
    while True:
        games = play(shapes, GAMES)
        features, stock, odds = map(np.concatenate, zip(*(legs for legs, _ in games), strict=True))
        features = features.reshape(len(features), -1)
        features = np.hstack([features, features * (stock[:, None] - PIVOT)])
        chance = chance_from(odds)
        error = np.concatenate([targets(*setup) for setup in games]) - chance
        variance = np.maximum(chance * (1 - chance), 0.02)
        noise = max(np.mean(error**2 / variance), 0.05)

        sample = random.permutation(len(features))[:CURVATURE_SAMPLE]
        rows = features[sample] * np.sqrt(variance[sample, None] / noise)
        curvature = KEEP * curvature + rows.T @ rows * (len(features) / len(sample))
        slope = features.T @ -error / noise - (1 - KEEP) * moved
        step = np.linalg.solve(curvature + np.eye(size, dtype=np.float32), slope)
        moved += step
        level, tilt = np.einsum("tsk,ptk->pts", shapes, step.reshape(2, TERMS, SHAPES))
        weights = weights + np.stack([level + (1 - PIVOT) * tilt, level - PIVOT * tilt], axis=-1)
        yield weights, sum(home == ALL_CARDS for _, home in games) / GAMES


def chance_from(odds: Floats) -> Floats:
    chance: Floats = 1 / (1 + np.exp(np.clip(odds, -20, 20)))
    return chance


def targets(legs: Legs, home: int) -> Floats:
    """What the chance at each leg should have been. A loss earns a little for the cards home."""
    target = 1 if home == ALL_CARDS else (home / ALL_CARDS) ** 2 / 2
    chances = chance_from(legs.odds)
    for leg in reversed(range(len(chances))):
        chances[leg], target = target, LOOK_AHEAD * target + (1 - LOOK_AHEAD) * chances[leg]
    return chances


def choose_shapes(counts: Floats) -> Floats:
    """For each term, the smooth tables that best tell apart positions with these slot counts."""
    row_gap, column_gap = (abs(each[:, None] - each) for each in np.divmod(range(SLOTS), SIDE))
    shapes = []
    for term, name in enumerate(TERM_NAMES):
        if term < CARD_TERMS:  # its rows are kinds, not amounts
            rows, roughness = 0.3 + 0.7 * (row_gap == 0), 0.05
        else:
            rows, roughness = 4 * np.exp(-((row_gap / 5) ** 2)), 0.2
        likeness = rows * np.exp(-((column_gap / 5) ** 2)) + roughness * np.eye(SLOTS)
        root = np.linalg.cholesky(likeness) * SPREAD * (10 if name == "stage" else 1)
        seen = counts[:, term] @ root
        shapes.append(root @ np.linalg.eigh(seen.T @ seen)[1][:, -SHAPES:])
    return np.array(shapes, np.float32)


def play_game(
    variant: Variant,
    auto_home: AutoHome,
    cards: list[str],
    tuning: Tuning,
    weights: Floats,
    shapes: Floats,
) -> tuple[Legs, int]:
    """The game's legs, and how many cards it got home."""
    runner = BeamRunner(to_layout(lay_out(variant, cards), auto_home), tuning, UNLIMITED, inf)
    beam = runner.prepare(ROW_WIDTH if variant.deals_rows else WIDTH, keep_positions=True)
    beam.last_width = min(beam.last_width, 400)
    features = np.zeros((MAX_LEGS, TERMS, shapes.shape[2]), np.float32)
    legs = Legs(features, np.zeros(MAX_LEGS, np.float32), np.zeros(MAX_LEGS, np.float32))
    first_leg = np.random.randint(LEG) + 1
    count, home = _play(
        beam, runner.setup, runner.scorer, runner.memory, first_leg, weights, shapes, legs
    )
    return Legs(*(column[:count] for column in legs)), home


@entry_point
def _play(
    beam: Beam,
    setup: Setup,
    scorer: Scorer,
    memory: Memory,
    leg: int,
    weights: Floats,
    shapes: Floats,
    legs: Legs,
) -> tuple[int, int]:
    positions, count, goal = memory.positions, 0, 0
    is_fresh = setup.deals_rows and leg % 2 == 0  # half the games learn from rows just dealt
    while True:
        goal += PILES if setup.deals_rows else leg
        beam.nodes = beam.waiting = beam.seeded = beam.drawn = 0
        for index in range(min(len(memory.seen), beam.seen_mask + 1)):
            memory.seen[index] = 0
        if goal >= setup.stock_size:
            break
        state = 0
        while beam.drawn <= goal and not state:
            state = advance(beam, setup, scorer, memory, beam.positions + 1)
        best, least = 0, UNLIMITED
        for node in range(beam.nodes):
            if positions[node].drawn == goal and not (is_fresh and best):
                cost = cost_of(setup, scorer, memory.cells, positions[node])
                cost += memory.nodes[node].spare * beam.spare_cost
                if cost < least:
                    best, least = node, cost
        positions[0] = positions[best]
        legs.stock[count] = (setup.stock_size - goal) / FULL_STOCK
        _describe(setup, scorer, memory.cells, positions[0], weights, shapes, legs, count)
        count, leg = count + 1, LEG

    advance(beam, setup, scorer, memory, UNLIMITED)
    home = 0
    for node in range(beam.nodes):
        home = max(home, count_bits(positions[node].once) + count_bits(positions[node].twice))
    return count, home


@compiled
def _describe(
    setup: Setup,
    scorer: Scorer,
    cells: Cells,
    position: Position,
    weights: Floats,
    shapes: Floats,
    legs: Legs,
    leg: int,
) -> None:
    for place in range(WASTE + 1):
        index = position.tops[place]
        while index != EMPTY:
            cell = cells[index]
            base = cells[cell.below]
            slots = card_terms(scorer, cell, base, lie_of(cell, base, place == WASTE))
            for term in range(CARD_TERMS):
                _note(term, slots[term], weights, shapes, legs, leg)
            index = cell.below
    position_slots = position_terms(setup, scorer, cells, position)
    for term in range(POSITION_TERMS):
        _note(CARD_TERMS + term, position_slots[term], weights, shapes, legs, leg)


@compiled
def _note(term: int, slot: int, weights: Floats, shapes: Floats, legs: Legs, leg: int) -> None:
    stock = legs.stock[leg]
    legs.odds[leg] += stock * weights[term, slot, 0] + (1 - stock) * weights[term, slot, 1]
    features, shape = legs.features[leg, term], shapes[term, slot]
    for index in range(len(shape)):
        features[index] += shape[index]
