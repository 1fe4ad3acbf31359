"""Reading and writing a game's steps."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from threading import Lock
from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.watching import as_json_table
from games.models import Game, Step
from games.state import GameState

# Sent with `state`, in the transaction of the step that ends a game. `state.game` has the result.
game_ended = Signal()

# Steps never change, so an old state is still a true start, and a long game is not read again.
_REMEMBERED = 2000
_recent: OrderedDict[UUID, GameState] = OrderedDict()
_recent_lock = Lock()

_VALUE = "CAST(CAST(value AS text) AS integer)"  # of a row of `json_each`


def read(game: Game) -> GameState:
    known = _recent.get(game.id)
    state = known._replace(game=game) if known else GameState.opening(game)
    steps = Step.objects.filter(game=game, version__gt=state.version).order_by("version")
    state = state.after_all(steps)
    if state.is_over and game.status != state.status:
        game.refresh_from_db(fields=["status", "under_review"])  # it ended between the two reads
    if not state.is_over:  # an expiry may be part of a transaction that is then rolled back
        _remember(state)
    return state


def _remember(state: GameState) -> None:
    with _recent_lock:
        _recent[state.game.id] = state
        _recent.move_to_end(state.game.id)
        if len(_recent) > _REMEMBERED:
            _recent.popitem(last=False)


def catch_up(states: Sequence[GameState]) -> list[GameState]:
    """The same games after whatever steps they have had since, read in one query."""
    if not states:
        return []
    columns = ("version", "type", "moves", "aids", "command_id", "elapsed_ms")
    steps = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT key, {", ".join(f"step.{name}" for name in columns)}
            FROM json_each(%s) CROSS JOIN {Step._meta.db_table} step
            WHERE game_id = {key_as_game_id()} AND version > {_VALUE} ORDER BY version""",
            [as_json_table({state.game.id.hex: state.version for state in states})],
        )
        for key, *row in cursor.fetchall():
            steps[key].append(Step(game_id=UUID(key), **dict(zip(columns, row, strict=True))))
    return [state.after_all(steps[state.game.id.hex]) for state in states]


def gone_past(versions: dict[str, int]) -> set[str]:
    """Of these games, by their ids in hex, those that have had a step since that version."""
    with connection.cursor() as cursor:
        # A subquery for a value, unlike EXISTS, is never planned as a scan of every step.
        cursor.execute(
            f"""SELECT key FROM json_each(%s) WHERE (
                SELECT 1 FROM {Step._meta.db_table}
                WHERE game_id = {key_as_game_id()} AND version = {_VALUE} + 1
            ) = 1""",
            [as_json_table(versions)],
        )
        return {key for (key,) in cursor.fetchall()}


def key_as_game_id() -> str:
    """SQL for the `key` of a row of `json_each`."""
    return f"CAST(key AS {Game._meta.pk.db_type(connection)})"


def history(game: Game) -> list[GameState]:
    """The game at every version, from the deal on."""
    states = [GameState.opening(game)]
    for step in game.steps.order_by("version"):
        states.append(states[-1].after(step))
    return states


def append(state: GameState, step: Step) -> GameState | None:
    """Commits the step, and with it the game's result. None if another step got there first."""
    state = state.after(step)
    with transaction.atomic():
        # Locked first, so that the game is not deleted from under its step.
        if not Game.objects.select_for_update(no_key=True).filter(pk=step.game_id).exists():
            return None
        try:
            with transaction.atomic():
                step.save(force_insert=True)
        except IntegrityError:
            return None
        if step.type == Step.Type.HINT:
            Game.objects.filter(pk=step.game_id).update(assisted=True)
        if state.is_over:
            _end(state)
    return state


def _end(state: GameState) -> None:
    ending = {
        "status": state.status,
        "assisted": state.assisted,
        "ended_at": timezone.now(),
        **state.result._asdict(),
    }
    for field, value in ending.items():
        setattr(state.game, field, value)
    state.game.save(update_fields=list(ending))
    game_ended.send(Game, state=state)
