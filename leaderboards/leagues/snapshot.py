"""What a member sees of a league."""

from datetime import datetime
from typing import TypedDict

from accounts.models import Player
from leaderboards.leagues.membership import roll_of
from leaderboards.leagues.models import League


class LeagueMember(TypedDict):
    """A member of a league."""

    username: str
    joined_at: datetime


class LeagueView(TypedDict):
    """A league. `invite` is null for all but its owner, who is listed first among the members."""

    code: str
    name: str
    invite: str | None
    owner: str
    created_at: datetime
    members: list[LeagueMember]


def league_view(league: League, caller: Player) -> LeagueView:
    roll = list(roll_of(league))
    return {
        "code": league.code,
        "name": league.name,
        "invite": league.invite if roll[0].player == caller else None,
        "owner": roll[0].player.name,
        "created_at": league.created_at,
        "members": [{"username": each.player.name, "joined_at": each.joined_at} for each in roll],
    }
