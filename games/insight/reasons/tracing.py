"""Follows each card through a line, so that twins are told apart."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from games.insight.stretches import Play
from games.rules import DRAW, FOUNDATIONS, PILES, WASTE, Card, Pile, Position, apply


class Piece(NamedTuple):
    """One card, known by where it lay before the line."""

    card: Card
    origin: str
    height: int


class Step(NamedTuple):
    """A move of cards. Where a run moves, `piece` is at its bottom."""

    piece: Piece
    source: str
    target: str
    base: Piece | None  # None at home and in an empty pile
    carried: tuple[Piece, ...]  # the rest of the run
    uncovered: Piece | None  # the face-up card that it lay on

    @property
    def goes_home(self) -> bool:
        return self.target in FOUNDATIONS

    @property
    def takes_a_space(self) -> bool:
        return self.base is None and not self.goes_home


class Trace:
    def __init__(self, play: Play) -> None:
        self.play, self.start = play, play.start
        self.draws = play.shows and play.moves[-1] == DRAW
        self.turned = play.moves[-1].source if play.shows and not self.draws else None
        self.steps: list[Step] = []
        self.before = {place: _pieces(play.start, place) for place in play.start.variant.places}
        self.after = dict(self.before)  # the face-up cards, less any that the line shows
        position = play.start
        for move in play.moves:
            if move != DRAW:
                self._follow(*move)
            position = apply(position, move)
            if move == DRAW and position.variant.redeals:
                self.after[WASTE] = _pieces(position, WASTE)

    def _follow(self, source: str, target: str, size: int) -> None:
        left, moved, there = (
            self.after[source][:-size],
            self.after[source][-size:],
            self.after[target],
        )
        self.after[source], self.after[target] = left, there + moved
        base = there[-1] if there and target in PILES else None
        uncovered = left[-1] if left and source in PILES else None
        self.steps.append(Step(moved[0], source, target, base, moved[1:], uncovered))

    @cached_property
    def end(self) -> Position:
        """Before the new card is seen. A pile that is turning has no face-up card."""
        if self.draws:
            return self.play.before_last
        end = self.play.end
        piles = list(end.piles)
        if self.turned:
            piles[PILES[self.turned]] = Pile(self.play.before_last.piles[PILES[self.turned]].down)
        return end._replace(piles=tuple(piles))

    @cached_property
    def unseen(self) -> Counter[Card]:
        """At the start, by counting what has been seen, as a player could."""
        start = self.start
        seen = [piece.card for pieces in self.before.values() for piece in pieces]
        return Counter(start.variant.cards) - Counter([*seen, *start.stock[start.unseen_stock :]])

    @property
    def at_home(self) -> Counter[Card]:
        """At the end."""
        names = self.start.variant.foundation_names
        return Counter(card for name in names for card in self.end.face_up(name))

    @property
    def spaces(self) -> list[str]:
        """The piles that end up empty."""
        names = self.start.variant.pile_names
        return [name for name in names if not any(self.end.piles[PILES[name]])]

    @property
    def turning(self) -> Step | None:
        """The move that turns up a card."""
        return self.steps[-1] if self.turned else None

    def last_step_of(self, piece: Piece) -> Step | None:
        return next((step for step in reversed(self.steps) if step.piece == piece), None)

    def sends_home(self, piece: Piece) -> bool:
        step = self.last_step_of(piece)
        return step is not None and step.goes_home

    @cached_property
    def lasting_steps(self) -> list[Step]:
        """Each card's last move, unless that only puts it back."""
        last = [step for step in self.steps if step is self.last_step_of(step.piece)]
        return [step for step in last if not self._puts_back(step)]

    def _puts_back(self, step: Step) -> bool:
        piece = step.piece
        if piece.origin in FOUNDATIONS:
            return step.goes_home
        lay_on = self.before[piece.origin][piece.height - 1] if piece.height else None
        return piece.origin in PILES and step.base is not None and step.base == lay_on


def _pieces(position: Position, place: str) -> tuple[Piece, ...]:
    # A waste that is turned over has no twins, and its cards keep no height.
    has_heights = not (place == WASTE and position.variant.redeals)
    cards = position.face_up(place)
    return tuple(Piece(card, place, at * has_heights) for at, card in enumerate(cards))
