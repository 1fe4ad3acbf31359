"""Whether a move is allowed, and if not, why. It reads face-up cards only."""

from collections.abc import Iterable

from games.rules.cards import KING, SUIT_NAMES, Card, card_name, suit_of
from games.rules.notation import DRAW, FOUNDATIONS, PILES, Move
from games.rules.position import Position, apply
from games.rules.variants import Variant


class IllegalMove(Exception):
    """A move that is not allowed here. The message says why, in a player's words."""


def run_length(variant: Variant, cards: tuple[Card, ...]) -> int:
    """How many of the top cards are in building order."""
    length = min(len(cards), 1)
    while length < len(cards) and cards[-length] in variant.builders[cards[-length - 1]]:
        length += 1
    return length


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMove."""
    if objection := objection_to(position, move):
        raise IllegalMove(objection)
    return apply(position, move)


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position after every move of the line. Raises IllegalMove, naming the first bad one."""
    for number, move in enumerate(line, 1):
        try:
            position = play(position, move)
        except IllegalMove as error:
            raise IllegalMove(f"Move {number}, {move}, is not allowed. {error}") from None
    return position


def objection_to(position: Position, move: Move) -> str | None:
    """Why the move is not allowed, in a player's words. None if it is."""
    if move == DRAW:
        return None if position.can_draw else "The stock is spent."
    variant = position.variant
    source, target, size = move
    if source not in variant.places or target not in variant.places:
        return f"{variant.name} has no such pile or foundation."
    cards = position.face_up(source)
    if not cards:
        return "There is no card there to move."
    if source == target:
        return "That card is there already."
    if source in FOUNDATIONS and not variant.take_back:
        return f"In {variant.name}, a card that has gone home stays home."
    if source in FOUNDATIONS and target in FOUNDATIONS:
        return "A card cannot move from one foundation to another."
    if size > 1 and not variant.moves_runs:
        return f"In {variant.name}, cards move one at a time."
    if size > 1 and (source not in PILES or target not in PILES):
        return "A run can move only from one pile to another."
    if size > 1 and size > run_length(variant, cards):
        return "Only face-up cards in building order can move together."
    return _misfit(position, cards[-size], target)


def _misfit(position: Position, card: Card, target: str) -> str | None:
    there = position.face_up(target)
    if target in FOUNDATIONS:
        suit = position.variant.foundation_cards[FOUNDATIONS[target]]
        if len(there) == KING:
            return f"That foundation of {SUIT_NAMES[suit_of(suit[0])]} is complete."
        if card == suit[len(there)]:
            return None
        return f"That foundation needs the {card_name(suit[len(there)])} next."
    if not there:
        return None if card in position.variant.fillers else "Only a King can fill an empty pile."
    if card in position.variant.builders[there[-1]]:
        return None
    order = "suit" if position.variant.builds_in_suit else "alternate colours"
    return (
        f"The {card_name(card)} cannot go on the {card_name(there[-1])}: "
        f"piles build down in {order}."
    )
