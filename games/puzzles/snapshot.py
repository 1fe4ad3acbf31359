"""What a player may see of a puzzle: little beforehand, and its answer once a game has ended."""

from datetime import date
from typing import Annotated, TypedDict
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Player
from core import terms
from core.refusals import Refusal
from games.modes import CountsFor
from games.play import service
from games.play.replays import Frame, check_finished, frames_along
from games.play.snapshot import GoalView, TableView, VariantKey, table_view
from games.play.state import GameState
from games.puzzles.choosing import find_puzzle
from games.puzzles.filters import Filter
from games.puzzles.ideas import Idea
from games.puzzles.models import FirstTry, Puzzle
from games.rules import parse_line


class PuzzleView(TypedDict):
    """A puzzle. Its cards are seen by starting a game at it. `date` is for a daily puzzle."""

    id: int
    variant: VariantKey
    rating: terms.Rating
    goal: GoalView
    date: date | None
    small: Annotated[bool, "Whether it is of ordinary solitaire, with few cards and few moves."]
    tried: Annotated[int, "How many first tries have been rated.", 40]
    solved: Annotated[int, "How many of those solved their puzzle, with no undo or hint.", 26]


class PuzzleChoice(TypedDict):
    """A `variant` and an `idea` to ask the next puzzle for. A null `idea` is any."""

    variant: VariantKey
    idea: Idea | None
    puzzles: Annotated[int, "How many fit, whether or not the caller has tried them.", 120]


class TryView(TypedDict):
    """The caller's first try at a puzzle. Once it is rated, their `rating` and how it changed.

    Both are null for one that was rated as a guest, if the account had a rating of its own.
    """

    game: UUID
    outcome: FirstTry.Outcome
    rating: terms.Rating | None
    change: int | None
    keeps_streak: Annotated[
        bool, "Whether it is a daily puzzle that was solved in time, at any try."
    ]


class TrapView(TypedDict):
    """A move that tempts and fails, `after` so many moves of the answer."""

    after: int
    move: Annotated[str, "The move, as in `t3-t7`.", "t0-t3"]


class Answer(TypedDict):
    """A shortest way to a puzzle's goal: the table at the `start`, and after each of its moves."""

    puzzle: PuzzleView
    ideas: Annotated[list[Idea], "What there was to find, from an open list.", ["space"]]
    line: Annotated[list[str], "The answer's moves.", ["t4-t1", "w-t4", "w-f4"]]
    start: TableView
    steps: list[Frame]
    trap: TrapView
    first_try: TryView


def puzzle_view(puzzle: Puzzle) -> PuzzleView:
    return {
        "id": puzzle.pk,
        "variant": puzzle.deal.variant,
        "rating": round(puzzle.value),
        "goal": {"card": puzzle.deal.goal_card, "moves": puzzle.deal.goal_moves},
        "date": puzzle.date,
        "small": puzzle.is_small,
        "tried": puzzle.tried,
        "solved": puzzle.solved,
    }


def choice_view(wanted: Filter, count: int) -> PuzzleChoice:
    idea = Idea(wanted.idea) if wanted.idea else None
    return {"variant": wanted.variant, "idea": idea, "puzzles": count}


def try_view(first: FirstTry) -> TryView:
    return {
        "game": first.game_id,
        "outcome": FirstTry.Outcome(first.outcome),
        "rating": first.rating,
        "change": first.change,
        "keeps_streak": first.keeps_streak,
    }


def find_first_try(player: Player, puzzle: Puzzle) -> FirstTry:
    if first := player.first_tries.filter(puzzle=puzzle).first():
        return first
    raise Refusal("not_found", _("You have not tried this puzzle."))


def find_answer(player: Player, game_id: UUID) -> Answer:
    state = service.open_game(player, game_id)
    if state.game.mode_rules.counts_for is not CountsFor.PUZZLE_RATING:
        raise Refusal("forbidden", "Only a puzzle has an answer.")
    check_finished(state)
    puzzle = find_puzzle(state.game.deal_id)
    first = find_first_try(player, puzzle)
    if first.outcome == FirstTry.Outcome.OPEN:  # this other game was played as a guest
        raise Refusal("forbidden", "That has to wait until your first try has ended.")
    opening, line = GameState.opening(state.game), parse_line(puzzle.deal.solution)
    return {
        "puzzle": puzzle_view(puzzle),
        "ideas": list(map(Idea, puzzle.ideas)),
        "line": list(map(str, line)),
        "start": table_view(opening.position),
        "steps": frames_along(opening, line),
        "trap": {"after": puzzle.trap_after, "move": puzzle.trap_move},
        "first_try": try_view(first),
    }
