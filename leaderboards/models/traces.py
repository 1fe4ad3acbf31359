"""Who first reached each position of a daily, for the fair-play checks."""

from django.db import models

from games.models import Deal, Game


class Fingerprint(models.Model):
    """A position, and the first game known to have reached it or been shown the way to it."""

    pk = models.CompositePrimaryKey("daily_id", "digest")
    daily = models.ForeignKey(Deal, models.CASCADE, "+", db_index=False)
    digest = models.BigIntegerField()
    game_id = models.UUIDField()  # no foreign key: its index would double the cost of a row
    is_hint = models.BooleanField()
    reached_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.digest} in {self.game_id}"


class Trace(models.Model):
    """How far a game that is still in play has been fingerprinted."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.game_id} to {self.version}"
