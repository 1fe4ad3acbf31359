"""Cards as small numbers, and sets of cards as the bits of one integer.

A card is 16 times its suit plus its rank, so each suit has a lane of 16 bits in a set, and a shift
by one turns a set of cards into the cards that follow them home. Twins are the same number.
"""

from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = len(RANKS)

LANE = 16
RANK_BITS = LANE - 1  # card & RANK_BITS is its rank
ONE_LANE = (1 << LANE) - 1
CARD_CODES = LANE * len(SUITS)
NO_CARD = 0

CODES = {
    rank + suit: LANE * lane + number
    for lane, suit in enumerate(SUITS)
    for number, rank in enumerate(RANKS, 1)
}
NAMES = {card: name for name, card in CODES.items()}


def card_set(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def is_red(card: int) -> bool:
    return SUITS[card // LANE] in "DH"


PACK = card_set(NAMES)
ACES = card_set(card for card in NAMES if card & RANK_BITS == 1)
KINGS = ACES << (KING - 1)
