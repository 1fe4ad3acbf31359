"""A game's best moments: decisions as good as the judge's, where the obvious was much worse."""

from collections.abc import Sequence
from typing import NamedTuple

from games.insight import reasons
from games.insight.analyst import RECHECK_COST, Analyst, Assessment
from games.insight.calibration import lasting_cost
from games.insight.stretches import Play

MOST_MOMENTS = 2
CANDIDATES = 4
FEWEST_MOVES = 3  # that the player chose
LEAST_GAIN = 0.05
HURRY = 0.4  # the log odds that a player who does the obvious gives to save a move


class Moment(NamedTuple):
    version: int
    played: Play
    obvious: Play
    gain: float


def best(analyst: Analyst, assessments: Sequence[Assessment]) -> list[Moment]:
    """The best is first."""
    sound = [each for each in assessments if each.cost < RECHECK_COST and each.played.shows]
    long = [each for each in sound if _moves_chosen(each) >= FEWEST_MOVES]
    # Long plays in an open game have the most to gain.
    long.sort(key=lambda each: -each.kept * (1 - each.kept) * _moves_chosen(each))
    found = (_moment(analyst, each) for each in long[:CANDIDATES])
    good = [
        each
        for each in found
        if each.gain >= LEAST_GAIN and reasons.for_moment(each.played, each.obvious)
    ]
    return sorted(good, key=lambda each: -each.gain)[:MOST_MOMENTS]


def _moves_chosen(assessment: Assessment) -> int:
    return min(sum(turn.is_chosen for turn in assessment.turns), assessment.played.length)


def _moment(analyst: Analyst, assessment: Assessment) -> Moment:
    turn, played = assessment.turns[0], assessment.played
    obvious = analyst.best_play(turn, HURRY)
    chance, other = (analyst.chance_after(each, turn.auto_home) for each in (played, obvious))
    return Moment(turn.version, played, obvious, lasting_cost(chance - other) * obvious.shows)
