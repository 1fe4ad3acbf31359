"""Who is in a league. Nobody else can tell that it exists."""

from django.db.models import QuerySet

from accounts.models import Player
from accounts.refusals import Refusal
from leaderboards.codes import is_code
from leaderboards.leagues.models import League


def find_league(code: str, caller: Player | None) -> League:
    """One of the caller's own leagues. Any other is `not_found`."""
    leagues = League.objects.filter(code=code, memberships__player=caller)
    if caller and is_code(code) and (league := leagues.first()):
        return league
    raise Refusal("not_found", "You are in no such league.")


def members_of(code: str, caller: Player | None) -> QuerySet[Player]:
    return Player.objects.filter(memberships__league=find_league(code, caller))
