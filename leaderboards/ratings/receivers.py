from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from leaderboards.ratings import ledger
from leaderboards.ratings.models import RatedResult


@receiver(post_save, sender=User)
def follow_a_ban(
    instance: User, update_fields: frozenset[str] | None, raw: bool, created: bool, **kwargs: Any
) -> None:
    if not (raw or created) and (update_fields is None or "is_active" in update_fields):
        with transaction.atomic():
            ledger.reconsider(RatedResult.objects.filter(rival__user=instance))
