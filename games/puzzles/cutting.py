"""Makes a puzzle from a position in a game that the no-peek player plays at a new deal."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from games.engine import grading
from games.puzzles.ideas import Idea, ideas_in
from games.puzzles.search import Ways, goals_from
from games.puzzles.traps import Trap, answer_to, choices, first_rating, first_trap
from games.rules import FOUNDATIONS, ORDINARY, AutoHome, Line, Position, Variant, apply, deal
from games.rules.goals import Goal
from games.rules.pictures import from_picture, picture_of

FEWEST_MOVES, MOST_MOVES = 3, 15
POSITIONS_TRIED = 25  # of one game, so that a worker is soon free for other work
MOST_POSITIONS = 1200  # after which a search goes no deeper
MOST_WASTE = 30  # cards, all of which a phone must show
# Beyond these a puzzle is a chore: its moves can come in any order, or mostly just go home.
MOST_ON_THE_WAYS = 60
MOST_HOME_SHARE = 2 / 3
SMALL_MOVES, SMALL_CARDS, SMALL_WASTE = 5, 16, 3  # at most: in its answer, its piles, its waste
SMALL_BUILDS = 2  # at least


class Cut(NamedTuple):
    """A puzzle that has yet to be stored."""

    position: Position
    goal: Goal
    answer: Line
    trap: Trap
    ideas: list[Idea]
    rating: float
    is_small: bool = False


def cut(variant: Variant, seed: str, idea: str = "") -> Cut | None:
    """At most one from a game, so that no two puzzles look alike. It has any `idea` given."""
    found = (best_at(position, idea) for position in _positions(variant, seed))
    return next(filter(None, found), None)


def cut_small(seed: str) -> Cut | None:
    """One that a stranger can read: ordinary solitaire, with few cards in sight and few moves."""
    for position in _positions(ORDINARY, seed):
        # Most of the waste goes back to the stock, since a puzzle spreads all of it out.
        waste, rest = position.waste[-SMALL_WASTE:], position.waste[:-SMALL_WASTE]
        if sum(len(pile.up) for pile in position.piles) <= SMALL_CARDS:
            start = position._replace(stock=position.stock + rest, waste=waste)
            goals = goals_from(start, SMALL_MOVES, MOST_POSITIONS)
            if found := next(filter(None, map(_if_fit_for_a_stranger, goals)), None):
                return found
    return None


def _if_fit_for_a_stranger(ways: Ways) -> Cut | None:
    """It needs no deep idea: only some building, nothing taken back, and a way to go wrong."""
    answer = answer_to(ways)
    builds = [move for move in answer if move.target not in FOUNDATIONS]
    if len(builds) < SMALL_BUILDS or any(move.source in FOUNDATIONS for move in builds):
        return None
    good = ways.good_moves(ways.start, 0)
    plain = (move for move in choices(ways.start, 0, ways) if move.source not in FOUNDATIONS)
    wrong = (Trap(0, move) for move in plain if move not in good)
    if (trap := first_trap(ways, answer) or next(wrong, None)) is None:
        return None
    ideas = ideas_in(ways, answer, trap)
    return Cut(ways.start, ways.goal, answer, trap, ideas, first_rating(ways), is_small=True)


def best_at(position: Position, idea: str = "") -> Cut | None:
    """The longest goal here that is worth keeping."""
    goals = list(goals_from(position, MOST_MOVES, MOST_POSITIONS))
    cuts = filter(None, map(_if_worth_keeping, reversed(goals)))
    return next((each for each in cuts if not idea or idea in each.ideas), None)


def _positions(variant: Variant, seed: str) -> Iterator[Position]:
    """A sample of the positions in which a new card has just been seen, as they would be stored."""
    start = deal(variant, seed)
    line = grading.play(start, "casual", seed=1, auto_home=AutoHome.OFF)
    fresh = [
        after
        for before, after in pairwise(accumulate(line, apply, initial=start))
        if after.unseen < before.unseen and len(after.waste) <= MOST_WASTE
    ]
    for position in Random(seed).sample(fresh, min(POSITIONS_TRIED, len(fresh))):
        yield from_picture(variant, **picture_of(position))


def _if_worth_keeping(ways: Ways) -> Cut | None:
    if ways.goal.moves < FEWEST_MOVES or sum(map(len, ways.stages)) > MOST_ON_THE_WAYS:
        return None
    answer = answer_to(ways)
    if sum(move.target in FOUNDATIONS for move in answer) > MOST_HOME_SHARE * len(answer):
        return None
    trap = first_trap(ways, answer)
    if trap is None or not (ideas := ideas_in(ways, answer, trap)):
        return None
    return Cut(ways.start, ways.goal, answer, trap, ideas, first_rating(ways))
