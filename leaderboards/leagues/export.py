"""A player's leagues, for the export of their data."""

from datetime import datetime
from typing import TypedDict

from accounts.models import Player
from leaderboards.leagues.membership import owner_of


class ExportedLeague(TypedDict):
    """A league that the player is in."""

    code: str
    name: str
    joined_at: datetime
    is_owner: bool


def exported(player: Player) -> list[ExportedLeague]:
    return [
        {
            "code": each.league.code,
            "name": each.league.name,
            "joined_at": each.joined_at,
            "is_owner": owner_of(each.league) == player,
        }
        for each in player.memberships.select_related("league").order_by("pk")
    ]
