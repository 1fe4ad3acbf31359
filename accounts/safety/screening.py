"""Refusing names that abuse others, or that pose as the site's staff."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from django.conf import settings
from django.core.exceptions import ValidationError

from accounts import names
from accounts.safety import matching
from accounts.safety.models import ScreenedWord, WithdrawnName

ABUSIVE = "That name could offend. Choose another."
POSING = "That name could be taken for the site’s staff. Choose another."

# In a player's name these claim an office, whatever stands beside them.
_OFFICES = ("admin*", "*admin", "admln", "*moderator*", "*sysop", "*webmaster*", "staff", "mod")
# These do only by themselves, or beside the site's name: an office league may well be "Staff room".
_ROLES = (
    *("administrator", "admins", "admin", "moderators", "moderator", "mods", "mod", "staff"),
    *("support", "official", "system", "helpdesk", "security", "superuser", "moderation"),
)
_BESIDE_THE_SITE = (
    *_ROLES,
    *("team", "help", "service", "safety", "owner", "founder", "ceo", "developer", "dev"),
    *("bot", "hq"),
)
_FILLERS = ("the", "real", "site", "game", "team", "tech", "customer", "solitaire")


class Screen:
    """The built-in words and the operator's, as they stand when it is made."""

    def __init__(self, added: Sequence[ScreenedWord] | None = None) -> None:
        added = list(ScreenedWord.objects.all()) if added is None else added
        self._abusive = [*_built_in("abusive"), *(w.word for w in added if not w.is_innocent)]
        self._innocent = [*_built_in("innocent"), *(w.word for w in added if w.is_innocent)]

    def objection(self, name: str, is_league: bool = False, is_staff: bool = False) -> str | None:
        readings = {matching.without(self._innocent, each) for each in matching.readings_of(name)}
        if any(matching.has_any(self._abusive, each) for each in readings):
            return ABUSIVE
        if not is_staff and any(_poses(each, is_league) for each in readings):
            return POSING
        return None


def check(name: str, *, is_league: bool = False, is_staff: bool = False, held: str = "") -> None:
    """For a name about to be taken, in place of any that is `held`. Raises ValidationError."""
    if objection := Screen().objection(name, is_league, is_staff):
        raise ValidationError(objection, "invalid")
    # An account's name stays its own, though it be withdrawn from a guest who posed as them.
    withdrawn = WithdrawnName.objects.exclude(small_look=names.looks_of(held)[1])
    if withdrawn.filter(small_look=names.looks_of(name)[1]).exists():
        raise ValidationError("A moderator has withdrawn that name. Choose another.", "invalid")


def _poses(reading: str, is_league: bool) -> bool:
    own = matching.letters_of(settings.SITE_NAME)
    sites = {own, own.replace("l", "i")}  # as a capital, it is the same stroke
    bare = " ".join(word for word in reading.split() if word not in _FILLERS)
    claims = [
        form
        for site in sites
        for role in _BESIDE_THE_SITE
        for form in (f"*{site}{role}", f"{role}{site}*")
    ]
    return (not is_league and matching.has_any(_OFFICES, reading)) or any(
        matching.has_any(claims, each) or matching.consists_of((*sites, *_ROLES), _FILLERS, each)
        for each in {reading, bare}
    )


@cache
def _built_in(kind: str) -> list[str]:
    lines = files(__package__).joinpath(f"{kind}.txt").read_text("utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]
