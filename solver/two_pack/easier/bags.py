"""Bags of cards, which are sets that can hold both twins."""

from typing import NamedTuple

from solver.cards import LANE, ONE_LANE
from solver.compiled import compiled, count_bits

# The suits run clubs, diamonds, hearts, spades. Two lanes hold one suit of each colour.
_TWO_LANES = (1 << 2 * LANE) - 1


class Bag(NamedTuple):
    once: int  # the set of cards of which it has at least one twin
    twice: int  # and of which it has both


@compiled
def add(bag: Bag, cards: int) -> Bag:
    """With one more of each card in the set."""
    return Bag(bag.once | cards, bag.twice | bag.once & cards)


@compiled
def less(bag: Bag, part: Bag) -> Bag:
    return Bag(bag.once & ~part.once | bag.twice & ~part.twice, bag.twice & ~part.once)


@compiled
def unplaced(cards: Bag, bases: Bag, in_suit: bool) -> tuple[int, int]:
    """How many of the cards are left over when each base takes one, and the set they are among."""
    if in_suit:
        one, two = cards.once & ~(bases.once >> 1), cards.twice & ~(bases.twice >> 1)
        return count_bits(one) + count_bits(two), one | two
    cards_by_colour, bases_by_colour = _by_colour(cards), _by_colour(bases)
    count = among = 0
    for level in range(4):
        left_over = cards_by_colour[level] & ~(_swap_lanes(bases_by_colour[level]) >> 1)
        count += count_bits(left_over)
        among |= left_over
    return count, among | _swap_lanes(among) << 2 * LANE


@compiled
def _by_colour(bag: Bag) -> tuple[int, int, int, int]:
    """The ranks of which it has at least one, two, three and four cards: black, then red."""
    one, two = bag.once & _TWO_LANES, bag.twice & _TWO_LANES
    other_one, other_two = _swap_lanes(bag.once >> 2 * LANE), _swap_lanes(bag.twice >> 2 * LANE)
    return (
        one | other_one,
        two | other_two | one & other_one,
        two & other_one | one & other_two,
        two & other_two,
    )


@compiled
def _swap_lanes(two_lanes: int) -> int:
    return two_lanes >> LANE | (two_lanes & ONE_LANE) << LANE
