"""How results compare, and what they are worth. `docs/scoring.md` says it in words."""

from typing import Literal, TypeVar

from django.db.models import Case, Expression, F, When
from django.db.models.functions import Greatest

from games.rules import TWO_PACKS

Order = Literal["moves", "time"]
Number = TypeVar("Number", int, Expression)

ALL_HOME = len(TWO_PACKS)
WIN_POINTS = 100
MOVES_TO_BEAT = 400  # a win earns a point for each move under this

FIELD_BITS = 27  # holds the 26 hours of a daily in milliseconds, and any number of moves
HOME_SHIFT = 2 * FIELD_BITS


def sort_keys(home: Number, moves: Number, elapsed_ms: Number) -> dict[str, Number]:
    """A result as one number for each order. Lower is better, and equal numbers share a rank."""
    cards_left = (ALL_HOME - home) * (1 << HOME_SHIFT)
    return {
        "by_moves": cards_left + moves * (1 << FIELD_BITS) + elapsed_ms,
        "by_time": cards_left + elapsed_ms * (1 << FIELD_BITS) + moves,
    }


def points() -> Expression:
    """What a result adds to its seasons. No other result changes it, and it gives away no par."""
    for_winning = WIN_POINTS + Greatest(MOVES_TO_BEAT - F("moves"), 0)
    return F("home") + Case(When(home=ALL_HOME, then=for_winning), default=0)
