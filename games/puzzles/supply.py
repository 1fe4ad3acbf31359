"""How many puzzles are missing, and storing a new one."""

import random
from datetime import date, timedelta
from math import ceil
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Max, QuerySet

from core.clock import today
from games.models import Deal
from games.puzzles.filters import (
    Filter,
    count_by_filter,
    hidden_variants,
    ideas_of,
    puzzle_variants,
)
from games.puzzles.ideas import Idea
from games.puzzles.models import FIRST_DEVIATION, FirstTry, Puzzle, PuzzleRating
from games.puzzles.open_tries import MOST_OPEN
from games.puzzles.reading import UNREADABLE, first_readable
from games.rules import Variant, format_line
from games.rules.pictures import picture_of

if TYPE_CHECKING:  # it loads the solver
    from games.puzzles.cutting import Cut

SMALL_SHARE = 0.02  # of `settings.PUZZLES`, kept beside the pool
CHOICE_SHARE = 0.01  # of `settings.PUZZLES`: the fewest of a game with an idea, if it has any
MIN_UNTRIED = 5  # puzzles that even the most active player has yet to try
# Newcomers get the daily puzzle too, so it is of middling length and not too hard.
DAILY_MOVES, DAILY_MOST_RATING = range(5, 9), 1600


def missing_days() -> list[date]:
    """The days with no puzzle. Tomorrow is always checked, so that its own is there at midnight."""
    days = [today() + timedelta(ahead) for ahead in range(max(settings.DAYS_AHEAD, 1) + 1)]
    made = set(Puzzle.objects.filter(date__in=days).values_list("date", flat=True))
    made -= {day for day in days[:2] if _lacks_a_readable_one(day)}
    return [day for day in days if day not in made] if settings.PUZZLES else []


def _lacks_a_readable_one(day: date) -> bool:
    return first_readable(Puzzle.objects.filter(date=day)) is None


def pool_size() -> int:
    return _pool().count()


def _pool() -> QuerySet[Puzzle]:
    pool = Puzzle.objects.filter(date=None, is_small=False)
    return UNREADABLE.without(pool.exclude(deal__variant__in=hidden_variants()))


def wants_a_small_one() -> bool:
    """They keep in step with the pool as it fills, once today's puzzle is made."""
    wanted = ceil(SMALL_SHARE * min(pool_size() + 1, settings.PUZZLES))
    in_hand = UNREADABLE.without(Puzzle.objects.filter(is_small=True)).count()
    return in_hand < wanted and today() not in missing_days()


def is_urgent() -> bool:
    """Whether a player has no puzzle to play, or soon will have none."""
    most_tried = PuzzleRating.objects.aggregate(most=Max("tried"))["most"] or 0
    most_open = FirstTry.objects.filter(outcome=FirstTry.Outcome.OPEN)[:MOST_OPEN].count()
    is_low = pool_size() < most_tried + most_open + min(MIN_UNTRIED, settings.PUZZLES)
    return settings.PUZZLES > 0 and (is_low or today() in missing_days())


def is_short() -> bool:
    return pool_size() < settings.PUZZLES or bool(missing_days()) or is_urgent()


def choose_variant() -> Variant:
    variants = _shown_variants()
    return random.choices(variants, [3 if each.headline else 1 for each in variants])[0]


def choose_scarce() -> tuple[Variant, Idea] | None:
    """A game and an idea that chance has left with too few puzzles for a player to choose them.

    It is any of those, so that a rare one holds up no other. One that the whole pool lacks is left
    out, since the search for it might never end.
    """
    counts, fewest = count_by_filter(_pool()), int(CHOICE_SHARE * settings.PUZZLES)
    scarce = [
        (variant, idea)
        for variant in _shown_variants()
        for idea in ideas_of(variant)
        if 0 < counts[Filter(variant.key, idea)] < fewest
    ]
    return random.choice(scarce) if scarce else None


def _shown_variants() -> list[Variant]:
    hidden = hidden_variants()
    return [variant for key, variant in puzzle_variants().items() if key not in hidden]


def offer(cut: "Cut", seed: str) -> None:
    """Stores it as the next missing daily, or else in the pool if there is room."""
    days = missing_days()
    suits_a_daily = cut.goal.moves in DAILY_MOVES and cut.rating <= DAILY_MOST_RATING
    # If today's is missing and the pool has a few already, any puzzle will do for it.
    cannot_wait = today() in days and pool_size() >= min(MIN_UNTRIED, settings.PUZZLES)
    if days and (suits_a_daily or cannot_wait):
        store(cut, seed, days[0])
    elif pool_size() < settings.PUZZLES or is_urgent():
        store(cut, seed)


def store(cut: "Cut", seed: str, day: date | None = None) -> Puzzle | None:
    """Replaces that day's puzzle if it is unreadable. None if another worker stored one first."""
    deal = Deal(
        kind=Deal.Kind.PUZZLE,
        variant=cut.position.variant.key,
        seed=f"puzzle:{seed}",
        picture=picture_of(cut.position),
        goal_card=cut.goal.card,
        goal_moves=cut.goal.moves,
        solution=format_line(cut.answer),
    )
    # The key is read before the check, so as never to displace another worker's replacement.
    held = list(Puzzle.objects.filter(date=day).values_list("pk", flat=True)) if day else []
    displaced = held if day and _lacks_a_readable_one(day) else []
    try:
        with transaction.atomic():
            deal.save()
            Puzzle.objects.filter(pk__in=displaced).update(date=None)
            return Puzzle.objects.create(
                deal=deal,
                date=day,
                value=cut.rating,
                deviation=FIRST_DEVIATION,
                is_small=cut.is_small,
                ideas=cut.ideas,
                trap_after=cut.trap.made,
                trap_move=str(cut.trap.move),
            )
    except IntegrityError:
        return None
