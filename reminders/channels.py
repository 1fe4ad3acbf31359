"""The two ways to deliver a reminder. Neither touches the database."""

import logging
from email.utils import parseaddr
from enum import Enum, auto
from typing import NamedTuple

import requests
from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from pywebpush import WebPushException, webpush

from config.common import wire
from reminders import subscriptions
from reminders.models import Reminder

TIMEOUT_SECONDS = 5
KEPT_SECONDS = 3 * 60 * 60  # by the push service, for a phone that is off

logger = logging.getLogger(__name__)


class Message(NamedTuple):
    title: str
    body: str
    url: str
    stop: str  # a POST here ends the reminder


class Outcome(Enum):
    DONE = auto()  # for today, whether or not it was taken
    TRY_AGAIN = auto()
    GONE = auto()  # there is nowhere to send it any more


def push(reminder: Reminder, message: Message) -> Outcome:
    if not subscriptions.is_known_service(reminder.endpoint):  # the setting may have changed
        return Outcome.DONE
    keys = {"p256dh": reminder.p256dh, "auth": reminder.auth}
    with requests.Session() as session:
        session.max_redirects = 0  # which could lead anywhere
        try:
            webpush(
                {"endpoint": reminder.endpoint, "keys": keys},
                wire.encode(message._asdict()).decode(),
                subscriptions.private_key(),
                {"sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            return _outcome_of(error.status_code or 0)
    return Outcome.DONE


def _outcome_of(status: int) -> Outcome:
    if status in (404, 410):
        return Outcome.GONE
    logger.warning("A push service answered %s.", status)
    return Outcome.TRY_AGAIN if status == 429 or status >= 500 else Outcome.DONE


def mail(address: str | None, message: Message) -> Outcome:
    if address is None:
        return Outcome.GONE
    EmailMessage(
        settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + message.title,
        render_to_string("reminders/mail.txt", message._asdict()),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{message.stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    ).send()
    return Outcome.DONE
