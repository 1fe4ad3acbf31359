"""Which puzzle a player gets."""

import random

from django.conf import settings
from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from core.clock import today
from core.refusals import Refusal
from games.models import Game
from games.play import service, starting, step_log
from games.puzzles.filters import (
    ANY,
    Filter,
    count_by_filter,
    hidden_variants,
    ideas_of,
    puzzle_variants,
)
from games.puzzles.models import Puzzle, PuzzleRating, Rated
from games.puzzles.reading import UNREADABLE, first_readable

# A little below the player's own rating, so that they solve more than they miss.
AIM_FROM, AIM_TO = -200, 50
# How many deviations higher to aim for a player who has solved every one, so that their rating
# converges sooner.
FORM_WEIGHT = 3


def open_puzzles() -> QuerySet[Puzzle]:
    """All but the dailies of days to come."""
    return Puzzle.objects.filter(Q(date=None) | Q(date__lte=today()))


def find_puzzle(puzzle_id: int) -> Puzzle:
    if puzzle_id <= BigIntegerField.MAX_BIGINT:
        stored = open_puzzles().filter(pk=puzzle_id)
        if puzzle := first_readable(stored):
            return puzzle
        if stored.exists():
            raise Refusal("not_found", _("This puzzle is damaged. It costs you no points."))
    raise Refusal("not_found", "There is no such puzzle.")


def todays_puzzle() -> Puzzle | None:
    return first_readable(Puzzle.objects.filter(date=today()))


def find_daily_puzzle() -> Puzzle:
    if puzzle := todays_puzzle():
        return puzzle
    raise _not_ready("Today's puzzle is still being made.")


def find_next_puzzle(player: Player | None, small: bool = False, wanted: Filter = ANY) -> Puzzle:
    """One that fits and is new to the player, near their rating. After the last small one, any."""
    pool = _on_hand(small).filter(wanted.condition)
    if not small and not wanted.variant:
        pool = pool.exclude(deal__variant__in=hidden_variants())
    untried = pool
    if player:
        untried = untried.exclude(Exists(player.first_tries.filter(puzzle=OuterRef("pk"))))
    aim = aim_for(rating_of(player), random.Random())
    above = first_readable(untried.filter(value__gte=aim).order_by("value"))
    below = first_readable(untried.filter(value__lt=aim).order_by("-value"))
    if near := [puzzle for puzzle in (above, below) if puzzle]:
        return min(near, key=lambda puzzle: abs(puzzle.value - aim))
    if small and (wanted != ANY or pool.exists()):
        return find_next_puzzle(player, wanted=wanted)
    if wanted == ANY:
        raise _not_ready("A new puzzle is being made for you.")
    # Not `not_ready`, which clients try again: another that fits may never be made.
    if pool.exists():
        raise Refusal("not_found", _("You have tried every puzzle that fits this choice."))
    raise Refusal("not_found", _("No puzzle fits this choice yet."))


def on_offer(also: str = "") -> list[tuple[Filter, int]]:
    """Each shown variant, and each with each idea, that has puzzles, and how many it has.

    `also` is a variant to list even if it is hidden.
    """
    counts, hidden = count_by_filter(_on_hand()), hidden_variants() - {also}
    filters = [
        Filter(key, idea)
        for key, variant in puzzle_variants().items()
        for idea in ("", *ideas_of(variant))
        if key not in hidden
    ]
    return [(each, counts[each]) for each in filters if counts[each]]


def _on_hand(small: bool = False) -> QuerySet[Puzzle]:
    return UNREADABLE.without(open_puzzles().exclude(date=today()).filter(is_small=small))


def aim_for(own: Rated, chance: random.Random) -> float:
    form = (2 * own.solved - own.tried) / (own.tried + 2)  # from -1 to 1
    return own.value + FORM_WEIGHT * own.deviation * form + chance.uniform(AIM_FROM, AIM_TO)


def rating_of(player: Player | None) -> PuzzleRating:
    """An unsaved newcomer's rating, if they have none stored."""
    return (player and PuzzleRating.objects.filter(player=player).first()) or PuzzleRating()


def latest_game(player: Player | None, puzzle: Puzzle) -> Game | None:
    """Their game in play at the puzzle, or else their last, unless that is damaged."""
    if player is None:
        return None
    if game := starting.goal_in_play(player, puzzle.deal):
        return game
    last = service.games_of(player).filter(deal=puzzle.pk).order_by("-started_at")[:1]
    return next((state.game for state in step_log.read_each(list(last))), None)


def _not_ready(message: str) -> Refusal:
    if not settings.PUZZLES:
        message = "This site makes no new puzzles."
    return Refusal("not_ready", message, retry_after=5)
