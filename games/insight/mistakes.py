"""A game's worst mistakes: the one move that did the damage, and a short line that was better."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from games.insight import play_outs, reasons
from games.insight.analyst import Analyst, Assessment
from games.insight.stretches import Play
from games.insight.thinning import without
from games.rules import DRAW

MOST_MISTAKES = 3
SUSPECTS = 6  # decisions are looked into, as a cost may be spread over moves, or hard to avoid
LEAST_COST = 0.02  # a smaller one is within the judge's own error
LARGE = 0.05  # a smaller one would take too many play-outs to confirm
# Nobody learns from a small gain at the end of a long line, so each move past a few must earn this.
SHORT, COST_A_MOVE = 6, 0.004
COST_IF_VAGUE = 0.03  # and so must a mistake with no reason in the cards
SHARE_KEPT = 0.55  # of the best line's gain, by a shorter one
QUICK_SHARE = 0.25  # a quick estimate misses long plans, and so only has to show this much
MOVE_COSTS = (0.02, 0.06, 0.2)  # in log odds. Each has the judge find a shorter line.
LONGEST_CUT, LONGEST_THINNED = 8, 14  # moves


def worst(analyst: Analyst, assessments: Sequence[Assessment]) -> list[Assessment]:
    """Each begins at the move that did the damage. The worst is first."""
    costly = [each for each in assessments if _is_a_mistake(each)]
    found: list[Assessment] = []
    for whole in sorted(costly, key=lambda each: -each.cost)[:SUSPECTS]:
        if len(found) == MOST_MISTAKES and whole.cost <= _worth(found[-1]):
            break
        mistake = _from_the_culprit(analyst, whole)
        if _is_a_mistake(mistake):
            mistake = mistake._replace(better=_shortest(analyst, mistake))
            mistake = _played_out(analyst, mistake)
            found += [mistake] * (_worth(mistake) >= LEAST_COST)
            found = sorted(found, key=_worth, reverse=True)[:MOST_MISTAKES]
    return sorted(found, key=lambda each: -each.cost)


def _is_a_mistake(found: Assessment) -> bool:
    return found.cost >= LEAST_COST and bool(found.played.moves and found.better.moves)


def _played_out(analyst: Analyst, mistake: Assessment) -> Assessment:
    """A doubtful cost is held to what playing on bears out."""
    turn = mistake.turns[0]
    if (
        mistake.cost < LARGE
        or _worth(mistake) < LEAST_COST
        or not play_outs.is_doubtful(turn.position)
    ):
        return mistake
    wins = partial(analyst.plays_out, auto_home=turn.auto_home)
    gain = play_outs.most_gained(mistake.better, mistake.played, wins)
    return mistake._replace(kept=mistake.chance - min(mistake.cost, gain))


def _worth(mistake: Assessment) -> float:
    extra_moves = max(mistake.better.length - SHORT, 0)
    is_vague = reasons.for_mistake(mistake.played, mistake.better).is_vague
    return mistake.cost - COST_A_MOVE * extra_moves - COST_IF_VAGUE * is_vague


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
    # Drawing through a known stock is mostly just the way to the next card that is played.
    draws = sum(1 for _ in takewhile(lambda turn: turn.moves == (DRAW,), found.turns))
    if 0 < draws < len(found.played.moves):
        later = analyst.assess(found.turns[draws:])
        return later if later.cost >= found.cost / 2 else found
    return found


def _shortest(analyst: Analyst, mistake: Assessment) -> Play:
    """The shortest line found that keeps most of the gain."""
    turn, best, played = mistake.turns[0], mistake.better, mistake.played
    if not (best.shows and played.shows):
        return best

    def keeps(play: Play, share: float, with_care: bool) -> bool:
        plays = play, mistake.better, played
        chance, most, least = (analyst.chance_after(p, turn.auto_home, with_care) for p in plays)
        return chance >= least + share * (most - least)

    def will_do(play: Play) -> bool:
        is_shorter = play.shows and play.length < best.length and play.moves != played.moves
        return is_shorter and keeps(play, QUICK_SHARE, False) and keeps(play, SHARE_KEPT, True)

    for move_cost in MOVE_COSTS:
        if best.length > 2 and will_do(rival := analyst.best_play(turn, move_cost)):
            best = rival
    # The end of a line can often wait until another card has been seen.
    count = len(best.moves)
    cuts = (without(best, range(cut, count), turn.auto_home) for cut in range(LONGEST_CUT))
    best = next(filter(will_do, cuts), best)
    if best.length <= LONGEST_THINNED:
        for index in reversed(range(len(best.moves))):
            if will_do(thinner := without(best, [index], turn.auto_home)):
                best = thinner
    return best
