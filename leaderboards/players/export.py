"""Everything that Longwood keeps about a player."""

from collections import defaultdict
from datetime import date, datetime
from typing import TypedDict, cast
from uuid import UUID

from allauth.account.models import EmailAddress
from django.utils import timezone

from accounts.models import Player
from games.api.me import Profile, profile_of
from games.models import Game, Standing, Step
from games.play import service, step_log
from games.play.replays import StepType
from games.play.snapshot import Heading, VariantKey, heading
from games.play.state import GameState, Score
from leaderboards import scoring
from leaderboards.leagues import export as leagues
from leaderboards.players.records import PlayerRecord, record_of
from leaderboards.races import export as races


class ExportedStep(TypedDict):
    """One change to a game. `line` has its moves, automatic ones too."""

    version: int
    type: StepType
    line: list[str]
    elapsed_ms: int


class ExportedGame(Heading):
    """A game with all its steps. Its seed is null for as long as it is secret."""

    started_at: datetime
    ended_at: datetime | None
    assisted: bool
    steps: list[ExportedStep]


class ExportedDaily(TypedDict):
    """An attempt at a daily. `reason` says why it was held, if it was."""

    variant: VariantKey
    date: date
    game: UUID
    standing: Standing
    reason: str
    points: int
    void: bool


class Export(TypedDict):
    """All of a player's data."""

    exported_at: datetime
    profile: Profile
    emails: list[str]
    last_signed_in_at: datetime | None
    stats: PlayerRecord
    games: list[ExportedGame]
    dailies: list[ExportedDaily]
    races: list[races.ExportedRace]
    leagues: list[leagues.ExportedLeague]


def export_of(player: Player) -> Export:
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
        "games": _games(player),
        "dailies": _dailies(player),
        "races": races.exported(player),
        "leagues": leagues.exported(player),
    }


def _games(player: Player) -> list[ExportedGame]:
    steps: dict[UUID, list[ExportedStep]] = defaultdict(list)
    rows = Step.objects.filter(game__player=player).order_by("version")
    for game_id, version, kind, moves, ms in rows.values_list(
        "game", "version", "type", "moves", "elapsed_ms"
    ).iterator():
        step = ExportedStep(
            version=version, type=Step.Type(kind), line=moves.split(), elapsed_ms=ms
        )
        steps[game_id].append(step)
    return [
        {
            **heading(_as_it_stands(game)),
            "started_at": game.started_at,
            "ended_at": game.ended_at,
            "assisted": game.assisted,
            "steps": steps[game.id],
        }
        for game in service.games_of(player).order_by("started_at")
    ]


def _as_it_stands(game: Game) -> GameState:
    """Enough for a heading. A finished game has its result stored, and need not be played over."""
    if game.status == Game.Status.PLAYING:
        return step_log.read(game)
    result = Score(game.home, game.moves, game.undos, game.elapsed_ms)
    return GameState.opening(game)._replace(status=game.status, result=result)


def _dailies(player: Player) -> list[ExportedDaily]:
    results = player.results.select_related("daily", "game")
    results = results.defer("daily__solution", "daily__record")
    return [
        {
            "variant": result.daily.variant,
            "date": cast(date, result.daily.date),
            "game": result.game_id,
            "standing": Standing(result.standing),
            "reason": result.reason,
            "points": result.points if result.listed else 0,
            "void": result.daily.is_void,
        }
        for result in results.annotate(points=scoring.points()).order_by("daily__date", "id")
    ]
