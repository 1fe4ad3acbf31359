"""Asking for a reminder, and seeing those that one has."""

from typing import Any, TypedDict

from allauth.account.models import EmailAddress
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.players import Merger, guest_merged
from config.common.events import Stage
from config.common.refusals import Refusal
from reminders.models import Reminder

MOST_BROWSERS = 10


class ReminderView(TypedDict):
    """A daily reminder. `endpoint` tells a browser which is its own."""

    id: int
    channel: Reminder.Channel
    hour: int
    time_zone: str
    endpoint: str | None


def reminder_view(reminder: Reminder) -> ReminderView:
    return {
        "id": reminder.pk,
        "channel": Reminder.Channel(reminder.channel),
        "hour": reminder.hour,
        "time_zone": reminder.time_zone,
        "endpoint": reminder.endpoint or None,
    }


def reminders_of(player: Player | None) -> list[ReminderView]:
    return list(map(reminder_view, player.reminders.order_by("pk"))) if player else []


def verified_address(player: Player | None) -> str | None:
    if player is None or player.user_id is None:
        return None
    addresses = EmailAddress.objects.filter(user=player.user_id, verified=True)
    address: str | None = addresses.order_by("-primary").values_list("email", flat=True).first()
    return address


@transaction.atomic
def set_reminder(wanted: Reminder) -> Reminder:
    """Stores it, or changes the one that goes to the same place, whose stop links still work."""
    player = wanted.player
    player.lock()
    same: dict[str, Any]
    if wanted.channel == Reminder.Channel.MAIL:
        if not verified_address(player):
            raise Refusal("forbidden", "Mail goes only to an address that you have verified.")
        same = {"channel": wanted.channel, "player": player}
    else:
        others = player.reminders.filter(channel=wanted.channel).exclude(endpoint=wanted.endpoint)
        if others.count() >= MOST_BROWSERS:
            raise Refusal(
                "full", f"You have reminders in {MOST_BROWSERS} browsers. Stop one first."
            )
        same = {"channel": wanted.channel, "endpoint": wanted.endpoint}  # whoever had it before
    _, wanted.due_at = wanted.last_and_next(timezone.now())
    names = ("player", "hour", "time_zone", "due_at", "site", "p256dh", "auth")
    fields = {name: getattr(wanted, name) for name in names}
    return Reminder.objects.update_or_create(defaults=fields, **same)[0]


@guest_merged.at(Stage.REMINDERS)
def hand_over_reminders(merger: Merger) -> None:
    merger.guest.reminders.update(player=merger.player)
