"""The judge is imported only once there is a try, so that beat does not load Numba."""

from celery import shared_task

from core.bad_rows import BadRows
from drills import tries
from drills.finding import with_games
from drills.models import Drill, Verdict

AT_ONCE = 3  # on the hints worker, after which its other tasks have their turn
_JUDGING = BadRows("judging", Drill)


@shared_task
def judge_tries() -> None:
    """Sent for each try, and also by the clock, for a try whose task was lost."""
    oldest = _JUDGING.without(tries.waiting()).order_by("tried_at")
    keys = list(oldest.values_list("pk", flat=True)[: AT_ONCE + 1])
    for key in keys[:AT_ONCE]:
        from drills import judging

        with _JUDGING.skipping(key):
            if drill := with_games().filter(pk=key, verdict=Verdict.WAITING).first():
                tries.give_verdict(drill, judging.judge(drill))
    if keys[AT_ONCE:]:
        tries.wake_a_worker()
