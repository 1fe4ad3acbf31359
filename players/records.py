"""A player's record: streaks, win rates and bests. All of it is worked out when it is asked for."""

from collections.abc import Collection
from datetime import date
from typing import Literal, NamedTuple, TypedDict, cast

from accounts.models import Player
from core import terms
from core.clock import today
from games.models import Daily, Standing, void_deal
from games.modes import CountsFor, keys_where
from games.play import service
from games.play.snapshot import VariantKey
from games.rules import VARIANTS
from players.accuracy import AccuracyTrend, GameAccuracy, trend_of
from players.badges import MonthSolved, badges_of
from players.counted import CountedGame, counted_games, offline_tallies
from players.puzzles import PuzzleRecord, puzzle_record
from players.streaks import Streak, streak
from races.ratings.records import RatingView, ratings_of
from tournaments.championship.records import TitleView, titles_of

ACCURACIES = 100

Outcome = Literal["playing", "played", "won"]


class Streaks(TypedDict):
    """Days in a row with a daily played, and with one won."""

    played: Streak
    won: Streak


class WinRate(TypedDict):
    """Finished games. One that was assisted, held or disqualified is played, but not won.

    Not counted are a game at a deal that the player had already seen, a practice deal that was left
    without a move, and a loss at a void daily or in a five-minute race.
    """

    played: int
    won: int


class Bests(TypedDict):
    """Among games at unseen deals, not assisted, held or disqualified. Null until there is one."""

    most_home: int | None
    fewest_moves: int | None
    fastest_ms: int | None


class OfflineTally(TypedDict):
    """Finished games that the player's own device dealt."""

    played: int
    won: int


class VariantRecord(TypedDict):
    """A player's record in one variant. `games` includes the dailies, and no `offline` game."""

    variant: VariantKey
    streaks: Streaks
    dailies: WinRate
    games: WinRate
    bests: Bests
    accuracy: AccuracyTrend | None
    offline: OfflineTally


class PlayerRecord(TypedDict):
    """A player's record. A daily of any variant keeps up the overall `streaks`.

    `accuracies` are of the latest games that could set a best, oldest first.
    """

    username: terms.Username | None
    joined_on: date
    streaks: Streaks
    variants: list[VariantRecord]
    accuracies: list[GameAccuracy]
    puzzles: PuzzleRecord
    ratings: list[RatingView]
    titles: list[TitleView]
    badges: list[MonthSolved]


class Attempt(NamedTuple):
    variant: str
    day: date
    outcome: Outcome


class Day(NamedTuple):
    variant: str
    day: date
    is_void: bool


def attempts_of(player: Player) -> list[Attempt]:
    service.expire_overdue(player.games.all())
    dailies = keys_where(counts_for=CountsFor.DAILY)
    playing = player.games.filter(mode__in=dailies, is_attempt=True, status="playing")
    ended = player.results.values_list("daily__variant", "daily__date", "won", "game__standing")
    attempts = [
        Attempt(variant, cast(date, day), "playing")
        for variant, day in playing.values_list("deal__variant", "deal__date")
    ]
    for variant, day, won, standing in ended:
        is_won = won and standing == Standing.RANKED
        attempts.append(Attempt(variant, cast(date, day), "won" if is_won else "played"))
    return attempts


def record_of(player: Player) -> PlayerRecord:
    attempts = attempts_of(player)
    days = _days_since(attempts)
    void = {(each.variant, each.day) for each in days if each.is_void}
    games, offline = counted_games(player), offline_tallies(player)

    variants: list[VariantRecord] = []
    for key in VARIANTS:
        own = [each for each in attempts if each.variant == key]
        won = sum(each.outcome == "won" for each in own)
        lost = sum(each.outcome == "played" and (key, each.day) not in void for each in own)
        own_games = [each for each in games if each.variant == key]
        played_offline, won_offline = offline.get(key, (0, 0))
        variants.append(
            {
                "variant": key,
                "streaks": _streaks(own, [each for each in days if each.variant == key]),
                "dailies": {"played": won + lost, "won": won},
                "games": _win_rate(own_games),
                "bests": _bests(own_games),
                "accuracy": trend_of(_accuracies(own_games)),
                "offline": {"played": played_offline, "won": won_offline},
            }
        )
    return {
        "username": player.user.username if player.user else None,
        "joined_on": player.created_at.date(),
        "streaks": _streaks(attempts, days),
        "variants": variants,
        "accuracies": _accuracies(games)[-ACCURACIES:],
        "puzzles": puzzle_record(player),
        "ratings": ratings_of(player),
        "titles": titles_of(player),
        "badges": badges_of(player),
    }


def streaks_of(player: Player | None) -> Streaks:
    """The overall ones."""
    attempts = attempts_of(player) if player else []
    return _streaks(attempts, _days_since(attempts))


def _days_since(attempts: Collection[Attempt]) -> list[Day]:
    since = min((each.day for each in attempts), default=today())
    dailies = Daily.objects.filter(date__gte=since, date__lte=today())
    marks = dailies.annotate(void=void_deal()).values_list("variant", "date", "void")
    return list(map(Day._make, marks))


def _accuracies(games: Collection[CountedGame]) -> list[GameAccuracy]:
    return [
        GameAccuracy(
            variant=each.variant,
            date=each.started_at.date(),
            accuracy=each.known_accuracy,
            decisions=each.decisions,
        )
        for each in games
        if each.is_earned and each.known_accuracy is not None
    ]


def _streaks(attempts: Collection[Attempt], days: Collection[Day]) -> Streaks:
    def with_outcome(*outcomes: Outcome) -> set[date]:
        return {each.day for each in attempts if each.outcome in outcomes}

    # A day is not held against a player if we spoilt it, or while it is still undecided.
    # Today is undecided for every streak alike, or a variant's and the overall one would disagree.
    excused = {each.day for each in days if each.is_void} | with_outcome("playing") | {today()}
    required = {each.day for each in days} - excused
    return {
        "played": streak(with_outcome("played", "won"), required),
        "won": streak(with_outcome("won"), required),
    }


def _win_rate(games: Collection[CountedGame]) -> WinRate:
    played = sum(each.is_win or not each.is_excused for each in games)
    return {"played": played, "won": sum(each.is_win for each in games)}


def _bests(games: Collection[CountedGame]) -> Bests:
    return {
        "most_home": max((each.home for each in games if each.is_earned), default=None),
        "fewest_moves": min((each.moves for each in games if each.is_win), default=None),
        "fastest_ms": min((each.elapsed_ms for each in games if each.is_win), default=None),
    }
