"""A worker's fair-play checks of rated games: for pace, and for foresight.

Nobody else has had the deal, so there is no line to copy.
"""

import logging
import time

from config.common.refusals import DATABASE_ERRORS
from games.advice.decisions import all_turns
from games.insight.foresight import evidence_by_card
from games.play import step_log
from leaderboards.daily.checking import has_had_its_turn
from leaderboards.fair_play import FORESEEN, Suspicion, pace
from leaderboards.players import foresight
from leaderboards.ratings import moderation
from leaderboards.ratings.models import RatedResult

logger = logging.getLogger(__name__)


def check_results() -> None:
    due = RatedResult.objects.filter(is_checked=False).exclude(settled_at=None)
    started = time.monotonic()
    while result := due.select_related("game__deal").order_by("pk").first():
        try:
            _check(result)
        except DATABASE_ERRORS:
            raise  # it is still due, and the next run will take it
        except Exception:
            logger.exception("Game %s could not be checked.", result.game_id)
        due.filter(pk=result.pk).update(is_checked=True)
        if has_had_its_turn(started):
            break


def _check(result: RatedResult) -> None:
    history = step_log.history(result.game)
    if complaint := pace.complaint(history):
        moderation.hold(result, Suspicion(complaint))
    by_card = evidence_by_card(all_turns(history), result.game.deal.rules)
    for each in foresight.note(result, by_card):
        moderation.hold(each, FORESEEN)
