"""A finished game's skill and luck. `games.insight.skill` works it out, on a worker."""

from uuid import UUID

from accounts.models import Player
from config.common.refusals import Refusal
from games.advice.waiting import keep_asking
from games.insight.report import Analysis
from games.models import Job
from games.play import service
from games.play.replays import check_finished


def find_analysis(player: Player, game_id: UUID) -> Analysis | None:
    """None while a worker is at it."""
    state = service.open_whole_game(player, game_id)
    check_finished(state)
    variant = state.position.variant
    if variant.no_peek_player is None:
        raise Refusal("forbidden", f"{variant.name} has no judge to analyse a game.")
    job = state.game.jobs.filter(kind=Job.Kind.ANALYSIS).first()
    if job and job.status == Job.Status.ANSWERED:
        found: Analysis = job.answer
        return found
    keep_asking(player, state, Job.Kind.ANALYSIS, job)
    return None
