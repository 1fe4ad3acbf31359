"""A player's accuracy over several games, and how it has changed."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from statistics import fmean
from typing import Annotated, TypedDict

from core import terms
from games.play.snapshot import VariantKey

SMOOTHING = 600  # decisions, which is about ten whole games
FEWEST_EARLIER = 150  # decisions. A change from fewer would mostly be chance.


class GameAccuracy(TypedDict):
    """The accuracy of one game, from 0 to 100, and how many decisions it rests on, if known."""

    variant: VariantKey
    date: date
    accuracy: terms.Accuracy
    decisions: Annotated[int | None, "How many decisions the accuracy rests on.", 64]


class AccuracyTrend(TypedDict):
    """Accuracy over the latest games that hold 600 decisions, and over as many before those."""

    recent: terms.Accuracy
    earlier: Annotated[int | None, "Null until the earlier games hold 150 decisions.", 71]


def trend_of(games: Sequence[GameAccuracy]) -> AccuracyTrend | None:
    """`games` are oldest first, here and below."""
    if not games:
        return None
    recent = latest(games)
    earlier = latest(games[: -len(recent)])
    is_enough = sum(map(weight, earlier)) >= FEWEST_EARLIER
    return {
        "recent": rounded(mean(recent)),
        "earlier": rounded(mean(earlier)) if is_enough else None,
    }


def latest(games: Sequence[GameAccuracy]) -> Sequence[GameAccuracy]:
    """As few as hold enough decisions, so that short games do not crowd out whole ones."""
    totals = list(accumulate(map(weight, reversed(games))))
    return games[-1 - bisect_left(totals, SMOOTHING) :]


def mean(games: Sequence[GameAccuracy]) -> float:
    return fmean([each["accuracy"] for each in games], list(map(weight, games)))


def rounded(accuracy: float) -> int:
    """A half goes up, as it does in a template."""
    return int(accuracy + 0.5)


def weight(game: GameAccuracy) -> int:
    return game["decisions"] or 1
