"""A player's races, for the export of their data."""

from collections.abc import Collection
from datetime import datetime
from typing import TypedDict
from uuid import UUID

from django.utils import timezone

from accounts.models import Player
from games.play.snapshot import VariantKey


class ExportedRace(TypedDict):
    """A race that the player joined. `game` is null until it has started."""

    code: str
    variant: VariantKey
    starts_at: datetime | None
    last_seen_at: datetime
    game: UUID | None
    rated: bool
    minutes: int
    place: int | None
    rating: int | None
    rating_change: int | None
    reason: str


def exported(player: Player, variants: Collection[str]) -> list[ExportedRace]:
    now = timezone.now()
    reasons: dict[UUID | None, str] = dict(player.rated_results.values_list("game", "reason"))
    return [
        {
            "code": seat.race.code,
            "variant": seat.race.variant,
            "starts_at": seat.race.starts_at,
            "last_seen_at": seat.seen_at,
            "game": seat.game_id if seat.race.starts_at and seat.race.starts_at <= now else None,
            "rated": seat.race.rated,
            "minutes": seat.race.minutes,
            "place": seat.place,
            "rating": seat.rating,
            "rating_change": seat.rating_change,
            "reason": reasons.get(seat.game_id, ""),
        }
        for seat in player.seats.filter(race__variant__in=variants).select_related("race")
    ]
