"""What staff can do to a result or a day. A ban or a new name is a plain save of the account."""

from datetime import date

from django.db import transaction
from django.db.models import QuerySet

from games.models import Daily, Game, Standing
from leaderboards.daily import listing
from leaderboards.fair_play import Suspicion
from leaderboards.models import Result


def clear(result: Result) -> bool:
    """Ranks a result that was held or disqualified. False for an assisted one, which stays so."""
    return _rule(result, Standing.RANKED)


def disqualify(result: Result) -> bool:
    return _rule(result, Standing.DISQUALIFIED)


def hold(result: Result, suspicion: Suspicion) -> None:
    """Takes a ranked result off the board, unless staff have ruled on it."""
    unruled = Result.objects.filter(game__standing=Standing.RANKED, reviewed=False)
    _move(result, unruled, Standing.HELD, **suspicion._asdict())


@transaction.atomic
def set_withdrawn(daily: Daily, withdrawn: bool) -> None:
    chosen = Daily.objects.filter(pk=daily.pk)
    listing.touch(chosen)
    chosen.update(withdrawn=withdrawn)
    listing.relist(chosen)


def relist_day(day: date) -> None:
    """For after a day is marked as an outage, or is no longer."""
    listing.relist(Daily.objects.filter(date=day))


def _rule(result: Result, standing: Standing) -> bool:
    unassisted = Result.objects.exclude(game__standing=Standing.ASSISTED)
    return _move(result, unassisted, standing, reviewed=True)


@transaction.atomic
def _move(result: Result, among: QuerySet[Result], standing: Standing, **details: object) -> bool:
    game = Game.objects.filter(pk=result.game_id)
    game.select_for_update(no_key=True).exists()
    listing.lock_player(result.player_id)
    listing.touch(Daily.objects.filter(pk=result.daily_id))
    if not among.filter(pk=result.pk).update(**details):
        return False
    game.update(standing=standing)
    listing.relist_result(result)
    return True
