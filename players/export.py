"""Everything that Longwood keeps about a player."""

from collections.abc import Iterator
from datetime import date, datetime
from itertools import chain
from typing import Annotated, TypedDict, cast
from uuid import UUID

from allauth.account.models import EmailAddress
from django.utils import timezone

from accounts import providers
from accounts.models import Player
from accounts.safety.blocks import BlockView, blocks_of
from accounts.safety.reports import ReportView, report_view
from core import terms, wire
from core.bad_rows import BadRows, Unreadable
from drills import snapshot as drills
from games.api.me import Profile, profile_of
from games.models import Game, Standing, Step, lines_of_deal
from games.play import service, stored_steps
from games.play.replays import StepType
from games.play.seen import SightingView, sightings_of
from games.play.snapshot import Heading, VariantKey, heading
from games.play.state import GameState, Score
from games.play.stored_steps import READING, StoredSteps
from leaderboards import scoring
from leaderboards.leagues import export as leagues
from leaderboards.models import Result
from players import puzzles
from players.records import PlayerRecord, record_of
from races import export as races
from reminders.asking import ReminderView, StartReminderView, reminders_of, start_reminders_of
from tournaments import export as tournaments
from tournaments.championship import records as championships
from tournaments.clubs.feeds import FeedView, feeds_of

GAMES_A_PART = 20


class ExportedStep(TypedDict):
    """One change to a game. `line` has its moves, automatic ones too."""

    version: terms.Version
    type: StepType
    line: Annotated[list[str], "The moves that the step made.", ["t4-t1"]]
    elapsed_ms: terms.ElapsedMs


class ExportedGame(Heading):
    """A game with all its steps. Its seed is null for as long as it is secret.

    A finished game has no steps here, as it has no replay, until its race or tournament has ended.
    The steps of a `damaged` one are still stored, but cannot be read, so none is given.
    """

    damaged: bool
    started_at: datetime
    ended_at: datetime | None
    assisted: Annotated[bool, "Whether a hint was given."]
    steps: list[ExportedStep]


class ExportedDaily(TypedDict):
    """An attempt at a daily. `reason` says why it was held, if it was."""

    variant: VariantKey
    date: date
    game: UUID
    standing: Standing
    reason: Annotated[str, "Why the result was held, if it was.", ""]
    points: Annotated[int, "What the attempt earned.", 64]
    void: terms.Void


class Export(TypedDict):
    """All of a player's data."""

    exported_at: datetime
    profile: Profile
    emails: Annotated[list[str], "The account's addresses.", ["player1@example.org"]]
    last_signed_in_at: datetime | None
    stats: PlayerRecord
    games: list[ExportedGame]
    sightings: list[SightingView]
    dailies: list[ExportedDaily]
    races: list[races.ExportedRace]
    tournaments: list[tournaments.ExportedEntry]
    championships: list[championships.ExportedMonth]
    leagues: list[leagues.ExportedLeague]
    first_tries: list[puzzles.ExportedTry]
    drills: list[drills.ExportedDrill]
    reminders: list[ReminderView]
    start_reminders: list[StartReminderView]
    calendars: list[FeedView]
    blocks: list[BlockView]
    reports: list[ReportView]
    withdrawn_names: list[str]
    providers: list[providers.ProviderAccount]


def export_of(player: Player) -> Iterator[bytes]:
    """An `Export` as JSON, a part at a time, since there may be thousands of games."""
    # Built before streaming starts, so that a failure is an ordinary error response.
    head = wire.encode(_all_but_the_games(player))
    return chain([head.removesuffix(b"]}")], _games(player), [b"]}"])


def _all_but_the_games(player: Player) -> Export:
    stats = record_of(player)  # first, since it ends the attempts that are overdue
    emails = {*EmailAddress.objects.filter(user__player=player).values_list("email", flat=True)}
    if player.user and player.user.email:
        emails.add(player.user.email)
    return {
        "exported_at": timezone.now(),
        "profile": profile_of(player),
        "emails": sorted(emails),
        "last_signed_in_at": player.user.last_login if player.user else None,
        "stats": stats,
        "sightings": sightings_of(player),
        "dailies": _dailies(player),
        "races": races.exported(player),
        "tournaments": tournaments.exported(player),
        "championships": championships.exported(player),
        "leagues": leagues.exported(player),
        "first_tries": puzzles.exported(player),
        "drills": drills.exported(player),
        "reminders": reminders_of(player),
        "start_reminders": start_reminders_of(player),
        "calendars": feeds_of(player),
        "blocks": blocks_of(player),
        "reports": list(map(report_view, player.reports_made.order_by("pk"))),
        "withdrawn_names": [each.name for each in player.withdrawn_names.order_by("pk")],
        "providers": providers.accounts_of(player),
        "games": [],  # last, for `export_of` to fill
    }


def _games(player: Player) -> Iterator[bytes]:
    """No cursor is kept open between the parts, each of which may be on another connection."""
    rest = games = service.games_of(player).order_by("started_at", "id")
    comma = b""
    while part := list(rest[:GAMES_A_PART]):
        if found := _each_exported(part):
            yield comma + wire.encode(found)[1:-1]
            comma = b","
        last = part[-1]
        rest = games.filter(started_at__gte=last.started_at).exclude(
            started_at=last.started_at, id__lte=last.id
        )


def _each_exported(games: list[Game]) -> list[ExportedGame]:
    stored = stored_steps.fetch({game.id: 0 for game in games})
    still_here = (game for game in games if game.id in stored)
    return READING.each(still_here, lambda game: _exported(game, stored[game.id]))


def _exported(game: Game, stored: StoredSteps) -> ExportedGame:
    # A finished game has its result stored, and need not be played over.
    result = Score(game.home, game.moves, game.undos, game.elapsed_ms)
    state = GameState.opening(game)._replace(status=game.status, result=result)
    steps, is_damaged = [], False
    try:
        state, steps = state if state.is_over else stored.latest_from(state), stored.read()
    except Unreadable as error:
        error.note()
        is_damaged = True
    return {
        **heading(state),
        "damaged": is_damaged,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "assisted": game.assisted,
        "steps": [
            {
                "version": step.version,
                "type": Step.Type(step.type),
                "line": step.moves.split(),
                "elapsed_ms": step.elapsed_ms,
            }
            for step in steps
            if not (state.is_over and game.is_sealed)
        ],
    }


def _dailies(player: Player) -> list[ExportedDaily]:
    results = player.results.select_related("daily", "game").defer(*lines_of_deal("daily__"))
    scored = results.annotate(points=scoring.points()).order_by("daily__date", "id")
    return BadRows("reading", Result).each(scored, lambda result: _daily(result, result.points))


def _daily(result: Result, points: int) -> ExportedDaily:
    return {
        "variant": result.daily.variant,
        "date": cast(date, result.daily.date),
        "game": result.game_id,
        "standing": Standing(result.standing),
        "reason": result.reason,
        "points": points if result.listed else 0,
        "void": result.daily.is_void,
    }
