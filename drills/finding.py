"""A player's drills. Every way to one leads through `drills_of`, which leaves out secret deals."""

from collections import Counter
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from core.clock import today
from core.refusals import Refusal
from drills.models import Drill, Verdict
from games.insight.kinds import Kind
from games.models import lines_of_deal
from games.rules import VARIANTS


class Listed(NamedTuple):
    """Enough of a drill to count it and to choose it."""

    id: UUID
    kind: str
    variant: str
    due_on: date | None
    verdict: str

    @property
    def is_ready(self) -> bool:
        """Whether it is due, and has no try that is waiting to be judged."""
        is_due = self.due_on is not None and self.due_on <= today()
        return is_due and self.verdict != Verdict.WAITING


def with_games() -> QuerySet[Drill]:
    return Drill.objects.select_related("game__deal").defer(*lines_of_deal("game__deal__"))


def drills_of(player: Player) -> QuerySet[Drill]:
    own = with_games().filter(game__player=player, game__deal__variant__in=VARIANTS)
    return own.exclude(game__deal__secret_until__gt=timezone.now())


def find_drill(player: Player | None, drill_id: UUID) -> Drill:
    drill = drills_of(player).filter(pk=drill_id).first() if player else None
    if drill is None:
        raise no_such_drill()
    return drill


def no_such_drill() -> Refusal:
    return Refusal("not_found", _("You have no such drill."))


def list_drills(player: Player | None, kind: str = "", variant: str = "") -> list[Listed]:
    """In the order to try them: misses that have come back, and then from the latest game."""
    if player is None:
        return []
    in_order = drills_of(player).order_by("-misses", "-game__ended_at", "version")
    rows = in_order.values_list("id", "kind", "game__deal__variant", "due_on", "verdict")
    listed = map(Listed._make, rows)
    return [each for each in listed if kind in ("", each.kind) and variant in ("", each.variant)]


def commonest_kinds(listed: list[Listed]) -> list[tuple[Kind, int]]:
    """Each kind that occurs and how often, the commonest first. Ties are in the order of `Kind`."""
    counts = Counter(each.kind for each in listed)
    found = [(kind, counts[kind]) for kind in Kind if counts[kind]]
    return sorted(found, key=lambda each: -each[1])
