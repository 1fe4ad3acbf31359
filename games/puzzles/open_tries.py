"""Puzzles that a player has left open while they try another."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Player
from core.clock import today
from games.models import Game
from games.play import service, step_log
from games.play.state import GameState
from games.puzzles.filters import ANY, Filter
from games.puzzles.models import FirstTry, Puzzle, PuzzleRating
from games.puzzles.reading import readable_among

# With no limit, a player could walk away from each puzzle that looked hard, at no cost.
MOST_OPEN = 3


def oldest_waiting(
    player: Player, only_small: bool = False, wanted: Filter = ANY
) -> GameState | None:
    """Their oldest open first try that fits, but not today's daily puzzle, which may wait all day.

    One that does not fit stays open, and still counts towards `MOST_OPEN`.
    """
    puzzles = Puzzle.objects.filter(wanted.condition, pk=OuterRef("puzzle"))
    puzzles = puzzles.filter(is_small=True) if only_small else puzzles.exclude(date=today())
    return next(iter(_games_of(_open_tries(player).filter(Exists(puzzles)))), None)


def try_to_end_first(own: PuzzleRating, wanted: Puzzle) -> GameState | None:
    """The first try that has to end before this one can begin. None for today's daily puzzle."""
    if wanted.date == today() or len(_games_of(_open_tries(own.player))) < MOST_OPEN:
        return None
    # Dailies and a guest's tries can take a player past the limit. They may still begin one more
    # after each that they end, which is when their rating last changed.
    waiting = _waiting(own.player)
    is_room_used = any(each.game.started_at >= own.rated_at for each in waiting)
    return waiting[0] if is_room_used else None


def close_those_solved(player_id: int) -> None:
    """Ends, unrated, each open try at a puzzle that was solved in a game begun as a guest."""
    wins = Game.objects.filter(player=player_id, deal=OuterRef("puzzle"), status=Game.Status.WON)
    solved = _open_tries(player_id).filter(Exists(wins.exclude(pk=OuterRef("game"))))
    solved.update(outcome=FirstTry.Outcome.SOLVED)


def _waiting(player: Player) -> list[GameState]:
    return _games_of(_open_tries(player).exclude(puzzle__date=today()))


def _open_tries(player: Player | int) -> QuerySet[FirstTry]:
    return FirstTry.objects.filter(player=player, outcome=FirstTry.Outcome.OPEN)


def _games_of(tries: QuerySet[FirstTry]) -> list[GameState]:
    """Leaves out an unreadable game or puzzle: it cannot be finished, so it must not count."""
    games = list(service.games().filter(first_try__in=tries).order_by("first_try"))
    readable = readable_among([game.deal_id for game in games])
    return step_log.read_each([game for game in games if game.deal_id in readable])
