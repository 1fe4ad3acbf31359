"""What becomes of blocks and reports when a guest signs in, or an account is banned."""

from functools import partial
from math import inf
from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.players import Merger, guest_merged
from accounts.safety import blocks, reports
from accounts.safety.models import Block, Report
from config.common.events import Stage


@guest_merged.at(Stage.BLOCKS)
def hand_over_blocks(merger: Merger) -> None:
    """Both ways, so that signing in escapes neither a block nor a report."""
    guest, player = merger
    own = guest.blocks.exclude(blocked=player).order_by("number")
    moved = [blocks.add(player, made.blocked, most=inf) for made in own]
    already = Block.objects.filter(blocked=player).values("blocker")
    against = Block.objects.filter(blocked=guest).exclude(blocker=player)
    ids = list(against.values_list("pk", flat=True))
    against.exclude(blocker__in=already).update(blocked=player)
    for made in [*moved, *Block.objects.filter(pk__in=ids, blocked=player)]:
        transaction.on_commit(partial(blocks.player_blocked.send, made))
    guest.reports_about.update(player=player)
    guest.reports_made.update(reporter=player)


@receiver(post_save, sender=User)
def close_reports_at_a_ban(instance: User, raw: bool, **kwargs: Any) -> None:
    if not (raw or instance.is_active):
        reports.close(Report.objects.filter(player__user=instance), Report.Outcome.BANNED)
