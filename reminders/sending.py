"""Sending the reminders that are due. A crash may lose one, but two workers never both send it."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from games.models import Daily
from games.puzzles.choosing import todays_puzzle
from games.rules import card_name
from reminders import channels
from reminders.asking import verified_address
from reminders.channels import Message, Outcome
from reminders.models import Reminder

AT_ONCE = 16  # each on a thread, so that a silent service holds the worker up only once
RETRY_AFTER = timedelta(minutes=10)
TOO_LATE = timedelta(hours=2)  # after its hour, when a player may well be asleep

logger = logging.getLogger(__name__)


def send_some() -> int:
    """Returns how many were due."""
    now = timezone.now()
    due = Reminder.objects.filter(due_at__lte=now).select_related("player__user")
    batch = list(due.order_by("due_at")[:AT_ONCE])
    wanted = [each for each in batch if _take(each, now) and _is_wanted(each, now)]
    invitation = _invitation() if wanted else ""
    deliveries = [_delivery(each, invitation) for each in wanted]
    with ThreadPoolExecutor(AT_ONCE) as threads:
        outcomes = list(threads.map(_attempt, deliveries))
    for reminder, outcome in zip(wanted, outcomes, strict=True):
        unchanged = Reminder.objects.filter(pk=reminder.pk, due_at=reminder.due_at)
        if outcome is Outcome.GONE:
            unchanged.delete()
        elif outcome is Outcome.TRY_AGAIN:
            unchanged.update(due_at=now + RETRY_AFTER)
    return len(batch)


def _take(reminder: Reminder, now: datetime) -> bool:
    """Puts it off until its next hour. False if another worker or its player was first."""
    unchanged = Reminder.objects.filter(pk=reminder.pk, due_at=reminder.due_at)
    _, reminder.due_at = reminder.last_and_next(now)
    return bool(unchanged.update(due_at=reminder.due_at))


def _is_wanted(reminder: Reminder, now: datetime) -> bool:
    player, (last, _) = reminder.player, reminder.last_and_next(now)
    if now - last > TOO_LATE or player.is_banned:
        return False
    dailies = Daily.objects.filter(date=now.date())
    todays = Q(deal__in=dailies, is_attempt=True) | Q(deal__puzzle__date=now.date())
    return not player.games.filter(todays).exists()


def _invitation() -> str:
    if puzzle := todays_puzzle():
        card, moves = card_name(puzzle.deal.goal_card), puzzle.deal.goal_moves
        return f"Today’s puzzle: send the {card} home in {moves} moves. The dailies are open too."
    return "Today’s dailies are open."


def _delivery(reminder: Reminder, invitation: str) -> Callable[[], Outcome]:
    """All that needs the database is done here, and not on the thread."""
    site = settings.PUBLIC_URL or reminder.site
    stop = f"{site}/reminders/stop/{reminder.stop_code}"
    message = Message("Today’s solitaire", invitation, f"{site}/", stop)
    if reminder.channel == Reminder.Channel.PUSH:
        return partial(channels.push, reminder, message)
    return partial(channels.mail, verified_address(reminder.player), message)


def _attempt(delivery: Callable[[], Outcome]) -> Outcome:
    try:
        return delivery()
    except (OSError, UnicodeError) as error:  # its text may hold an address, so only its kind
        logger.warning("A reminder was not taken: %s", type(error).__name__)
        return Outcome.TRY_AGAIN
    except Exception as error:  # which must not cost the rest of the batch their outcomes
        logger.error("A reminder could not be sent: %s", type(error).__name__)
        return Outcome.DONE
