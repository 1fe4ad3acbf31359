"""Trains the Klondike player that never peeks, by letting it play.

    python -m training.klondike klondike-three

Each card is chosen at random as it is turned up, so there is no deal to peek at or to remember.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.engine.klondike.lines import to_layout
from games.rules import PACK, VARIANTS, AutoHome, Variant, lay_out, variants_of
from solver.compiled import Array, entry_point
from solver.klondike.blocks import blocks_for
from solver.klondike.cards import CODES
from solver.klondike.no_peek import features
from solver.klondike.no_peek.features import notice
from solver.klondike.no_peek.planner import ROOT, Planner, make_plan, new_planner, turn_up
from solver.klondike.position import Setup, set_up
from solver.klondike.proof import Proof
from solver.klondike.real_moves import settle
from solver.network import SCALE, UNITS
from solver.verdict import Verdict
from training.self_play import BUFFER_SIZE, Example, Floats, Played, record_features, rows_of, train

NOISE = SCALE // 40


def tune(variant: Variant, start: Floats, games: int, effort: int, rate: float) -> None:
    rng, weights = np.random.default_rng(games), rows_of(start)
    planner = new_planner(weights)
    search, end = planner.search[0], planner.positions[ROOT]
    search.effort, search.noise = effort, NOISE

    def play(examples: Array[Example], taken: int) -> Played:
        cards = [PACK[index] for index in rng.permutation(len(PACK))]
        layout = to_layout(lay_out(variant, cards), AutoHome.OFF)
        to_come = np.array([CODES[card] for down in layout.down for card in down if card])
        blind = layout._replace(down=tuple((None,) * len(down) for down in layout.down))
        setup, planner.positions[ROOT] = set_up(blind)
        search.noise_seed = int(rng.integers(1 << 32))
        stops, turned = _play(planner, setup, to_come, examples, taken)
        # Once every card has been seen, the player has the solver's help.
        is_won = turned == len(to_come) and (
            Proof(setup, end, blocks_for(end)).run(1000) is not Verdict.UNWINNABLE
        )
        return Played(stops, float(is_won))

    warm_up_rates = np.zeros(features.FEATURES, np.float32)
    warm_up_rates[features.STAGE : features.KINGS_LIE] = 0.003
    train(variant.key, weights, play, games, rate, warm_up_rates)


def first_guess() -> Floats:
    """Small random weights, so that the units differ and about half are active."""
    rng = np.random.default_rng(0)
    return rng.normal(0, 0.01, (features.FEATURES, UNITS)).astype(np.float32)


@entry_point
def _play(
    planner: Planner, setup: Setup, to_come: NDArray[np.int64], examples: Array[Example], taken: int
) -> tuple[int, int]:
    """Records an example at each end of each plan. Returns how many, and the cards turned."""
    here, notes, stops, turned = planner.positions[ROOT], planner.notes[0], 0, 0
    settle(setup, here)
    while True:
        notice(notes, setup, here)
        record_features(examples[(taken + stops) % BUFFER_SIZE], notes.features, notes.count)
        stops += 1
        if here.turning:
            turn_up(setup, here, to_come[turned])
            turned += 1
            continue
        goal = make_plan(planner, setup)
        if goal <= ROOT:
            return stops, turned
        planner.positions[ROOT] = planner.positions[goal]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=variants_of("klondike"))
    parser.add_argument("--start", type=Path, help="weights to go on from, instead of none")
    parser.add_argument("--games", type=int, default=200_000)
    parser.add_argument("--effort", type=int, default=60, help="positions scored for each plan")
    parser.add_argument("--rate", type=float, default=1e-4, help="the size of a step")
    given = parser.parse_args()
    start = np.load(given.start)["weights"] / SCALE if given.start else first_guess()
    tune(VARIANTS[given.variant], start, given.games, given.effort, given.rate)


if __name__ == "__main__":
    main()
