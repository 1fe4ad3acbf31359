"""A puzzle whose answer is known, and a plain search to check any other against."""

from collections import Counter
from datetime import timedelta
from itertools import count

from core.clock import today
from games import rules
from games.puzzles import cutting, supply
from games.puzzles.models import Puzzle
from games.puzzles.traps import Trap
from games.rules.goals import Goal
from tests.support.api import ok
from tests.support.pictures import position

# The 6 of diamonds in six. The one space must take a 4 from home, for the 3 to rest on.
PILES = "9C | KS / 9S 8H 7S 6D 5S 4H | KH / 9D 8S 7D 6C 5D 4C 3H | 6S | JD / KD QC JH TS | QH | 2D"
PILES += " | 9H / KC | QD JS | 6D"
WASTE = "8C 3S QS 5H JC 7H TH 2S 8D KH TC 4S JD 6H QC 3C 9H 5C 7D 6S TS 8S KD 7C TD"
ANSWER = ["t5-t7", "f0-t5", "t2-t5", "t2-f0", "t2-f2", "t9-f2"]
ASTRAY = ["t5-t7", "t2-t5", "w-t8", "t0-t8", "t2-t0", "t2-f2"]  # one move short


def known_position():
    drawn = position("emperor", PILES, home="4C 4D AH AS", waste=WASTE)
    used = [card for place in drawn.variant.places for card in drawn.face_up(place)]
    used += [card for pile in drawn.piles for card in pile.down]
    return drawn._replace(stock=tuple((Counter(drawn.variant.cards) - Counter(used)).elements()))


def known_cut():
    [ways] = [w for w in cutting.goals_from(known_position(), 6, 10_000) if w.goal.card == "6D"]
    return cutting._if_worth_keeping(ways)


def make_puzzle(rating=1200, days_ago=None):
    """With `days_ago`, the daily puzzle of that day."""
    day = None if days_ago is None else today() - timedelta(days_ago)
    return supply.store(_CUT._replace(rating=rating), rules.new_seed(), day)


def one_move_cut(variant, *ideas):
    """An Ace that goes home from a new deal, tagged with any ideas."""
    deals = (rules.deal(rules.VARIANTS[variant], str(seed)) for seed in count())
    start, move = next(
        (start, move)
        for start in deals
        for move in rules.legal_moves(start)
        if move.target in rules.FOUNDATIONS
    )
    goal = Goal(start.face_up(move.source)[-1], 1)
    return cutting.Cut(start, goal, (move,), Trap(0, move), list(ideas), 1200)


def make_tagged(variant, *ideas, rating=1200, days_ago=None, is_small=False):
    day = None if days_ago is None else today() - timedelta(days_ago)
    cut = one_move_cut(variant, *ideas)._replace(rating=rating, is_small=is_small)
    return supply.store(cut, rules.new_seed(), day)


def start_puzzle(caller, puzzle, status=201):
    puzzle_id = puzzle.pk if isinstance(puzzle, Puzzle) else puzzle
    return ok(caller.post("/games", {"mode": "puzzle", "puzzle": puzzle_id}), status)


def solve(caller, puzzle):
    return caller.play(start_puzzle(caller, puzzle), ANSWER)


def first_try(caller, puzzle):
    return ok(caller.get(f"/puzzles/{puzzle.pk}/first-try"))


def fewest_moves(start, card, most):
    """By trying every line, with nothing taken as the same but the very same position."""
    edge, seen = [start], {start}
    for length in range(1, most + 1):
        reached = []
        for before in edge:
            for move in rules.legal_moves(before):
                after = rules.apply(before, move)._replace(held=frozenset())
                if card in after.foundation_tops():
                    return length
                if after.unseen == start.unseen and move != rules.DRAW and after not in seen:
                    seen.add(after)
                    reached.append(after)
        edge = reached
    return None


_CUT = known_cut()
