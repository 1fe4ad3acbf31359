"""How an app tells those above it that something has happened, inside the transaction.

Listeners take row locks, and two transactions that take the same locks in different orders can wait
for each other for ever. Django calls a signal's receivers in the order that their apps were loaded.
An event calls its listeners in the order of `Stage`, which is the one place where that is decided.
"""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Generic, TypeVar

Subject = TypeVar("Subject")


class Stage(IntEnum):
    """What a listener works on, with the rows that it locks."""

    # Race seats. A race that is starting holds them, so waiting here lets GAMES see its games.
    SEATS = auto()
    # A game, the player, boards by their daily, and then season totals.
    # It comes before GAMES, since a game cannot be deleted while its result is counted.
    RESULTS = auto()
    # A player's games.
    GAMES = auto()
    # A player's puzzle rating, their tries, and then puzzles by their ids.
    PUZZLES = auto()
    # A player's drills.
    DRILLS = auto()
    # A player's reminders.
    REMINDERS = auto()
    # A player, and their blocks and reports.
    BLOCKS = auto()
    # New rows only, which put games in line for the agreement check.
    AGREEMENT = auto()
    # A race, and then its deal.
    RACE = auto()
    # Race ratings, by their ids.
    RATINGS = auto()
    # Tournaments by their ids, and then their entries and deals.
    TOURNAMENTS = auto()
    # A deal, for its par. Last, since every winner of a daily would queue behind it.
    PAR = auto()


class Event(Generic[Subject]):
    def __init__(self) -> None:
        self._listeners: dict[Stage, Callable[[Subject], None]] = {}

    def at(self, stage: Stage) -> Callable[[Callable[[Subject], None]], Callable[[Subject], None]]:
        """A decorator for the one listener of that stage."""

        def listen(listener: Callable[[Subject], None]) -> Callable[[Subject], None]:
            if self._listeners.setdefault(stage, listener) is not listener:
                raise ValueError(f"Two listeners at {stage.name} would run in no fixed order.")
            return listener

        return listen

    @property
    def listeners(self) -> list[Callable[[Subject], None]]:
        return [self._listeners[stage] for stage in sorted(self._listeners)]

    def send(self, subject: Subject) -> None:
        for listener in self.listeners:
            listener(subject)
