"""Which moves are allowed. `_card_moves` alone decides, and it reads face-up cards only."""

from collections.abc import Iterable, Iterator
from functools import cache

from games.rules.cards import KING, RANK, SUIT_NAMES, Card, card_name, suit_of
from games.rules.notation import DRAW, FOUNDATIONS, PILES, WASTE, Move
from games.rules.position import FOUNDATION_CARDS, Position, apply
from games.rules.variants import Variant

_SOURCES = (WASTE, *PILES, *FOUNDATIONS)
_TARGETS = (*FOUNDATIONS, *PILES)
_move = cache(Move)  # quicker than making each anew


class IllegalMove(Exception):
    """A move that is not allowed here. The message says why, in a player's words."""


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, with both foundations and every empty pile where several fit."""
    moves = _card_moves(position, _SOURCES, _TARGETS)
    return [DRAW, *moves] if position.stock else moves


def is_legal(position: Position, move: Move) -> bool:
    if move == DRAW:
        return bool(position.stock)
    return move in _card_moves(position, [move.source], [move.target])


def run_length(variant: Variant, cards: tuple[Card, ...]) -> int:
    """How many of the top cards are in building order."""
    length = min(len(cards), 1)
    while length < len(cards) and cards[-length] in variant.builders[cards[-length - 1]]:
        length += 1
    return length


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMove."""
    if not is_legal(position, move):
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


def _card_moves(position: Position, sources: Iterable[str], targets: Iterable[str]) -> list[Move]:
    """The legal moves from some places to others."""
    variant, piles, foundations = position[:3]
    wanted: dict[Card, tuple[str, ...]] = {}
    empty_piles: tuple[str, ...] = ()
    for target in targets:
        if target in FOUNDATIONS:
            index = FOUNDATIONS[target]
            cards = FOUNDATION_CARDS[index][foundations[index] : foundations[index] + 1]
        elif up := piles[PILES[target]].up:
            cards = variant.builders[up[-1]]
        else:
            empty_piles += (target,)
            continue
        for card in cards:
            wanted[card] = (*wanted[card], target) if card in wanted else (target,)

    moves = []
    for source, card, size in _movable(position, sources):
        places = wanted.get(card, ())
        if empty_piles and (RANK[card] == KING or not variant.kings_only):
            places += empty_piles
        for target in places:
            if target in PILES or (size == 1 and source not in FOUNDATIONS):
                moves.append(_move(source, target, size))
    return moves


def _movable(position: Position, sources: Iterable[str]) -> Iterator[tuple[str, Card, int]]:
    """What may be picked up: its place, its bottom card and its size."""
    variant = position.variant
    for source in sources:
        if source in PILES:
            up = position.piles[PILES[source]].up
            if variant.moves_runs:
                for size in range(1, run_length(variant, up) + 1):
                    yield source, up[-size], size
            elif up:
                yield source, up[-1], 1
        elif (source == WASTE or variant.take_back) and (cards := position.face_up(source)):
            yield source, cards[-1], 1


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
