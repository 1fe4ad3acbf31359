"""Checks a mistake by playing both lines to the end, on the same shuffles of the unseen cards.

The network learned from good games. Late in a poor one, with a long waste to dig out, it sees
chances where there are none. Few cards are left by then, so playing them out is quick.
"""

import random
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from statistics import fmean

from games.insight.stretches import Play
from games.rules import Pile, Position, apply

LATE = 45  # unseen cards
BATCH, MOST_SHUFFLES = 12, 24
CLEAR_LEAD = 3  # more wins, at which it stops early


def is_doubtful(position: Position) -> bool:
    variant = position.variant
    return not (variant.redeals or variant.deals_rows) and 0 < position.unseen <= LATE


def most_gained(better: Play, played: Play, wins: Callable[[Position], bool]) -> float:
    """How often the better line wins, which no gain can exceed.

    It is 0 if the other line wins more often, or on every shuffle that this one does.
    """
    starts = shuffles(better.start, seed=0)
    good: list[bool] = []
    bad: list[bool] = []
    while len(good) < MOST_SHUFFLES and sum(good) - sum(bad) < CLEAR_LEAD:
        batch = list(islice(starts, BATCH))
        good += (wins(reduce(apply, better.moves, start)) for start in batch)
        if not any(good):
            return 0.0
        bad += (wins(reduce(apply, played.moves, start)) for start in batch)
    return fmean(good) if good != bad and sum(good) >= sum(bad) else 0.0


def shuffles(position: Position, seed: int) -> Iterator[Position]:
    """They do not depend on how the unseen cards really lie."""
    chance, stock = random.Random(seed), position.stock[: position.unseen_stock]
    unseen = sorted([*stock, *(card for down, _ in position.piles for card in down)])
    while True:
        cards = iter(chance.sample(unseen, len(unseen)))
        piles = tuple(Pile(tuple(islice(cards, len(down))), up) for down, up in position.piles)
        yield position._replace(piles=piles, stock=tuple(cards) or position.stock)
