"""Deleting the games of players who have gone."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game

AT_ONCE = 20


@transaction.atomic
def delete_some(among: QuerySet[Game]) -> int:
    """Returns how many. Those at a deal that is still secret stay, for the fair-play checks."""
    doomed = among.exclude(deal__secret_until__gt=timezone.now()).order_by("-started_at")
    # Locked first, so that no step or job is added between the deleting of theirs and of them.
    locked = doomed.select_for_update(of=["self"]).values_list("pk", flat=True)
    ids = list(locked[:AT_ONCE])
    Game.objects.filter(pk__in=ids).delete()
    return len(ids)
