"""Who is rated highest in a variant."""

from datetime import datetime
from typing import TypedDict

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.safety.blocks import Aliases, aliases_for
from games.models import Game, Standing
from games.play.snapshot import VariantKey
from games.rules import Variant
from leaderboards.ratings.models import PlayerRating

MOST_LISTED, MOST_PROVISIONAL = 100, 20


class RatingRow(TypedDict):
    """A player on a rating list. `rank` is null while they are provisional or under review."""

    rank: int | None
    username: str
    rating: int
    provisional: bool
    races: int


class RatingList(TypedDict):
    """The highest ratings that are not provisional, and the `newcomers` who raced last.

    `me` is the caller's row, wherever they stand.
    """

    variant: VariantKey
    total: int
    results: list[RatingRow]
    newcomers: list[RatingRow]
    me: RatingRow | None


def rating_list(variant: Variant, caller: Player | None) -> RatingList:
    now, shown = timezone.now(), _in_good_standing(variant)
    ranked = shown.filter(sure_until__gt=now)
    best = list(ranked.order_by("-value", "pk")[:MOST_LISTED])
    points = [round(each.value) for each in best]
    newcomers = shown.filter(sure_until__lte=now).order_by("-rated_at")[:MOST_PROVISIONAL]
    aliases = aliases_for(caller)
    return {
        "variant": variant.key,
        "total": ranked.count(),
        "results": [_row(each, points.index(round(each.value)) + 1, now, aliases) for each in best],
        "newcomers": [_row(each, None, now, aliases) for each in newcomers],
        "me": _own_row(caller, variant, ranked, now) if caller else None,
    }


def _in_good_standing(variant: Variant) -> QuerySet[PlayerRating]:
    held = Game.objects.filter(standing=Standing.HELD, mode=Game.Mode.RACE, player__isnull=False)
    rated = PlayerRating.objects.filter(
        variant=variant.key, races__gt=0, player__user__is_active=True
    )
    return rated.exclude(player__in=held.values("player")).select_related("player__user")


def _own_row(
    caller: Player, variant: Variant, ranked: QuerySet[PlayerRating], now: datetime
) -> RatingRow | None:
    own = caller.ratings.filter(variant=variant.key, races__gt=0).first()
    if own is None:
        return None
    is_ranked = ranked.filter(pk=own.pk).exists()
    rank = 1 + ranked.filter(value__gt=round(own.value) + 0.5).count() if is_ranked else None
    return _row(own, rank, now, Aliases())


def _row(stored: PlayerRating, rank: int | None, now: datetime, aliases: Aliases) -> RatingRow:
    return {
        "rank": rank,
        "username": aliases.name_of(stored.player),
        "rating": round(stored.value),
        "provisional": stored.sure_until <= now,
        "races": stored.races,
    }
