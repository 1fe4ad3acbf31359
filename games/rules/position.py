"""Positions, and applying a move to one. Nothing here checks legality."""

from collections.abc import Sequence
from itertools import pairwise
from operator import getitem
from typing import NamedTuple, TypeVar

from games.rules.cards import KING, SUIT_CARDS, Card, suit_of
from games.rules.description import Measure, Variant
from games.rules.notation import CELLS, DRAW, FOUNDATIONS, PILES, WASTE, Move
from games.rules.shuffle import dealing_order

_T = TypeVar("_T")
_HOME = Measure.HOME  # looking up an enum's member is slow, and every move needs this one


class Pile(NamedTuple):
    """Cards from bottom to top. `up` is empty only if the whole pile is."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()


class Position(NamedTuple):
    variant: Variant
    piles: tuple[Pile, ...]
    foundations: tuple[int, ...]  # the rank each has reached; 0 while empty
    stock: tuple[Card, ...]  # the next card first
    waste: tuple[Card, ...] = ()  # the top card last
    held: frozenset[Card] = frozenset()  # taken back, so auto home leaves them alone
    is_redealt: bool = False  # the waste has been turned over, so the whole stock has been seen
    cells: tuple[Card | None, ...] = ()
    runs_home: str = ""  # the suit of each foundation that a whole run has filled

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def measure(self) -> int:
        """How far the game has come, by its variant's `Measure`. Results are ranked by it."""
        if self.variant.measure is _HOME:
            return sum(self.foundations)
        follows = self.variant.run_followers
        joined = (card in follows[base] for _, up in self.piles for base, card in pairwise(up))
        return self.home + sum(joined)

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == self.variant.all_home

    @property
    def can_draw(self) -> bool:
        variant = self.variant
        if variant.rows_need_full_piles and not all(up for _, up in self.piles):
            in_piles = sum(len(down + up) for down, up in self.piles)
            return bool(self.stock) and in_piles < variant.piles
        return bool(self.stock or (self.waste and variant.redeals))

    @property
    def next_draw(self) -> int:
        """How many cards a draw would take from the stock. 0 if it would turn the waste over."""
        variant = self.variant
        return min(len(self.stock), variant.piles if variant.deals_rows else variant.draws)

    @property
    def unseen_stock(self) -> int:
        """How many cards of the stock have never been drawn."""
        return 0 if self.is_redealt else len(self.stock)

    @property
    def unseen(self) -> int:
        return self.unseen_stock + sum(len(pile.down) for pile in self.piles)

    def foundation_tops(self) -> list[Card | None]:
        if self.runs_home:
            kings: list[Card | None] = [SUIT_CARDS[suit][-1] for suit in self.runs_home]
            return kings + [None] * (len(self.foundations) - len(kings))
        return list(map(getitem, self.variant.foundation_tops, self.foundations))

    def face_up(self, place: str) -> tuple[Card, ...]:
        """The face-up cards of any place, from bottom to top."""
        if place in PILES:
            return self.piles[PILES[place]].up
        if place == WASTE:
            return self.waste
        if place in CELLS:
            card = self.cells[CELLS[place]]
            return (card,) if card else ()
        index = FOUNDATIONS[place]
        if index < len(self.runs_home):
            return SUIT_CARDS[self.runs_home[index]]
        return self.variant.foundation_cards[index][: self.foundations[index]]


def lay_out(variant: Variant, cards: Sequence[Card]) -> Position:
    """The opening position, from the cards in dealing order. They are dealt a row at a time."""
    undealt = iter(cards)
    columns: list[tuple[Card, ...]] = [()] * variant.piles
    for row in range(max(variant.heights)):
        for index, height in enumerate(variant.heights):
            if row < height:
                columns[index] += (next(undealt),)
    cuts = zip(columns, variant.hidden, strict=True)
    piles = tuple(Pile(column[:down], column[down:]) for column, down in cuts)
    foundations = (0,) * len(variant.foundation_names)
    return Position(variant, piles, foundations, tuple(undealt), cells=(None,) * variant.cells)


