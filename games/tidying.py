"""Dropping what nothing needs any more."""

from datetime import timedelta

from django.utils import timezone

from games.models import Deal, Game, Heartbeat, Job


def tidy() -> None:
    now = timezone.now()
    yesterday = now - timedelta(days=1)
    Game.objects.filter(player=None).exclude(deal__secret_until__gt=now).delete()
    Deal.objects.filter(kind=Deal.Kind.PLAIN, games=None).delete()
    Job.objects.filter(asked_at__lt=yesterday).delete()
    Heartbeat.objects.filter(at__lt=yesterday).delete()
