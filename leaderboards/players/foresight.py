"""A player's foresight, game by game. It is for staff, and no player is ever shown it."""

from typing import NamedTuple

from games.models import Standing
from leaderboards.fair_play import evidence
from leaderboards.models import Result


class Entry(NamedTuple):
    result: Result
    foresight: float
    total: float  # with what is left of the earlier games'


def ledger_of(player_id: int) -> list[Entry]:
    """Their latest results that have been checked, oldest first."""
    checked = Result.objects.filter(player=player_id, foresight__isnull=False)
    results = list(checked.select_related("game").order_by("-pk")[: evidence.MOST_GAMES])[::-1]
    found = [each.foresight or 0.0 for each in results]
    cleared = [each.reviewed and each.standing == Standing.RANKED for each in results]
    totals = evidence.running_totals(zip(found, cleared, strict=True))
    return list(map(Entry, results, found, totals))
