"""What the workers do. Every task can safely run twice, or be cut short.

The solver is imported where it is used, so that beat does not load Numba.
"""

import time

from celery import shared_task

from games import tidying
from games.advice import jobs
from games.deals.supply import shortages
from games.models import Game, Job
from games.play import service

# How long proving goes on at a stretch: when a player's job is waiting, and at the most.
BRIEF_SECONDS, LONGEST_SECONDS = 2, 60
EXPIRIES_A_SWEEP = 100


@shared_task(name="games.tasks.prove_deals")
def prove_deals() -> None:
    """Proves whatever is missing, today's dailies first, and makes way for a player's job."""
    from games.deals import proving

    started = time.monotonic()
    waiting = jobs.unanswered().exclude(kind=Job.Kind.HINT)
    while shortage := next(shortages(), None):
        proving.work_on(shortage)
        stretch = BRIEF_SECONDS if waiting.exists() else LONGEST_SECONDS
        if not shortage.is_urgent and time.monotonic() - started > stretch:
            break


@shared_task(name="games.tasks.answer")
def answer(job_id: int) -> None:
    from games.advice import answers

    answers.work_on(job_id)


@shared_task(name="games.tasks.sweep")
def sweep() -> None:
    jobs.dispatch_waiting()
    service.expire_overdue(Game.objects.all(), most=EXPIRIES_A_SWEEP)


@shared_task(name="games.tasks.tidy")
def tidy() -> None:
    tidying.tidy()
