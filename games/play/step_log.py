"""Reading and writing a game's steps."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from threading import Lock
from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from config.common import sql
from config.common.events import Event
from games.models import Game, Standing, Step
from games.play.state import GameState, PlainStep

# Sent in the transaction of the step that ends a game. `state.game` has the result.
game_ended = Event[GameState]()

# Steps never change, so an old state is still a true start, and a long game is not read again.
_REMEMBERED = 2000
_recent: OrderedDict[UUID, GameState] = OrderedDict()
_recent_lock = Lock()


def read(game: Game) -> GameState:
    known = _recent.get(game.id)
    state = known._replace(game=game) if known else GameState.opening(game)
    [state] = catch_up([state])
    if state.is_over and game.status != state.status:
        game.refresh_from_db(fields=["status", "standing"])  # it ended between the two reads
    remember(state)
    return state


def remember(state: GameState) -> None:
    """Lets the next read begin from this state, whose steps must all be stored."""
    if state.is_over:  # an expiry may be part of a transaction that is then rolled back
        return
    with _recent_lock:
        _recent[state.game.id] = state
        _recent.move_to_end(state.game.id)
        if len(_recent) > _REMEMBERED:
            _recent.popitem(last=False)


def catch_up(states: Sequence[GameState]) -> list[GameState]:
    """The same games after whatever steps they have had since, read in one query."""
    steps = _steps_since({state.game.id.hex: state.version for state in states}) if states else {}
    return [state.after_all(steps[state.game.id.hex]) for state in states]


def _steps_since(versions: dict[str, int]) -> dict[str, list[PlainStep]]:
    is_later = f"game_id = {sql.key_as_id_of(Game)} AND version > {sql.VALUE_AS_INTEGER}"
    later = sql.join_by_index(Step._meta.db_table, is_later)
    columns = ", ".join(f"{Step._meta.db_table}.{name}" for name in PlainStep._fields)
    steps = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT key, {columns} FROM json_each(%s) {later} ORDER BY version",
            [sql.as_json_table(versions)],
        )
        for key, *row in cursor.fetchall():
            steps[key].append(PlainStep(*row))
    return steps


def gone_past(versions: dict[str, int]) -> set[str]:
    """Of these games, by their ids in hex, those that have had a step since that version."""
    is_next = f"game_id = {sql.key_as_id_of(Game)} AND version = {sql.VALUE_AS_INTEGER} + 1"
    return _games_where(Step, is_next, versions)


def proved_stuck(versions: dict[str, int]) -> set[str]:
    """Of these games, those that a worker has proved stuck at that version."""
    is_stuck = f"id = {sql.key_as_id_of(Game)} AND stuck_at = {sql.VALUE_AS_INTEGER}"
    return _games_where(Game, is_stuck, versions)


def _games_where(model: type[Game | Step], condition: str, versions: dict[str, int]) -> set[str]:
    if not versions:
        return set()
    with connection.cursor() as cursor:
        # A subquery for a value, unlike EXISTS, is never planned as a scan of the whole table.
        cursor.execute(
            f"""SELECT key FROM json_each(%s)
            WHERE (SELECT 1 FROM {model._meta.db_table} WHERE {condition}) = 1""",
            [sql.as_json_table(versions)],
        )
        return {key for (key,) in cursor.fetchall()}


def history(game: Game) -> list[GameState]:
    """The game at every version, from the deal on."""
    steps = _steps_since({game.id.hex: 0})[game.id.hex]
    return list(accumulate(steps, GameState.after, initial=GameState.opening(game)))


def append(state: GameState) -> bool:
    """Commits the latest step, and with it the game's result. False if another got there first."""
    step, game = state.latest, Game.objects.filter(pk=state.game.id)
    assert step
    with transaction.atomic():
        # Locked first, so that the game is not deleted from under its step.
        if not game.select_for_update(no_key=True).exists():
            return False
        try:
            with transaction.atomic():
                Step.objects.create(game=state.game, **step._asdict())
        except IntegrityError:
            return False
        if step.type == Step.Type.HINT:
            game.update(standing=Standing.ASSISTED)
        if state.is_over:
            _end(state)
    return True


def _end(state: GameState) -> None:
    ending = {
        "status": state.status,
        "ended_at": timezone.now(),
        **state.result._asdict(),
    }
    for field, value in ending.items():
        setattr(state.game, field, value)
    state.game.save(update_fields=list(ending))
    if state.assisted:  # stored with the hint, but perhaps after this copy of the game was read
        state.game.standing = Standing.ASSISTED
    game_ended.send(state)
