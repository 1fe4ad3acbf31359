"""Putting results on the boards and taking them off. Nothing else changes the counts.

A transaction takes its locks in this order, so that none waits in a circle: games, the player,
boards by their daily, season totals.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, When

from accounts.models import Player
from games.models import Daily, Deal
from leaderboards import seasons, tallies
from leaderboards.models import Board, Outage, Result, SeasonTotal, Tally


def ranks_nobody(daily: Deal) -> bool:
    """As the database has it now, which may be news to `daily`."""
    is_void = Q(withdrawn=True) | Q(date__in=Outage.objects.values("date"))
    return Deal.objects.filter(is_void, pk=daily.pk).exists()


def lock_player(player_id: int) -> bool:
    """Keeps a new result from crossing with a ban or a deletion. False if the player has gone."""
    return Player.objects.select_for_update(no_key=True).filter(pk=player_id).exists()


def touch(dailies: Iterable[Deal]) -> None:
    """Locks the dailies' boards until the commit, after which their sockets are sent them anew."""
    for daily in sorted(dailies, key=lambda each: each.pk):
        board = Board.objects.filter(daily=daily)
        if not board.update(version=F("version") + 1):
            Board.objects.bulk_create([Board(daily=daily)], ignore_conflicts=True)
            board.update(version=F("version") + 1)


@transaction.atomic
def relist(dailies: Iterable[Deal], player_id: int | None = None) -> None:
    """Brings the boards and seasons into line with the dailies' results, or with one player's."""
    dailies = list(dailies)
    touch(dailies)
    for daily in dailies:
        results = daily.results.filter(player=player_id) if player_id else daily.results.all()
        if ranks_nobody(daily):
            _flip(results.filter(listed=True), daily)
        else:
            belongs = Q(standing=Result.Standing.RANKED, player__user__is_active=True)
            _flip(results.filter(belongs & Q(listed=False) | ~belongs & Q(listed=True)), daily)


@transaction.atomic
def relist_player(player: Player) -> None:
    lock_player(player.pk)
    relist(Daily.objects.filter(results__player=player).only("variant", "date"), player.pk)


@transaction.atomic
def remove_player(player: Player) -> None:
    list(player.games.filter(is_attempt=True, status="playing").select_for_update(no_key=True))
    lock_player(player.pk)
    touch(Daily.objects.filter(results__player=player).only("pk"))
    tallies.add(_signed(player.results.filter(listed=True)))
    player.results.all().delete()


@transaction.atomic
def rebuild() -> None:
    """Makes every count again from the results. Games that end meanwhile wait for it."""
    dailies = list(Daily.objects.only("variant", "date"))
    touch(dailies)
    Tally.objects.all().delete()
    SeasonTotal.objects.all().delete()
    Result.objects.filter(listed=True).update(listed=False)
    relist(dailies)


def _flip(results: QuerySet[Result], daily: Deal) -> None:
    """Lists those of the results that are not, and unlists those that are."""
    tallies.add(_signed(results))
    seasons.add(_signed(results), daily)
    results.update(listed=Q(listed=False))


def _signed(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.annotate(sign=Case(When(listed=True, then=-1), default=1))
