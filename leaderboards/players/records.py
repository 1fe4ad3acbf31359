"""A player's record: streaks, win rates and bests. All of it is worked out when it is asked for."""

from collections.abc import Collection
from datetime import date
from typing import Literal, NamedTuple, TypedDict, cast

from django.db.models import Count, Max, Min, Q

from accounts.models import Player, today
from games.models import Daily, Game, Standing, has_a_move, void_deal
from games.play import service
from games.play.snapshot import VariantKey
from games.rules import VARIANTS
from leaderboards.players.puzzles import PuzzleRecord, puzzle_record
from leaderboards.players.streaks import Streak, streak
from leaderboards.ratings.records import RatingView, ratings_of

ACCURACIES = 100

Outcome = Literal["playing", "played", "won"]


class Streaks(TypedDict):
    """Days in a row with a daily played, and with one won."""

    played: Streak
    won: Streak


class WinRate(TypedDict):
    """Finished games. One that was assisted, held or disqualified is played, but not won.

    A practice deal that was left without a move is not counted, nor a loss at a void daily or in
    a five-minute race.
    """

    played: int
    won: int


class Bests(TypedDict):
    """Among games that were not assisted, held or disqualified. Null until there is one."""

    most_home: int | None
    fewest_moves: int | None
    fastest_ms: int | None


class VariantRecord(TypedDict):
    """A player's record in one variant. `games` includes the dailies."""

    variant: VariantKey
    streaks: Streaks
    dailies: WinRate
    games: WinRate
    bests: Bests


class GameAccuracy(TypedDict):
    """The accuracy of one game, from 0 to 100."""

    variant: VariantKey
    date: date
    accuracy: float


class PlayerRecord(TypedDict):
    """A player's record. A daily of any variant keeps up the overall `streaks`.

    `accuracies` are of the latest analysed games, oldest first, but for those with a hint or a
    second go at a deal.
    """

    username: str | None
    joined_on: date
    streaks: Streaks
    variants: list[VariantRecord]
    accuracies: list[GameAccuracy]
    puzzles: PuzzleRecord
    ratings: list[RatingView]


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
    playing = player.games.filter(mode=Game.Mode.DAILY, is_attempt=True, status="playing")
    ended = player.results.values_list("daily__variant", "daily__date", "won", "game__standing")
    attempts = [
        Attempt(variant, cast(date, day), "playing")
        for variant, day in playing.values_list("deal__variant", "deal__date")
    ]
    for variant, day, won, standing in ended:
        is_won = won and standing == Standing.RANKED
        attempts.append(Attempt(variant, cast(date, day), "won" if is_won else "played"))
    return attempts


def record_of(player: Player, listed: Collection[str] = VARIANTS) -> PlayerRecord:
    """The overall streaks count every variant, whichever are listed."""
    attempts = attempts_of(player)
    days = _days_since(attempts)
    void = {(each.variant, each.day) for each in days if each.is_void}
    games = _games_by_variant(player)

    variants: list[VariantRecord] = []
    for key in listed:
        own = [each for each in attempts if each.variant == key]
        won = sum(each.outcome == "won" for each in own)
        lost = sum(each.outcome == "played" and (key, each.day) not in void for each in own)
        rate, bests = games.get(key, _NO_GAMES)
        variants.append(
            {
                "variant": key,
                "streaks": _streaks(own, [each for each in days if each.variant == key]),
                "dailies": {"played": won + lost, "won": won},
                "games": rate,
                "bests": bests,
            }
        )
    return {
        "username": player.user.username if player.user else None,
        "joined_on": player.created_at.date(),
        "streaks": _streaks(attempts, days),
        "variants": variants,
        "accuracies": _accuracies(player, listed),
        "puzzles": puzzle_record(player),
        "ratings": ratings_of(player, listed),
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


def _accuracies(player: Player, variants: Collection[str]) -> list[GameAccuracy]:
    analysed = player.games.filter(
        deal__variant__in=variants, accuracy__isnull=False, standing=Standing.RANKED
    )
    latest = analysed.exclude(mode=Game.Mode.AGAIN).order_by("-started_at")[:ACCURACIES]
    rows = list(latest.values_list("deal__variant", "started_at", "accuracy"))
    return [
        GameAccuracy(variant=variant, date=started_at.date(), accuracy=cast(float, accuracy))
        for variant, started_at, accuracy in reversed(rows)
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


def _games_by_variant(player: Player) -> dict[str, tuple[WinRate, Bests]]:
    unaided = Q(standing=Standing.RANKED)
    won = unaided & Q(status=Game.Status.WON)
    is_excused = Q(is_attempt=True) & (void_deal("deal__") | Q(deal__race__minutes=5))
    begun = Q(is_attempt=True) | has_a_move()
    rows = (
        service.whole_games_of(player)
        .filter(begun, is_branch=False)
        .exclude(status=Game.Status.PLAYING)
        .values_list("deal__variant")
        .annotate(
            played=Count("id", filter=won | ~is_excused),
            wins=Count("id", filter=won),
            most_home=Max("home", filter=unaided),
            fewest_moves=Min("moves", filter=won),
            fastest_ms=Min("elapsed_ms", filter=won),
        )
        .values_list("deal__variant", "played", "wins", "most_home", "fewest_moves", "fastest_ms")
    )
    return {
        variant: (
            WinRate(played=played, won=wins),
            Bests(most_home=home, fewest_moves=moves, fastest_ms=ms),
        )
        for variant, played, wins, home, moves, ms in rows
    }


_NO_GAMES = WinRate(played=0, won=0), Bests(most_home=None, fewest_moves=None, fastest_ms=None)
