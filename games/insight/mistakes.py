"""A game's worst mistakes: the one move that did the damage, and a short line that was better."""

from collections.abc import Sequence

from games.insight.analyst import Analyst, Assessment
from games.insight.stretches import Play
from games.insight.thinning import without

MOST_MISTAKES = 3
SUSPECTS = 4  # decisions are looked into, as a cost may prove to be spread over several moves
LEAST_COST = 0.02  # a smaller one is within the judge's own error
SHARE_KEPT = 2 / 3  # of the best line's gain, by a shorter one
MOVE_COSTS = (0.03, 0.1, 0.3)  # in log odds. Each has the judge find a shorter line.
LONGEST_THINNED = 16  # moves


def worst(analyst: Analyst, assessments: Sequence[Assessment]) -> list[Assessment]:
    """Each begins at the move that did the damage. The worst is first."""
    suspects = [_from_the_culprit(analyst, each) for each in _costliest(assessments)[:SUSPECTS]]
    return [
        each._replace(better=_shortest(analyst, each))
        for each in _costliest(suspects)[:MOST_MISTAKES]
    ]


def _costliest(assessments: Sequence[Assessment]) -> list[Assessment]:
    costly = [each for each in assessments if each.cost >= LEAST_COST and each.better.moves]
    return sorted(costly, key=lambda each: -each.cost)


def _from_the_culprit(analyst: Analyst, whole: Assessment) -> Assessment:
    """Halves the stretch again and again, keeping the half over which the chance fell most."""
    found, cost_after = whole, 0.0
    low, high = 0, sum(bool(turn.moves) for turn in whole.turns)
    while high - low > 1:
        middle = (low + high) // 2
        later = analyst.assess(whole.turns[middle:])
        if later.cost - cost_after >= found.cost - later.cost:
            found, low = later, middle
        else:
            cost_after, high = max(later.cost, cost_after), middle
    return found


def _shortest(analyst: Analyst, mistake: Assessment) -> Play:
    """The shortest line found that keeps most of the gain."""
    turn, best, played = mistake.turns[0], mistake.better, mistake.played
    if not (best.shows and played.shows):
        return best

    def keeps_the_gain(play: Play, with_care: bool) -> bool:
        plays = play, mistake.better, played
        chance, most, least = (analyst.chance_after(p, turn.auto_home, with_care) for p in plays)
        return chance >= least + SHARE_KEPT * (most - least)

    def will_do(play: Play) -> bool:
        is_shorter = play.shows and play.length < best.length
        return is_shorter and keeps_the_gain(play, False) and keeps_the_gain(play, True)

    for move_cost in MOVE_COSTS:
        if best.length > 2 and will_do(rival := analyst.best_play(turn, move_cost)):
            best = rival
    for index in reversed(range(len(best.moves) * (best.length <= LONGEST_THINNED))):
        if index < len(best.moves) and will_do(thinner := without(best, index, turn.auto_home)):
            best = thinner
    return best
