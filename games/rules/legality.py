"""Which moves are allowed. `legal_moves` alone decides, and it reads face-up cards only."""

from collections.abc import Iterable, Iterator

from games.rules.cards import KING, RANK, SUIT_NAMES, Card, card_name, suit_of
from games.rules.notation import DRAW, FOUNDATIONS, PILES, WASTE, Move
from games.rules.position import FOUNDATION_CARDS, Position, apply
from games.rules.variants import Variant


class IllegalMove(Exception):
    """A move that is not allowed here. The message says why, in a player's words."""


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, with both foundations and every empty pile where several fit."""
    variant = position.variant
    wanted: dict[Card, tuple[str, ...]] = {}
    empty_piles: tuple[str, ...] = ()
    for name, cards, rank in zip(FOUNDATIONS, FOUNDATION_CARDS, position.foundations, strict=True):
        if rank < KING:
            wanted[cards[rank]] = (*wanted.get(cards[rank], ()), name)
    for name, (_, up) in zip(PILES, position.piles, strict=True):
        if not up:
            empty_piles += (name,)
            continue
        for card in variant.builders[up[-1]]:
            wanted[card] = (*wanted.get(card, ()), name)

    moves = [DRAW] if position.stock else []
    for source, card, size in _movable(position):
        targets = wanted.get(card, ())
        if empty_piles and (RANK[card] == KING or not variant.kings_only):
            targets += empty_piles
        for target in targets:
            if target in PILES or (size == 1 and source not in FOUNDATIONS):
                moves.append(Move(source, target, size))
    return moves


def run_length(variant: Variant, cards: tuple[Card, ...]) -> int:
    """How many of the top cards are in building order."""
    length = min(len(cards), 1)
    while length < len(cards) and cards[-length] in variant.builders[cards[-length - 1]]:
        length += 1
    return length


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMove."""
    if move not in legal_moves(position):
        raise IllegalMove(_objection(position, move))
    return apply(position, move)


def replay(position: Position, line: Iterable[Move]) -> Position:
    """The position after every move of the line. Raises IllegalMove, naming the first bad one."""
    for number, move in enumerate(line, 1):
        try:
            position = play(position, move)
        except IllegalMove as error:
            raise IllegalMove(f"Move {number}, {move}, is not allowed. {error}") from None
    return position


def _movable(position: Position) -> Iterator[tuple[str, Card, int]]:
    """What may be picked up: its place, its bottom card and its size."""
    variant = position.variant
    if position.waste:
        yield WASTE, position.waste[-1], 1
    for name, (_, up) in zip(PILES, position.piles, strict=True):
        if variant.moves_runs:
            for size in range(1, run_length(variant, up) + 1):
                yield name, up[-size], size
        elif up:
            yield name, up[-1], 1
    if variant.take_back:
        for name, index in FOUNDATIONS.items():
            if rank := position.foundations[index]:
                yield name, FOUNDATION_CARDS[index][rank - 1], 1


def _objection(position: Position, move: Move) -> str:
    """Why a move that is known to be illegal is so."""
    if move == DRAW:
        return "The stock is spent."
    variant = position.variant
    source, target, size = move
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
    if size > run_length(variant, cards):
        return "Only face-up cards in building order can move together."
    return _misfit(position, cards[-size], target)


def _misfit(position: Position, card: Card, target: str) -> str:
    there = position.face_up(target)
    if target in FOUNDATIONS:
        suit = FOUNDATION_CARDS[FOUNDATIONS[target]]
        if len(there) == KING:
            return f"That foundation of {SUIT_NAMES[suit_of(suit[0])]} is complete."
        return f"That foundation needs the {card_name(suit[len(there)])} next."
    if not there:
        return "Only a King can fill an empty pile."
    order = "suit" if position.variant.builds_in_suit else "alternate colours"
    return (
        f"The {card_name(card)} cannot go on the {card_name(there[-1])}: "
        f"piles build down in {order}."
    )
