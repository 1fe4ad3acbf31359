"""A whole game's analysis: its accuracy, luck, mistakes and best moments."""

from collections.abc import Callable, Sequence
from math import exp

from games.insight import mistakes, moments, reasons
from games.insight.analyst import Analyst, Assessment
from games.insight.report import Chance, Culprit, Findings, FoundMistake, FoundMoment
from games.insight.stretches import Play, Turn

FEWEST_DECISIONS = 5  # for an accuracy. With fewer, anyone would often score 100.
STEEPNESS = 12  # the accuracy is 100 * exp(-STEEPNESS * the chance given up / the chance at stake)


def analyse(turns: Sequence[Turn], pause: Callable[[], None] = lambda: None) -> Findings:
    """`turns` run from the deal to where the game ended. `pause` is called between decisions."""
    analyst = Analyst(turns, pause)
    assessments = analyst.assessments()
    worst = mistakes.worst(analyst, assessments)
    chances = {each.turns[0].version: each.chance for each in [*worst, *assessments]}
    chances[turns[-1].version] = assessments[-1].kept
    return {
        "accuracy": accuracy_of(assessments),
        "decisions": count_decisions(assessments),
        "luck": round(analyst.luck(), 4),
        "chances": [Chance(version=at, chance=round(chances[at], 4)) for at in sorted(chances)],
        "mistakes": list(map(_mistake, worst)),
        "best_moments": list(map(_moment, moments.best(analyst, assessments))),
    }


def count_decisions(assessments: Sequence[Assessment]) -> int:
    return sum(any(turn.is_chosen for turn in each.turns) for each in assessments)


def accuracy_of(assessments: Sequence[Assessment]) -> int | None:
    """Costs are set against what was at stake, or a hopeless game would always be well played.

    It is rounded here, so that no two pages can round it differently.
    """
    if count_decisions(assessments) < FEWEST_DECISIONS:
        return None
    decided = [each for each in assessments if each.played.moves]
    # A game that is thrown away in one go had all of its cost at stake, however sure it seemed.
    at_stake = sum(max(each.chance * (1 - each.chance), each.cost) for each in decided)
    given_up = sum(each.cost for each in decided)
    return round(100 * exp(-STEEPNESS * given_up / at_stake)) if given_up else 100


def _mistake(found: Assessment) -> FoundMistake:
    version, played = found.turns[0].version, _written(found.played)
    return {
        "version": version,
        "played": played,
        "better": _written(found.better),
        "cost": round(found.cost, 4),
        "culprit": Culprit(version=version, move=played[0]),
        "kind": reasons.for_mistake(found.played, found.better).kind.value,
    }


def _moment(found: moments.Moment) -> FoundMoment:
    return {
        "version": found.version,
        "played": _written(found.played),
        "obvious": _written(found.obvious),
        "gain": round(found.gain, 4),
    }


def _written(play: Play) -> list[str]:
    return list(map(str, play.moves))
