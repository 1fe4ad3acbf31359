"""Looking past what is not known: the odds of the next plan, for each way the cards might lie."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver.compiled import Array, compiled, count_bits, entry_point
from solver.klondike.cards import CARDS
from solver.klondike.no_peek.planner import HOPELESS, ROOT, Mind, make_plan, turn_up
from solver.klondike.position import Position, Setup
from solver.network import SCALE

SAMPLES = 180  # of a stock that is yet to be seen, which can lie in too many ways to try all


def cards_in(unseen: int) -> NDArray[np.int64]:
    return np.array([card for card in range(CARDS) if unseen >> card & 1], np.int64)


@lru_cache(maxsize=8)
def shuffles(unseen: int) -> NDArray[np.int64]:
    """Orders of the unseen cards. They follow from the set alone, so two plays have the same luck.

    Each is a turn of one shuffle's wheel, so that every card comes to every place equally often.
    """
    cards, chance = cards_in(unseen), np.random.default_rng(unseen)
    wheels = [chance.permutation(cards) for _ in range(-(-SAMPLES // len(cards)))]
    turns = chance.permutation(len(cards)) + np.arange(len(cards))[:, None]
    return np.concatenate([wheel[turns % len(cards)] for wheel in wheels])


@entry_point
def look_past(
    mind: Mind,
    setup: Setup,
    stops: Array[Position],
    stop: int,
    ways: NDArray[np.int64],
    odds: NDArray[np.float64],
) -> None:
    """Fills in the log of the odds for each way.

    A way starts with the unseen cards of the stock, and ends with the card that is turning.
    """
    for way in range(len(ways)):
        mind.positions[ROOT] = stops[stop]
        imagined = mind.positions[ROOT]
        _go_through_the_stock(setup, imagined, ways, way)
        if imagined.turning:
            turn_up(setup, imagined, ways[way, -1])
        goal = make_plan(mind, setup)
        odds[way] = (mind.nodes[goal].odds if goal >= ROOT else HOPELESS) / SCALE


@compiled
def _go_through_the_stock(
    setup: Setup, position: Position, ways: NDArray[np.int64], way: int
) -> None:
    """In a talon that has just been set up, the places without a card are the last."""
    seen, size = count_bits(position.talon), count_bits(position.places)
    for place in range(seen, size):
        card = ways[way, place - seen]
        setup.talon[place], setup.place[card] = card, place
        position.talon |= 1 << card
        position.waste = size
    if setup.draws == 1:
        setup.at_hand = position.talon
