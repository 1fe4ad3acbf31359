"""What a player may see of their drills. The answer comes only with a verdict."""

from datetime import date, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from accounts.models import Player
from core import terms
from core.clock import today
from drills.finding import Listed, commonest_kinds, drills_of
from drills.models import Drill, Verdict
from games.insight.explaining import explained_mistake
from games.insight.kinds import Kind
from games.insight.report import Mistake
from games.play.snapshot import TableView, VariantKey, table_view
from games.rules import AutoHome, legal_notation

DueOn = Annotated[date | None, "The day from which it is to be tried. Null once it is passed."]
Misses = Annotated[int, "How often it was missed when it was due.", 0]
TriedMoves = Annotated[list[str], "The moves of the try. None, if the player gave up.", ["d"]]


class KindCount(TypedDict):
    """How many of a player's drills come from one kind of mistake."""

    kind: Kind
    name: Annotated[str, "The kind in a player's words.", "Wasting an empty pile"]
    total: Annotated[int, "How many there are, passed ones too.", 7]
    due: Annotated[int, "How many of them are to be tried now.", 3]


class ListedDrill(TypedDict):
    """A drill that is to be tried now."""

    id: UUID
    variant: VariantKey
    kind: Kind


class DrillList(TypedDict):
    """A player's drills. `results` are in the order to try them, and `kinds` commonest first."""

    results: list[ListedDrill]
    waiting: Annotated[list[UUID], "Those whose tries are yet to be judged."]
    passed: Annotated[int, "How many have been passed.", 4]
    coming_back: Annotated[int, "How many were missed, and are not due again yet.", 2]
    next_due_on: Annotated[date | None, "When the first of those comes back."]
    kinds: list[KindCount]


class DrillView(TableView):
    """A position in which the player went wrong, as they saw it."""

    id: UUID
    game: UUID
    version: terms.Version
    variant: VariantKey
    played_on: date
    kind: Kind
    seen_stock: Annotated[
        list[str], "The stock, next card first, once the player has been through it all.", []
    ]
    held: Annotated[list[str], "Cards taken back, which auto home leaves alone.", []]
    auto_home: AutoHome
    legal: Annotated[list[str], "Every legal move.", ["d", "t0-t3"]]
    due_on: DueOn
    is_due: Annotated[bool, "Whether the next verdict counts. If not, a try is practice."]
    misses: Misses
    verdict: Verdict | None


class JudgedTry(TypedDict):
    """The verdict on the latest try at a drill, with the mistake and its better line."""

    passed: bool
    moves: TriedMoves
    due_on: DueOn
    misses: Misses
    mistake: Mistake


class ExportedDrill(TypedDict):
    """A drill, and the latest try at it."""

    id: UUID
    game: UUID
    version: terms.Version
    kind: Kind
    due_on: DueOn
    misses: Misses
    moves: TriedMoves
    tried_at: datetime | None
    verdict: Verdict | None


def drill_list(listed: list[Listed]) -> DrillList:
    ready = [each for each in listed if each.is_ready]
    later = [each.due_on for each in listed if each.due_on and each.due_on > today()]
    return {
        "results": [
            {"id": each.id, "variant": each.variant, "kind": Kind(each.kind)} for each in ready
        ],
        "waiting": [each.id for each in listed if each.verdict == Verdict.WAITING],
        "passed": sum(each.due_on is None for each in listed),
        "coming_back": len(later),
        "next_due_on": min(later, default=None),
        "kinds": [
            {
                "kind": kind,
                "name": str(kind.label),
                "total": total,
                "due": sum(each.kind == kind for each in ready),
            }
            for kind, total in commonest_kinds(listed)
        ],
    }


def drill_view(drill: Drill) -> DrillView:
    position = drill.position
    return {
        **table_view(position),
        "id": drill.id,
        "game": drill.game_id,
        "version": drill.version,
        "variant": position.variant.key,
        "played_on": drill.game.started_at.date(),
        "kind": Kind(drill.kind),
        "seen_stock": [] if position.unseen_stock else list(position.stock),
        "held": sorted(position.held),
        "auto_home": AutoHome(drill.auto_home),
        "legal": legal_notation(position),
        "due_on": drill.due_on,
        "is_due": drill.is_due,
        "misses": drill.misses,
        "verdict": drill.current_verdict,
    }


def judged_try(drill: Drill) -> JudgedTry:
    return {
        "passed": drill.verdict == Verdict.PASSED,
        "moves": drill.moves.split(),
        "due_on": drill.due_on,
        "misses": drill.misses,
        "mistake": explained_mistake(drill.position, drill.mistake),
    }


def exported(player: Player) -> list[ExportedDrill]:
    return [
        {
            "id": drill.id,
            "game": drill.game_id,
            "version": drill.version,
            "kind": Kind(drill.kind),
            "due_on": drill.due_on,
            "misses": drill.misses,
            "moves": drill.moves.split(),
            "tried_at": drill.tried_at,
            "verdict": Verdict(drill.verdict) if drill.verdict else None,
        }
        for drill in drills_of(player).order_by("game__started_at", "version")
    ]
