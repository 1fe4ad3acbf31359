"""How a no-peek player's network learns from its own games.

After each game, every position where the player stopped to see a card gets a target by TD(λ): a
blend of the result and the network's own predictions for the positions that followed.

Several threads can share the work. Each plays and learns by itself for a round, and then their
weights are averaged.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.compiled import Array, Long, compiled, entry_point, records
from solver.network import SCALE, WEIGHTS, Rows, add_rows, as_matrix, blank_rows, log_odds, rows_of

MAX_FEATURES = 1200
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


class Learner:
    """One thread's games, and its own copy of the weights that are being learned."""

    def __init__(self, weights: Rows, play: SelfPlay, seed: int) -> None:
        self._weights, self._play, self._rng = weights, play, np.random.default_rng(seed)
        self._rows = rows_of(as_matrix(weights))
        self.matrix = as_matrix(self._rows)
        self._scratch = blank_rows(2, self.matrix.shape[1])
        self._examples, self._taken = records(Example, BUFFER_SIZE), 0
        self.uses, self._trained = np.zeros(len(weights), np.float32), 0

    def learn(self, used: NDArray[np.intp], start: Floats, rates: Floats | float) -> int:
        """Plays a round and learns from it, with the used rows as in `start`. Returns the wins."""
        before, wins, examples = self._taken, 0, self._examples
        for _ in range(GAMES_A_ROUND):
            stops, result = self._play(examples, self._taken)
            _set_targets(self._weights, self._scratch, examples, self._taken, stops, result)
            self._taken += stops
            wins += result == 1

        count = REPEATS * (self._taken - before)
        order = self._rng.integers(min(self._taken, BUFFER_SIZE), size=count)
        if isinstance(rates, float):
            rates = (rates / np.sqrt(self.uses / self._trained + RARE)).astype(np.float32)
        self.matrix[used], slope = start, np.zeros(self.matrix.shape[1], np.float32)
        _descend(self._rows, self.matrix, self._scratch, examples, order, rates, self.uses, slope)
        self._trained += count
        return wins


def train(
    name: str,
    weights: Rows,
    plays: Sequence[SelfPlay],
    games: int,
    rate: float,
    warm_up_rates: Floats,
) -> None:
    """Improves the weights that `plays` play by, each in a thread of its own.

    `warm_up_rates` are the features' learning rates in the first rounds. The weights are saved at
    each report, so it can be stopped.
    """
    learners = [Learner(weights, play, seed) for seed, play in enumerate(plays)]
    played, jobs = as_matrix(weights), len(plays)
    learned, speed = played.copy(), np.zeros_like(played)
    used, wins, since = np.zeros(0, np.intp), 0, 0
    # An average takes a smaller step than a sum would. Nesterov's momentum makes that up safely.
    momentum, last = 1 - 1 / jobs, games // (GAMES_A_ROUND * jobs)

    with ThreadPoolExecutor(jobs) as pool:
        for rounds in range(1, last + 1):
            is_warming_up = rounds <= WARM_UP_ROUNDS
            rates = warm_up_rates if is_warming_up else rate * _taper(rounds / last)
            learn = partial(Learner.learn, used=used, start=learned[used], rates=rates)
            wins, since = wins + sum(pool.map(learn, learners)), since + jobs

            used = np.flatnonzero(sum(each.uses for each in learners))
            step = sum(each.matrix[used] for each in learners) / np.float32(jobs) - learned[used]
            speed[used] = (0 if is_warming_up else momentum) * (speed[used] + step)
            learned[used] += step + speed[used] * (not is_warming_up)
            share = 1 if is_warming_up else min(AVERAGING * jobs, 1)
            played[used] += (learned[used] - played[used]) * share

            if since >= ROUNDS_A_REPORT * jobs or rounds == last:
                so_far, won = rounds * jobs * GAMES_A_ROUND, wins / (since * GAMES_A_ROUND)
                print(f"{so_far:>9,} games, lately won {won:.1%}", flush=True)
                wins = since = 0
                stored = np.round(played * SCALE).astype(np.int16)
                np.savez_compressed(WEIGHTS / f"{name}.npz", weights=stored)


def _taper(done: float) -> float:
    """The share of the rate to use. Smaller steps at the end leave less noise in the weights."""
    return min(1.0, 0.1 + 2 * (1 - done))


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
        for unit in range(len(slope)):
            sign = 1 if unit < len(slope) // 2 else -1
            slope[unit] = sign * error * (scratch[1].units[unit] > 0)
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
