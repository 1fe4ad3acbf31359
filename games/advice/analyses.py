"""A finished game's skill and luck. `games.insight.skill` works it out, on a worker."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.models import Player
from core.bad_rows import BadRows
from core.refusals import Refusal
from games.advice import jobs
from games.advice.decisions import kept_turns
from games.advice.waiting import PATIENCE, check_worker, keep_asking
from games.insight.explaining import explained
from games.insight.report import Analysis
from games.models import Game, Job, sealed_game
from games.models.play import UNANALYSED
from games.play import service, step_log
from games.play.replays import check_finished

UNASKED_AT_ONCE = 2  # small, since a player who asks may have to wait behind these
_ASKING = BadRows("analysing", Game)


def find_analysis(player: Player, game_id: UUID) -> Analysis | None:
    """The game's analysis, or None while a worker is computing it."""
    state = service.open_whole_game(player, game_id)
    check_finished(state)
    variant = state.position.variant
    if variant.no_peek_player is None:
        raise Refusal("forbidden", f"{variant.name} has no judge to analyse a game.")
    job = state.game.jobs.filter(kind=Job.Kind.ANALYSIS).first()
    if job and job.status == Job.Status.ANSWERED:
        return explained(kept_turns(step_log.history(state.game)), job.answer)
    keep_asking(player, state, Job.Kind.ANALYSIS, job)
    return None


def ask_for_missing() -> None:
    """Has a few games analysed that nobody asked about, as when they were left for a new deal.

    A profile would otherwise show only the games whose results its player cared to open.
    """
    if jobs.unanswered().filter(kind__in=jobs.QUICK_KINDS).exists():
        return
    failed = Job.objects.filter(
        game=OuterRef("pk"), kind=Job.Kind.ANALYSIS, status=Job.Status.FAILED
    )
    wanted = service.games().filter(UNANALYSED, ~Exists(failed), player__isnull=False)
    due = _ASKING.without(wanted.exclude(sealed_game()))
    for game in due.order_by("-ended_at")[:UNASKED_AT_ONCE]:
        with _ASKING.skipping(game.id):
            if game.deal.rules.no_peek_player:
                jobs.ask(step_log.read(game), Job.Kind.ANALYSIS, PATIENCE)
            else:
                Game.objects.filter(pk=game.pk).update(decisions=0)


def are_analysed(games: Sequence[Game]) -> bool:
    """Whether all these finished games have been analysed. Queues a job for any that needs one."""
    lacking = [game for game in games if game.accuracy is None]
    asked = {
        job.game_id: job for job in Job.objects.filter(game__in=lacking, kind=Job.Kind.ANALYSIS)
    }
    done = (Job.Status.ANSWERED, Job.Status.FAILED)
    waiting = [
        game for game in lacking if game.id not in asked or asked[game.id].status not in done
    ]
    if waiting:
        check_worker(Job.Kind.ANALYSIS)
    for game in lacking:
        job = asked.get(game.id)
        if job and job.status == Job.Status.ANSWERED:  # just answered, or has no accuracy
            game.accuracy = job.answer["accuracy"]
        elif game in waiting and not (job and jobs.is_unanswered(job)):
            jobs.ask(step_log.read(game), Job.Kind.ANALYSIS, PATIENCE)
    return not waiting
