"""Taking a try at a drill, and what its verdict does.

A try is stored before a worker is told of it, so losing the task loses nothing. Only the first
verdict on a drill that is due counts. Any later try is practice, since the answer has been shown.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import Player
from core import queues
from core.clock import today
from core.refusals import Refusal
from drills.finding import drills_of, find_drill, no_such_drill
from drills.models import Drill, Verdict
from games.advice.heartbeat import is_worker_up
from games.insight.stretches import Play, shows_a_card, up_to_a_card
from games.rules import DRAW, Line, Position, apply, format_line, objection_to, parse_line

COMES_BACK_AFTER = timedelta(days=3)
PATIENCE = timedelta(seconds=30)  # after which a worker that seems to be up is taken to be stuck
RETRY_SECONDS = 10


def submit(player: Player, drill_id: UUID, line: Line) -> Drill:
    """No moves at all is giving up. Sending the same again changes nothing."""
    drill = find_drill(player, drill_id)
    play, moves = _checked(drill.position, line), format_line(line)
    verdict = _plain_verdict(drill, play)
    if verdict is Verdict.WAITING:
        limits.SEARCHES.spend(player.pk)
    with transaction.atomic():
        # Locked, so that of two tries at once only one can find it due.
        locked = drills_of(player).select_for_update(of=["self"]).filter(pk=drill_id).first()
        if locked is None:
            raise no_such_drill()
        if locked.current_verdict is None or locked.moves != moves:
            locked.moves, locked.tried_at = moves, timezone.now()
            _record(locked, verdict)
    if locked.verdict == Verdict.WAITING:
        wake_a_worker()
    return locked


def find_judged(player: Player, drill_id: UUID) -> Drill | None:
    """The drill once its try has a verdict, or None while a worker is at it."""
    drill = find_drill(player, drill_id)
    if drill.current_verdict is None or drill.tried_at is None:
        raise Refusal("not_found", _("This drill is waiting for you to try it."))
    if drill.verdict != Verdict.WAITING:
        return drill
    if not is_worker_up() or timezone.now() - drill.tried_at > PATIENCE:
        message = _("The computer is not answering. Your play is saved, and will be checked later.")
        raise Refusal("unavailable", message, retry_after=RETRY_SECONDS)
    return None


def waiting() -> QuerySet[Drill]:
    return Drill.objects.filter(verdict=Verdict.WAITING)


def wake_a_worker() -> None:
    queues.send("drills.tasks.judge_tries")


@transaction.atomic
def give_verdict(drill: Drill, verdict: Verdict) -> None:
    """For the try that `drill` was read with. Nothing happens if another has taken its place."""
    if locked := waiting().select_for_update().filter(pk=drill.pk, moves=drill.moves).first():
        _record(locked, verdict)


def _record(drill: Drill, verdict: Verdict) -> None:
    drill.verdict = verdict
    if drill.is_due and verdict is Verdict.PASSED:
        drill.due_on = None
    elif drill.is_due and verdict is Verdict.MISSED:
        drill.due_on, drill.misses = today() + COMES_BACK_AFTER, drill.misses + 1
    drill.save(update_fields=["moves", "tried_at", "verdict", "due_on", "misses"])


def _checked(start: Position, line: Line) -> Play:
    """A move after the new card is refused unread, since its legality would give that card away."""
    position, shows = start, False
    for move in line:
        if shows:
            raise Refusal("invalid", _("A try ends with the first move that would show a card."))
        if objection := objection_to(position, move):
            raise Refusal("illegal_move", objection)
        shows = shows_a_card(position, move)
        position = apply(position, move)
    # A try that stopped short would be credited with whatever the judge could still do from there.
    if line and not (shows or position.is_won):
        raise Refusal("invalid", _("Play on until a move would show a card, or the game is won."))
    return Play(start, line, shows)


def _plain_verdict(drill: Drill, play: Play) -> Verdict:
    """What can be said without the judge, and so holds whatever a later judge may think."""
    if not play.moves:
        return Verdict.MISSED
    if not play.shows:  # it wins
        return Verdict.PASSED
    for name, verdict in (("better", Verdict.PASSED), ("played", Verdict.MISSED)):
        known = up_to_a_card(play.start, parse_line(" ".join(drill.mistake[name])))
        if known.shows and _result_of(known) == _result_of(play):
            return verdict
    return Verdict.WAITING


def _result_of(play: Play) -> tuple[object, ...]:
    """The same for plays that leave the cards alike, in whatever order they were moved."""
    is_draw = play.moves[-1] == DRAW
    end = play.before_last if is_draw else play.end
    return is_draw, end.piles, end.waste, end.stock, end.cells
