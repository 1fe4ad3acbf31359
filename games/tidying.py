"""Dropping what nothing needs any more."""

from datetime import timedelta

from django.utils import timezone

from config.common.batches import delete_in_batches
from games.models import Deal, Game, Heartbeat, Job


def tidy() -> None:
    now = timezone.now()
    yesterday = now - timedelta(days=1)
    Game.objects.filter(player=None).exclude(deal__secret_until__gt=now).delete()
    delete_in_batches(Deal.objects.filter(kind=Deal.Kind.PLAIN, games=None))
    delete_in_batches(Job.objects.filter(asked_at__lt=yesterday))
    Heartbeat.objects.filter(at__lt=yesterday).delete()
