"""A worker's turns at the questions that players ask: hints, stuck notices, reviews and so on."""

import logging
from functools import cache

from django.db import transaction
from django.utils import timezone

from core.refusals import DATABASE_ERRORS
from games.advice import hint_search, hints, jobs, review_search
from games.advice.decisions import kept_turns
from games.advice.events import Analysed, game_analysed
from games.engine import grading, solving
from games.insight import skill
from games.insight.report import Findings
from games.models import Game, Job
from games.play import step_log
from games.play.state import GameState

logger = logging.getLogger(__name__)


@cache
def warm_up() -> None:
    """Compiles or loads the solver up front, so that this does not use up a hint's time."""
    solving.warm_up()
    grading.warm_up()


def work_on(job_id: int) -> None:
    job = jobs.unclaimed().filter(pk=job_id).select_related("game__deal").first()
    if job and job.kind == Job.Kind.HINT:
        _share_time_among_hints()
    elif job:
        _take_a_turn(job)


def _share_time_among_hints() -> None:
    """A hint's task only wakes the worker, which then serves every hint that is waiting."""
    warm_up()
    stop_at = timezone.now() + hints.PATIENCE
    while job := jobs.next_hint():
        if timezone.now() > stop_at:
            jobs.dispatch(job)  # requeued, so that the queue's other tasks run first
            return
        _take_a_turn(job)


def _take_a_turn(job: Job) -> None:
    if not jobs.claim(job):
        return
    try:
        jobs.release(job, *_answer(job))
    except DATABASE_ERRORS:
        raise  # the sweep will send it again
    except Exception:
        logger.exception("Job %s failed.", job.pk)
        jobs.release(job, Job.Status.FAILED)  # or the sweep would send it for ever


def _answer(job: Job) -> tuple[Job.Status | None, object]:
    """The job's new status, or None if it needs another turn, and what has been found."""
    if job.kind == Job.Kind.REVIEW:
        return Job.Status.ANSWERED, review_search.find_turning_point(job.game)
    if job.kind == Job.Kind.ANALYSIS:
        return Job.Status.ANSWERED, _analyse(job.game)
    if job.kind == Job.Kind.WIN:
        return Job.Status.ANSWERED, review_search.find_win(job.game, job.version)
    state = step_log.read(job.game)
    if job.kind == Job.Kind.STUCK and job.version >= state.changed_at:
        return Job.Status.ANSWERED, _search_for_progress(state)
    if state.version != job.version:
        return Job.Status.OBSOLETE, None
    found = hint_search.search_once(job, state)
    return Job.Status.ANSWERED if found.is_done else None, found._asdict()


def _search_for_progress(state: GameState) -> dict[str, bool]:
    is_stuck = solving.is_stuck(state.position) is True
    if is_stuck:
        Game.objects.filter(pk=state.game.pk).update(stuck_at=state.version)
    return {"stuck": is_stuck}


def _analyse(game: Game) -> Findings:
    turns = kept_turns(step_log.history(game))
    found = skill.analyse(turns, pause=_serve_a_hint)
    with transaction.atomic():
        stored = Game.objects.filter(pk=game.pk)
        if stored.update(accuracy=found["accuracy"], decisions=found["decisions"]):
            game.refresh_from_db(fields=["player"])  # a guest may have signed in meanwhile
            game_analysed.send(Analysed(game, turns, found))
    return found


def _serve_a_hint() -> None:
    """Called during an analysis, which shares the hints worker, so that hints do not time out."""
    if job := jobs.next_hint():
        _take_a_turn(job)
