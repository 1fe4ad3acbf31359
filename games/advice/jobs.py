"""Work for the solver is a row first and a task second, so that losing a task loses nothing."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from config.common import queues
from games.models import Job
from games.play.state import GameState

LOST_AFTER = timedelta(seconds=10)
_SENT_A_SWEEP = 100


def unanswered() -> QuerySet[Job]:
    return Job.objects.filter(status=Job.Status.WAITING)


def ask(state: GameState, kind: Job.Kind, auto_home: str = "") -> None:
    job, is_new = state.game.jobs.get_or_create(
        version=state.version, kind=kind, auto_home=auto_home
    )
    if is_new:
        _dispatch(job)


def _dispatch(job: Job) -> None:
    # A message that waits too long is dropped, because by then the sweep has sent another.
    queue = "hints" if job.kind == Job.Kind.HINT else "proofs"
    expires = 10 * LOST_AFTER.total_seconds()
    if queues.send("games.tasks.answer", job.pk, queue=queue, expires=expires):
        Job.objects.filter(pk=job.pk).update(sent_at=timezone.now())


def dispatch_waiting() -> None:
    waiting = unanswered().filter(Q(sent_at=None) | Q(sent_at__lt=timezone.now() - LOST_AFTER))
    for job in waiting.order_by("asked_at")[:_SENT_A_SWEEP]:
        _dispatch(job)
