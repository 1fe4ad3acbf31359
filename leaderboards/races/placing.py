"""Who is ahead of whom."""

from collections.abc import Sequence

from games.models import Game
from games.play.state import Score
from leaderboards.races.models import Forfeit, Race
from leaderboards.races.progress import Racer

Merit = tuple[float, ...]  # lower is better


def merit_of_result(result: Score, is_won: bool) -> Merit:
    """Winners go by who won first, and the rest as on the daily board."""
    return -result.home, 0 if is_won else result.moves, result.elapsed_ms


def merit(racer: Racer, forfeit: Forfeit | None = None) -> Merit:
    """Those who left come after those who stayed, and the first to give up is last of all."""
    if forfeit == "gave_up" and racer.ended_at:
        return 2, -racer.ended_at.timestamp()
    return int(forfeit == "left"), *merit_of_result(racer.score, racer.status == Game.Status.WON)


def place_among(own: Merit, merits: Sequence[Merit]) -> int:
    return 1 + sum(other < own for other in merits)


def has_given_up(racer: Racer, race: Race) -> bool:
    """Only in a rated race is that worse than stopping."""
    has_resigned = racer.status == Game.Status.RESIGNED and not racer.seat.stood
    return race.rated and has_resigned and not racer.is_bot
