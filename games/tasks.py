"""What the workers do. Every task can safely run twice, or be cut short.

The solver is imported where it is used, so that beat does not load Numba.
"""

import time
from collections.abc import Callable

from celery import shared_task

from games import tidying
from games.advice import analyses, jobs
from games.deals.supply import shortages
from games.models import Game
from games.play import service
from games.puzzles import supply
from games.rules import new_seed

# How long the proofs worker stays on one task: if more urgent work is waiting, and otherwise.
BRIEF_SECONDS, LONGEST_SECONDS = 2, 10
# A higher app adds a check of whether a player is waiting for one of its own tasks.
players_waiting: list[Callable[[], bool]] = [jobs.is_slow_job_waiting]


@shared_task
def prove_deals() -> None:
    """Proves whatever is missing, today's dailies first, and makes way for players."""
    from games.deals import proving

    started = time.monotonic()
    while shortage := next(shortages(), None):
        proving.work_on(shortage)
        stretch = BRIEF_SECONDS if _is_wanted_elsewhere() else LONGEST_SECONDS
        if not shortage.is_urgent and time.monotonic() - started > stretch:
            break


@shared_task
def set_the_pace() -> None:
    from games.bots import pace_setting

    started = time.monotonic()
    while pace_setting.play_next_daily() and time.monotonic() - started < BRIEF_SECONDS:
        pass


@shared_task
def cut_puzzles() -> None:
    """Shares the worker with the proving of deals, in longer slices while puzzles are urgent."""
    from games.puzzles import cutting

    started = time.monotonic()
    while supply.is_short() or supply.wants_a_small_one():
        if supply.is_short() and (cut := cutting.cut(supply.choose_variant(), seed := new_seed())):
            supply.offer(cut, seed)
        if supply.wants_a_small_one() and (cut := cutting.cut_small(seed := new_seed())):
            supply.store(cut, seed)
        may_go_on = (supply.is_urgent() or not any(shortages())) and not _is_wanted_elsewhere()
        if time.monotonic() - started > (LONGEST_SECONDS if may_go_on else BRIEF_SECONDS):
            return
    # Nobody waits for these, so they get only a brief slice.
    while not _is_wanted_elsewhere() and (scarce := supply.choose_scarce()):
        variant, idea = scarce
        if cut := cutting.cut(variant, seed := new_seed(), idea):
            supply.store(cut, seed)
        if time.monotonic() - started > BRIEF_SECONDS:
            return


def _is_wanted_elsewhere() -> bool:
    return any(check() for check in players_waiting) or service.overdue(Game.objects.all()).exists()


@shared_task
def answer_quick(job_id: int) -> None:
    from games.advice import answers

    answers.work_on(job_id)


@shared_task
def answer_slow(job_id: int) -> None:
    """The same, on the proofs worker."""
    answer_quick(job_id)


@shared_task
def sweep() -> None:
    jobs.dispatch_waiting()
    analyses.ask_for_missing()


@shared_task
def keep_up() -> None:
    started = time.monotonic()
    while not tidying.keep_up(BRIEF_SECONDS):
        if jobs.is_slow_job_waiting() or time.monotonic() - started > LONGEST_SECONDS:
            break


@shared_task
def tidy() -> None:
    tidying.tidy()