def deal(variant: Variant, seed: str) -> Position:
    return lay_out(variant, dealing_order(variant, seed))


def turns_a_card(position: Position, move: Move) -> bool:
    """Whether the move uncovers a face-down card of a pile."""
    if move.source not in PILES:
        return False
    pile = position.piles[PILES[move.source]]
    return bool(pile.down) and len(pile.up) == move.size


def cards_shown(position: Position, move: Move) -> tuple[Card, ...]:
    """The cards that the move lets the player see for the first time."""
    if move == DRAW:
        return position.stock[: position.next_draw] if position.unseen_stock else ()
    return position.piles[PILES[move.source]].down[-1:] if turns_a_card(position, move) else ()


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal."""
    if move == DRAW:
        return _draw(position)
    source, target, size = move
    variant, _, foundations, stock, waste, held, is_redealt, cells, runs_home = position
    piles = list(position.piles)

    if source in PILES:
        pile = piles[PILES[source]]
        down, left, cards = pile.down, pile.up[:-size], pile.up[-size:]
        piles[PILES[source]] = Pile(down, left) if left else Pile(down[:-1], down[-1:])
    elif source == WASTE:
        waste, cards = waste[:-1], waste[-1:]
    elif source in CELLS:
        cells, cards = _with(cells, CELLS[source], None), position.face_up(source)
    else:  # a take-back, or the undo of a move home, which may have been of a whole run
        index, cards = FOUNDATIONS[source], position.face_up(source)[::-1][:size]
        foundations = _with(foundations, index, foundations[index] - size)
        held, runs_home = held.union(cards), runs_home[:-1]

    if target in PILES:
        pile = piles[PILES[target]]
        piles[PILES[target]] = Pile(pile.down, pile.up + cards)
    elif target in FOUNDATIONS:
        index = FOUNDATIONS[target]
        foundations = _with(foundations, index, foundations[index] + size)
        if cards[0] in held:
            held = held.difference(cards)
        if size == KING:
            runs_home += suit_of(cards[0])
    elif target == WASTE:
        waste += cards
    else:
        cells = _with(cells, CELLS[target], cards[0])
    return Position(
        variant, tuple(piles), foundations, stock, waste, held, is_redealt, cells, runs_home
    )


def revert(position: Position, move: Move, turned: bool, drawn: int) -> Position:
    """The position before `move`. The caller restores `held` and `is_redealt`.

    `turned` says whether the move turned a card up, and `drawn` how many it took from the stock.
    """
    if move == DRAW:
        return _undraw(position, drawn)
    if turned:
        piles = list(position.piles)
        down, up = piles[PILES[move.source]]
        piles[PILES[move.source]] = Pile(down + up, ())
        position = position._replace(piles=tuple(piles))
    return apply(position, Move(move.target, move.source, move.size))


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _draw(position: Position) -> Position:
    variant, piles, homes, stock, waste, held, is_redealt, cells, runs_home = position
    if not stock:
        stock, waste, is_redealt = waste, (), True
    elif variant.deals_rows:
        piles = tuple(Pile(down, up + stock[i : i + 1]) for i, (down, up) in enumerate(piles))
        stock = stock[len(piles) :]
    else:
        stock, waste = stock[variant.draws :], waste + stock[: variant.draws]
    return Position(variant, piles, homes, stock, waste, held, is_redealt, cells, runs_home)


def _undraw(position: Position, count: int) -> Position:
    piles, stock, waste = position.piles, position.stock, position.waste
    if not count:
        return position._replace(stock=(), waste=stock)
    if not position.variant.deals_rows:
        return position._replace(stock=waste[-count:] + stock, waste=waste[:-count])
    row = tuple(pile.up[-1] for pile in piles[:count])
    lifted = tuple(Pile(down, up[:-1]) for down, up in piles[:count])
    return position._replace(piles=lifted + piles[count:], stock=row + stock)
