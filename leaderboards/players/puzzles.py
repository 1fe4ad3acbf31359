"""A player's record at puzzles, which is kept apart from that at whole games."""

from datetime import date
from typing import TypedDict, cast

from accounts.models import Player, today
from games.models import Daily
from games.puzzles.choosing import rating_of
from games.puzzles.models import Puzzle
from games.puzzles.snapshot import TryView, try_view
from games.puzzles.tries import in_time
from leaderboards.players.streaks import Streak, streak


class PuzzleRecord(TypedDict):
    """A player's puzzle rating, and the days in a row on which they solved the daily puzzle."""

    rating: int
    provisional: bool
    tried: int
    solved: int
    streak: Streak


class ExportedTry(TryView):
    """A first try at a puzzle."""

    puzzle: int


def puzzle_record(player: Player | None) -> PuzzleRecord:
    own = rating_of(player)
    return {
        "rating": round(own.value),
        "provisional": own.rating.is_provisional,
        "tried": own.tried,
        "solved": own.solved,
        "streak": _streak(player) if player else streak(set(), set()),
    }


def exported(player: Player) -> list[ExportedTry]:
    return [
        {**try_view(first), "puzzle": first.puzzle_id}
        for first in player.first_tries.order_by("pk")
    ]


def _streak(player: Player) -> Streak:
    """A day with no puzzle, or on which the service was down, is not held against anyone."""
    kept = player.first_tries.filter(keeps_streak=True).values_list("puzzle__date", flat=True)
    days = cast(set[date], set(kept))
    since = min(days, default=today())
    outages = Daily.objects.filter(date__gte=since, in_outage=True).values("date")
    past = Puzzle.objects.filter(date__gte=since, date__lt=today()).exclude(date__in=outages)
    undecided = in_time().filter(player=player).values("puzzle")  # for two hours past midnight
    past = past.exclude(pk__in=undecided)
    return streak(days, cast(set[date], set(past.values_list("date", flat=True))))
