"""Work for the solver is a row first and a task second, so that losing a task loses nothing."""

import logging
from datetime import timedelta
from typing import Any

from celery import current_app
from django.db.models import Q, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError as BrokerError

from games.models import Job

LOST_AFTER = timedelta(seconds=10)
_SENT_A_SWEEP = 100

logger = logging.getLogger(__name__)


def unanswered() -> QuerySet[Job]:
    return Job.objects.filter(answer__isnull=True)


def send(task: str, *args: Any, queue: str, **options: Any) -> bool:
    """Queues one of `games.tasks`. False if it could not."""
    try:
        current_app.send_task(f"games.tasks.{task}", args, queue=queue, retry=False, **options)
    except BrokerError as error:
        logger.error("The broker did not answer: %s", error)
        return False
    return True


def dispatch(job: Job) -> bool:
    # A message that waits too long is dropped, because by then the sweep has sent another.
    queue = "proofs" if job.kind == Job.Kind.REVIEW else "hints"
    sent = send("answer", job.pk, queue=queue, expires=10 * LOST_AFTER.total_seconds())
    if sent:
        Job.objects.filter(pk=job.pk).update(sent_at=timezone.now())
    return sent


def dispatch_waiting() -> None:
    waiting = unanswered().filter(Q(sent_at=None) | Q(sent_at__lt=timezone.now() - LOST_AFTER))
    for job in waiting.order_by("asked_at")[:_SENT_A_SWEEP]:
        dispatch(job)
