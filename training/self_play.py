"""How a no-peek player's network learns from its own games.

After each game, every position where the player stopped to see a card gets a target by TD(λ): a
blend of the result and the network's own predictions for the positions that followed.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.compiled import Array, Long, compiled, entry_point, records
from solver.network import SCALE, UNITS, WEIGHTS, Rows, add_rows, as_matrix, blank_rows, log_odds

MAX_FEATURES = 800
GAMES_A_ROUND = 100
ROUNDS_A_REPORT = 40
BUFFER_SIZE = 100_000  # of the replay buffer, a ring of the latest examples
REPEATS = 3  # how often each is trained on, on average
LAMBDA = 0.7
# Single steps are far too noisy to play by, so the player has a moving average of the weights.
AVERAGING = 0.01
WARM_UP_ROUNDS = 8
RARE = 0.02  # rarer features learn faster, down to this frequency

Floats: TypeAlias = NDArray[np.floating]


class Example:
    """A position, and the chance of a win that the network should have given it."""

    features: Annotated[Array[int], np.int16, MAX_FEATURES]
    count: Long
    chance: Annotated[float, np.float64]


class Played(NamedTuple):
    examples: int
    result: float  # 1 for a win


# Plays one game, and writes its examples' features into the buffer from the given count on.
SelfPlay: TypeAlias = Callable[[Array[Example], int], Played]


def rows_of(matrix: Floats) -> Rows:
    rows = blank_rows(len(matrix))
    as_matrix(rows)[:] = matrix
    return rows


def train(
    name: str, weights: Rows, play: SelfPlay, games: int, rate: float, warm_up_rates: Floats
) -> None:
    """Improves the weights that `play` plays by. Saves them at each report, so it can be stopped.

    `warm_up_rates` are the features' learning rates in the first rounds.
    """
    rng, played = np.random.default_rng(0), as_matrix(weights)
    learner, scratch = rows_of(played), blank_rows(2)
    steps = as_matrix(learner)
    examples, taken, wins = records(Example, BUFFER_SIZE), 0, 0
    uses, trained = np.zeros(len(played), np.float32), 0

    for rounds in range(1, games // GAMES_A_ROUND + 1):
        before = taken
        for _ in range(GAMES_A_ROUND):
            stops, result = play(examples, taken)
            _set_targets(weights, scratch, examples, taken, stops, result)
            taken += stops
            wins += result == 1

        order = rng.integers(min(taken, BUFFER_SIZE), size=REPEATS * (taken - before))
        is_warming_up = rounds <= WARM_UP_ROUNDS
        rates = warm_up_rates if is_warming_up else rate / np.sqrt(uses / trained + RARE)
        _descend(learner, steps, scratch, examples, order, rates, uses, np.zeros(UNITS, np.float32))
        trained += len(order)
        played += (steps - played) * (1 if is_warming_up else AVERAGING)

        if rounds % ROUNDS_A_REPORT == 0:
            share, wins = wins / (ROUNDS_A_REPORT * GAMES_A_ROUND), 0
            print(f"{rounds * GAMES_A_ROUND:>9,} games, lately won {share:.1%}", flush=True)
            stored = np.round(played * SCALE).astype(np.int16)
            np.savez_compressed(WEIGHTS / f"{name}.npz", weights=stored)


@compiled
def record_features(example: Example, features: Array[int], count: int) -> None:
    example.count = count
    for index in range(count):
        example.features[index] = features[index]


@entry_point
def _set_targets(
    weights: Rows, scratch: Rows, examples: Array[Example], first: int, count: int, result: float
) -> None:
    """Fills in the chances of one game's examples, from the last to the first."""
    for index in range(first + count - 1, first - 1, -1):
        example = examples[index % BUFFER_SIZE]
        example.chance = result
        result = LAMBDA * result + (1 - LAMBDA) * _predict(weights, scratch, example)


@entry_point
def _descend(
    weights: Rows,
    matrix: Floats,
    scratch: Rows,
    examples: Array[Example],
    order: NDArray[np.int64],
    rates: Floats,
    uses: Floats,
    slope: Floats,
) -> None:
    """A step of gradient descent on the cross-entropy for each. `matrix` is a view of `weights`."""
    for index in order:
        example = examples[index]
        error = example.chance - _predict(weights, scratch, example)
        for unit in range(UNITS):
            slope[unit] = (error if unit < UNITS // 2 else -error) * (scratch[1].units[unit] > 0)
        for index in range(example.count):
            feature = np.uint32(example.features[index])
            uses[feature] += 1
            rate = rates[feature]
            for unit in range(len(slope)):
                matrix[feature, unit] += rate * slope[unit]


@compiled
def _predict(weights: Rows, scratch: Rows, example: Example) -> float:
    """The chance of a win. It leaves the hidden units in `scratch[1]`."""
    scratch[1] = scratch[0]
    add_rows(scratch[1], weights, example.features, example.count)
    return float(1 / (1 + np.exp(-log_odds(scratch[1]))))
