"""One player's ratings, and the races that made them."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Literal, TypedDict, cast

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.safety.blocks import Aliases, aliases_for
from games.play.snapshot import VariantKey
from games.rules import VARIANTS
from leaderboards.ratings.models import RatedResult
from leaderboards.ratings.rules import Uncounted

RaceOutcome = Literal["won", "drawn", "lost"]
_OUTCOMES: dict[float | None, RaceOutcome] = {1: "won", 0.5: "drawn", 0: "lost"}


class RatingView(TypedDict):
    """A player's rating in a variant in which they have raced for one."""

    variant: VariantKey
    rating: int
    deviation: int
    provisional: bool
    races: int


class RatedRace(TypedDict):
    """A rated race from one player's side. `rating` is theirs afterwards.

    `rival` is null if that account has been deleted or banned.
    """

    code: str
    variant: VariantKey
    ended_at: datetime
    rival: str | None
    bot: bool
    outcome: RaceOutcome
    rating: int
    rating_change: int
    uncounted: Uncounted | None
    reversed: bool


def ratings_of(player: Player, variants: Collection[str] = VARIANTS) -> list[RatingView]:
    now = timezone.now()
    stored = {each.variant: each for each in player.ratings.all() if each.races}
    return [
        {
            "variant": key,
            "rating": round(own.value),
            "deviation": round(own.at(now).deviation),
            "provisional": own.sure_until <= now,
            "races": own.races,
        }
        for key in variants
        if (own := stored.get(key))
    ]


def settled_results(player: Player) -> QuerySet[RatedResult]:
    """With all that `rated_races` needs."""
    results = player.rated_results.exclude(settled_at=None).select_related("rival__user")
    return results.annotate(code=F("game__deal__race_code")).defer("foresight_by_card")


def rated_races(results: Iterable[RatedResult], caller: Player | None) -> list[RatedRace]:
    aliases = aliases_for(caller)
    return [_rated_race(result, aliases) for result in results]


def _rated_race(result: RatedResult, aliases: Aliases) -> RatedRace:
    rival, after = result.rival, cast(float, result.value)
    return {
        "code": result.code,  # type: ignore[attr-defined]
        "variant": result.variant,
        "ended_at": cast(datetime, result.settled_at),
        "rival": aliases.name_of(rival) if rival and not rival.is_banned else None,
        "bot": bool(rival and rival.bot),
        "outcome": _OUTCOMES[result.score],
        "rating": round(after),
        "rating_change": round(after) - round(after - result.change),
        "uncounted": cast(Uncounted, result.uncounted) or None,
        "reversed": result.is_reversed,
    }
