from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.models import Deal, Game
from games.rules import VARIANTS, Variant
from leaderboards import codes

FEWEST_RACERS = 2
MOST_RACERS = 8
COUNTDOWN = timedelta(seconds=5)
TIME_LIMIT = timedelta(minutes=20)

RaceStatus = Literal["lobby", "countdown", "running", "ended"]


class Race(models.Model):
    """Its status follows from the clock, so no process has to be up for it to start or end."""

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    variant = models.CharField(max_length=20)
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True, blank=True)
    # The time limit or, once everyone has finished, when they had.
    ends_at = models.DateTimeField(null=True, blank=True)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, blank=True)
    group = models.CharField(max_length=codes.LENGTH)  # the code of the race that began the group
    removed = models.JSONField(default=list, blank=True)  # ids of players whose seats were freed

    class Meta:
        indexes = [
            models.Index(fields=["created_at"], condition=models.Q(starts_at=None), name="lobbies"),
            models.Index(fields=["group"], name="races_by_group"),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} race {self.pk}"  # never the code: this gets logged

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    def status_at(self, now: datetime) -> RaceStatus:
        if self.starts_at is None or self.ends_at is None:
            return "lobby"
        if now >= self.ends_at:
            return "ended"
        return "countdown" if now < self.starts_at else "running"

    @property
    def status(self) -> RaceStatus:
        return self.status_at(timezone.now())


class Seat(models.Model):
    """A player in a race. Every seat gets its game in the transaction that starts the race."""

    race = models.ForeignKey(Race, models.CASCADE, "seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, "seats")
    game = models.OneToOneField(Game, models.CASCADE, null=True, blank=True)
    seen_at = models.DateTimeField(default=timezone.now)  # looking at the race
    seen_at_table = models.DateTimeField(null=True, blank=True)  # looking only at their game

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"{self.player} in {self.race}"
