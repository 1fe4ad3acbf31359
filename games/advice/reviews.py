"""The solver's account of a finished game. `games.advice.answers` works it out, on a worker."""

from datetime import timedelta
from typing import TypedDict
from uuid import UUID

from django.utils import timezone

from accounts import limits
from accounts.models import Player
from config.common.refusals import Refusal
from games.advice import jobs
from games.advice.heartbeat import is_worker_up
from games.models import Deal, Game, Job
from games.play import service
from games.play.replays import check_finished
from solver.verdict import Verdict

PATIENCE = timedelta(minutes=2)


class TurningPoint(TypedDict):
    deal_verdict: Verdict
    last_winnable: int | None  # a version
    played: str | None
    automatic: bool  # `played` was made by auto home
    better: str | None
    verdict_after: Verdict | None


class Review(TurningPoint):
    """Where a game was last proved winnable, the move played there, and one that kept the win.

    `unknown` means not proved either way. Only `unwinnable` means lost.
    """

    won: bool
    moves: int
    par: int | None


def find_review(player: Player, game_id: UUID) -> Review | None:
    """None while a worker is at it."""
    state = service.open_game(player, game_id)
    check_finished(state)
    job = state.game.jobs.filter(kind=Job.Kind.REVIEW).first()

    if job and job.status == Job.Status.ANSWERED:
        found: TurningPoint = job.answer
        deal = Deal.objects.get(pk=state.game.deal_id)
        return {
            **found,
            "won": state.status == Game.Status.WON,
            "moves": state.progress.moves,
            "par": None if deal.is_secret else len(deal.best_line) or None,
        }
    is_lost = job and (job.status != Job.Status.WAITING or timezone.now() - job.asked_at > PATIENCE)
    if is_lost or not is_worker_up():
        message = "The solver is not answering, so there is no review for now."
        raise Refusal("unavailable", message, retry_after=10)
    if job is None:
        limits.SEARCHES.spend(player.pk)
        jobs.ask(state, Job.Kind.REVIEW)
    return None
