"""Which proved deal is needed most."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count
from django.utils import timezone

from accounts.models import today
from games.deals.dailies import DIFFICULTY_BY_WEEKDAY, opens_at
from games.models import Daily, Deal, DealOrder
from games.rules import VARIANTS, Variant, daily_variants, solved_variants

RACE_RESERVE = 20
_TO_BEGIN_WITH = 2  # in the pool and the race reserve, before the dailies of days to come
_HURRY_WITHIN = timedelta(hours=1)


class Shortage(NamedTuple):
    kind: Deal.Kind
    variant: Variant
    difficulty: str = ""  # or any
    day: date | None = None

    @property
    def is_urgent(self) -> bool:
        """A daily that players are waiting for, or soon will be."""
        return self.day is not None and opens_at(self.day) - timezone.now() < _HURRY_WITHIN


def shortages() -> Iterator[Shortage]:
    """Everything that is missing, the most pressing first."""
    dailies = missing_dailies()
    yield from (shortage for shortage in dailies if shortage.is_urgent)
    for order in DealOrder.objects.order_by("pk"):
        yield Shortage(Deal.Kind.POOL, VARIANTS[order.variant], order.difficulty)
    pool, reserve = _in_hand(Deal.Kind.POOL), _in_hand(Deal.Kind.RACE)
    yield from _short_of(Deal.Kind.POOL, pool, min(_TO_BEGIN_WITH, settings.POOL_SIZE))
    yield from _short_of(Deal.Kind.RACE, reserve, _TO_BEGIN_WITH)
    yield from dailies
    yield from _short_of(Deal.Kind.RACE, reserve, min(RACE_RESERVE, settings.POOL_SIZE))
    yield from _short_of(Deal.Kind.POOL, pool, settings.POOL_SIZE)


def missing_dailies() -> list[Shortage]:
    days = [today() + timedelta(ahead) for ahead in range(settings.DAYS_AHEAD + 1)]
    variants = daily_variants()
    made = Daily.objects.filter(variant__in=variants, date__in=days).values_list("variant", "date")
    proved = set(made)
    return [
        Shortage(Deal.Kind.DAILY, variant, _difficulty_on(day, variant), day)
        for day in days
        for variant in variants.values()
        if (variant.key, day) not in proved
    ]


def _difficulty_on(day: date, variant: Variant) -> str:
    return DIFFICULTY_BY_WEEKDAY[day.weekday()].value if variant.is_graded else ""


def _in_hand(kind: Deal.Kind) -> dict[str, int]:
    unused = Deal.objects.filter(kind=kind, is_claimed=False)
    counts = dict(unused.values_list("variant").annotate(Count("pk")))
    return {key: counts.get(key, 0) for key in solved_variants()}


def _short_of(kind: Deal.Kind, in_hand: dict[str, int], enough: int) -> Iterator[Shortage]:
    for key in sorted(in_hand, key=in_hand.__getitem__):
        if in_hand[key] < enough:
            yield Shortage(kind, VARIANTS[key])
