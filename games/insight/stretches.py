"""A game as stretches of play, each of which ends when a card is newly seen.

Within a stretch nothing is learned, so it is one decision however many moves it takes.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from games.rules import DRAW, AutoHome, Line, Move, Position, apply, cards_shown, play_aids


class Turn(NamedTuple):
    """A position that the player faced, and the moves that followed, automatic ones too."""

    version: int
    position: Position
    auto_home: AutoHome
    moves: Line = ()  # none where the game ended

    @property
    def is_chosen(self) -> bool:
        """Whether the player made a move here, and not auto home alone, as it may at the deal."""
        return (
            bool(self.moves) and self.moves[:1] != play_aids(self.position, self.auto_home)[1][:1]
        )


def turns_of(start: Position, line: Line) -> list[Turn]:
    """For a line that does not mark its automatic moves, so each move is a version."""
    turns, position, auto_home = [], start, start.variant.auto_home
    for version, move in enumerate(line):
        turns.append(Turn(version, position, auto_home, (move,)))
        position = apply(position, move)
    return [*turns, Turn(len(line), position, auto_home)]


def stretches(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """The last stretch shows no card, and ends with the position that the game ended in."""
    stretch = []
    for turn in turns:
        stretch.append(turn)
        if up_to_a_card(turn.position, turn.moves).shows:
            yield stretch
            stretch = []
    yield stretch


class Play(NamedTuple):
    """Some moves from a position, of which none but the last shows a card."""

    start: Position
    moves: Line
    shows: bool

    @property
    def length(self) -> int:
        """How many moves a player would count, for whom a run of draws is one."""
        return sum(1 if move == DRAW else len(list(run)) for move, run in groupby(self.moves))

    @property
    def before_last(self) -> Position:
        return reduce(apply, self.moves[:-1], self.start)

    @property
    def end(self) -> Position:
        """This includes the card just shown, which the player could not have known."""
        return reduce(apply, self.moves, self.start)


def play_of(turns: Sequence[Turn]) -> Play:
    return up_to_a_card(turns[0].position, tuple(move for turn in turns for move in turn.moves))


def up_to_a_card(start: Position, line: Line) -> Play:
    position = start
    for count, move in enumerate(line, 1):
        if shows_a_card(position, move):
            return Play(start, line[:count], shows=True)
        position = apply(position, move)
    return Play(start, line, shows=False)


def shows_a_card(position: Position, move: Move) -> bool:
    return bool(cards_shown(position, move))
