from datetime import timedelta

from celery import shared_task
from django.db.models import Exists, OuterRef
from django.utils import timezone

from config.common.batches import delete_in_batches, in_batches
from games.models import BotGame
from leaderboards.races.looking import glance_at
from leaderboards.races.models import Race
from leaderboards.races.presence import abandoned_lobbies

SETTLING_SECONDS, RACES_AT_ONCE = 2, 20


@shared_task(name="leaderboards.races.tasks.clear_lobbies")
def clear_lobbies() -> None:
    """Only tidies: an abandoned lobby is `not_found` whether or not this has run."""
    delete_in_batches(abandoned_lobbies(), size=20)  # each seat's going takes a few queries
    # A little later than the settling, which a look that is under way may not have seen.
    lately = timezone.now() - timedelta(minutes=1)
    in_use = Race.objects.filter(deal=OuterRef("deal")).exclude(settled_at__lt=lately)
    delete_in_batches(BotGame.objects.filter(~Exists(in_use), deal__is_claimed=True))


@shared_task(name="leaderboards.races.tasks.settle_races")
def settle_races() -> None:
    due = Race.objects.filter(settled_at=None, ends_at__lte=timezone.now()).order_by("-ends_at")
    codes = due.values_list("code", flat=True)
    in_batches(lambda: glance_at(list(codes[:RACES_AT_ONCE])), SETTLING_SECONDS)
