from datetime import date

from django.contrib.auth.models import AbstractUser
from django.contrib.sessions.base_session import AbstractBaseSession
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Upper
from django.utils import timezone

from accounts import names

# No spaces or look-alike scripts, so that a name on a leaderboard is one player's alone.
USERNAME_VALIDATORS = [
    RegexValidator(
        r"\A[A-Za-z0-9_][A-Za-z0-9_.-]*\Z",
        "Use letters A to Z, digits, and . - or _, and start with a letter or digit.",
    )
]


def today() -> date:
    """The day in UTC, which is the only day that Longwood knows."""
    return timezone.now().date()


class User(AbstractUser):
    """An account. One that is not active is banned."""

    username = models.CharField(
        max_length=30,
        unique=True,
        validators=USERNAME_VALIDATORS,
        error_messages={"unique": "That name is taken."},
    )

    class Meta:
        # Names are looked up without regard to case, so this is their index too.
        constraints = [
            models.UniqueConstraint(
                Upper("username"),
                name="one_name_in_any_case",
                violation_error_message="That name is taken.",
            )
        ]
        indexes = [models.Index(fields=["email"], name="users_by_email")]


class Player(models.Model):
    """Whoever owns games: an account, or a guest who has only a session."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    preferences = models.JSONField(default=dict, blank=True)  # only those the player has set
    created_at = models.DateTimeField(default=timezone.now)
    seen_on = models.DateField(default=today)  # kept up for guests only
    nickname = models.CharField(max_length=names.LONGEST_NICKNAME, blank=True, default="")

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def name(self) -> str:
        """No two players share one: a guest's has their number, and an account's has no space."""
        if self.user:
            return self.user.username
        return f"{self.nickname} (guest {self.pk})" if self.nickname else f"Guest {self.pk}"


class Session(AbstractBaseSession):
    """A cookie or an app's token. It names its player, so that all of theirs can be ended."""

    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="sessions")
