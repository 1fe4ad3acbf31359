import uuid
from functools import cached_property

from django.db import models
from django.db.models import Q

from core.clock import today
from games.models import Game
from games.play.history import history_to
from games.rules import Position


class Verdict(models.TextChoices):
    WAITING = "waiting"  # for a worker
    PASSED = "passed"
    MISSED = "missed"


class Drill(models.Model):
    """One mistake in a game, and its player's latest try at doing better.

    It names no player. It belongs to whoever has the game, and is deleted with it.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    game = models.ForeignKey(Game, models.CASCADE, "drills", db_index=False)
    version = models.PositiveIntegerField()  # of the game, at the position to play from
    kind = models.CharField(max_length=20)  # a code of `games.insight.kinds.Kind`
    auto_home = models.CharField(max_length=6)  # as the mistake was made and judged under
    mistake = models.JSONField()  # a copy, since an analysis is kept for only a day

    due_on = models.DateField(null=True, blank=True)  # null once it has been passed
    misses = models.PositiveIntegerField(default=0)  # of tries made while it was due

    moves = models.TextField(blank=True)  # of the latest try. None, if the player gave up.
    tried_at = models.DateTimeField(null=True, blank=True)
    verdict = models.CharField(max_length=7, choices=Verdict, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "version"], name="one_drill_a_mistake")
        ]
        indexes = [
            models.Index(fields=["tried_at"], condition=Q(verdict="waiting"), name="tries_to_judge")
        ]

    def __str__(self) -> str:
        return f"A drill from {self.game_id} at {self.version}"

    @cached_property
    def position(self) -> Position:
        return history_to(self.game, self.version)[-1].position

    @property
    def is_due(self) -> bool:
        return self.due_on is not None and self.due_on <= today()

    @property
    def current_verdict(self) -> Verdict | None:
        """None until it is tried, and again when a miss has come back."""
        if not self.verdict or (self.is_due and self.verdict != Verdict.WAITING):
            return None
        return Verdict(self.verdict)
