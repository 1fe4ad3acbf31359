import secrets
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q

from accounts.models import Player


def new_stop_code() -> str:
    return secrets.token_urlsafe(16)


class Reminder(models.Model):
    """To one browser, or to a player's verified address."""

    class Channel(models.TextChoices):
        PUSH = "push"
        MAIL = "mail"

    player = models.ForeignKey(Player, models.CASCADE, "reminders")
    channel = models.CharField(max_length=4, choices=Channel)
    hour = models.PositiveSmallIntegerField()
    time_zone = models.CharField(max_length=64)
    due_at = models.DateTimeField(db_index=True)
    site = models.CharField(max_length=300)  # where it was asked for, if no setting says
    stop_code = models.CharField(max_length=22, unique=True, default=new_stop_code)
    # A browser's subscription.
    endpoint = models.CharField(max_length=2000, blank=True)
    p256dh = models.CharField(max_length=88, blank=True)
    auth = models.CharField(max_length=24, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=Q(channel="mail"), name="one_mail_each"
            ),
            models.UniqueConstraint(
                fields=["endpoint"], condition=Q(channel="push"), name="one_push_a_browser"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.channel} for {self.player} at {self.hour}"

    def last_and_next(self, now: datetime) -> tuple[datetime, datetime]:
        """When its hour last came, and when it next will, by the player's own clock."""
        zone = ZoneInfo(self.time_zone)
        days = (now.astimezone(zone).date() + timedelta(days) for days in range(-2, 3))
        hours = [datetime.combine(day, time(self.hour), zone).astimezone(UTC) for day in days]
        return max(at for at in hours if at <= now), min(at for at in hours if at > now)
