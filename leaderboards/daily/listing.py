"""Putting results on the boards and taking them off. Nothing else changes the counts.

Locks are taken in the order that `config.common.events.Stage` gives.
"""

from django.db import transaction
from django.db.models import BigIntegerField, F, Q, QuerySet
from django.db.models.functions import Cast

from accounts.models import Player
from games.models import Daily, Game, Standing, void_deal
from leaderboards import scoring, seasons
from leaderboards.daily import tallies
from leaderboards.models import Board, Result, SeasonTotal, Tally


def void_dailies() -> QuerySet[Daily]:
    """Those that rank nobody."""
    return Daily.objects.filter(void_deal())


def lock_player(player_id: int) -> bool:
    """Keeps a new result from crossing with a ban or a deletion. False if the player has gone."""
    return Player.objects.select_for_update(no_key=True).filter(pk=player_id).exists()


def touch(dailies: QuerySet[Daily]) -> list[int]:
    """Locks the dailies' boards until the commit, after which their sockets are sent them anew."""
    days = dict(dailies.order_by("pk").values_list("pk", "date"))
    blank = [
        Board(
            daily_id=daily,
            week=seasons.season_of("week", day).key,
            month=seasons.season_of("month", day).key,
        )
        for daily, day in days.items()
        if day
    ]
    Board.objects.bulk_create(blank, ignore_conflicts=True)
    boards = Board.objects.filter(daily__in=days)
    list(boards.select_for_update().order_by("pk"))
    boards.update(version=F("version") + 1)
    return list(days)


@transaction.atomic
def relist(dailies: QuerySet[Daily], player_id: int | None = None) -> None:
    """Brings the boards and seasons into line with the dailies' results, or with one player's."""
    locked = touch(dailies)
    results = Result.objects.filter(daily__in=locked)
    if player_id:
        results = results.filter(player=player_id)
    void = void_dailies().filter(pk__in=locked)
    belongs = Q(game__standing=Standing.RANKED, player__user__is_active=True) & ~Q(daily__in=void)
    # Marked first, so that all the counts take the same results though a ban comes in meanwhile.
    leaving = results.filter(~belongs, listed=True).update(change=-1)
    joining = results.filter(belongs, listed=False).update(change=1)
    if leaving or joining:
        changes = results.exclude(change=0)
        tallies.add(changes)
        seasons.add(changes)
        changes.update(listed=Q(change=1), change=0)


def relist_result(result: Result) -> None:
    relist(Daily.objects.filter(pk=result.daily_id), result.player_id)


@transaction.atomic
def relist_player(player: Player) -> None:
    lock_player(player.pk)
    relist(Daily.objects.filter(results__player=player), player.pk)


@transaction.atomic
def remove_player(player: Player) -> None:
    """Their season totals go with them, by cascade."""
    list(Game.objects.filter(player=player).select_for_update(no_key=True).values("pk"))
    lock_player(player.pk)
    touch(Daily.objects.filter(results__player=player))
    player.results.filter(listed=True).update(change=-1)
    tallies.add(player.results.exclude(change=0))
    player.results.all().delete()


@transaction.atomic
def rebuild() -> None:
    """Makes every count again from the results. Dailies that end meanwhile wait for it."""
    touch(Daily.objects.all())
    Tally.objects.all().delete()
    # Emptied but kept, since their ids give the order of players who are tied.
    SeasonTotal.objects.update(points=0, played=0, won=0)
    score = [Cast(column, BigIntegerField()) for column in ("home", "moves", "elapsed_ms")]
    Result.objects.update(listed=False, **scoring.sort_keys(*score))
    relist(Daily.objects.all())
