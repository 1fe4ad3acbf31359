"""One pack as the bits of an integer, laid out so that the rules become shifts.

Each rank has four bits, Aces lowest: the black cards, then the red. The two cards of one rank and
colour are *partners*, and make a *pair*. Either takes the same cards, and goes on the same.
"""

from collections.abc import Iterable

from solver.cards import RANKS
from solver.compiled import compiled

SUITS = "CSDH"
CODES = {rank + suit: 4 * r + s for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
NAMES = {card: name for name, card in CODES.items()}

CARDS = len(CODES)
PACK = (1 << CARDS) - 1
ACES = 0b1111
KINGS = ACES << CARDS - 4
CLUBS = PACK // ACES  # shifted by a card's last two bits, this is its suit
_FIRST_OF_PAIRS = CLUBS * 0b0101
_BLACK = CLUBS * 0b0011


def card_set(names: Iterable[str | None]) -> int:
    return sum(1 << CODES[name] for name in names if name)


@compiled
def partners(cards: int) -> int:
    return (cards & _FIRST_OF_PAIRS) << 1 | cards >> 1 & _FIRST_OF_PAIRS


@compiled
def other_colour(cards: int) -> int:
    return (cards & _BLACK) << 2 | cards >> 2 & _BLACK


@compiled
def pairs_of(cards: int) -> int:
    return cards | partners(cards)


@compiled
def counts(cards: int) -> int:
    """How many of each pair there are, as a number in the pair's two bits."""
    return (cards & _FIRST_OF_PAIRS) + (cards >> 1 & _FIRST_OF_PAIRS)


@compiled
def builders(pairs: int) -> int:
    """The pairs that go on these."""
    return other_colour(pairs) >> 4


@compiled
def parents(pairs: int) -> int:
    """The pairs that these go on."""
    return other_colour(pairs) << 4 & PACK


@compiled
def and_higher(cards: int) -> int:
    """These cards, and all that follow them in their suits."""
    cards |= cards << 4
    cards |= cards << 8
    cards |= cards << 16
    return (cards | cards << 32) & PACK


@compiled
def and_lower(cards: int) -> int:
    cards |= cards >> 4
    cards |= cards >> 8
    cards |= cards >> 16
    return cards | cards >> 32
