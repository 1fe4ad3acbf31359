"""Whether a command is accepted, and the step it makes. Nothing here touches the database."""

from datetime import datetime

from games import rules
from games.commands import Command
from games.state import GameState, PlainStep
from games.view import refuse

MAX_STEPS = 5000


def judge(state: GameState, command: Command, now: datetime) -> PlainStep | None:
    """The command's step, or None if it succeeds with no change. Raises Refusal."""
    if _is_repeat(state, command):
        return None
    check_turn(state, command.version)
    if command.after and command.after != (state.latest and state.latest.command_id):
        raise refuse(state, "stale_version", "The game has changed somewhere else.")
    if command.type != "resign":
        check_room(state)

    line: rules.Line = ()
    if command.type in ("move", "auto"):
        line = _moves_of(state, command)
        if not line:
            return None
    elif command.type == "undo" and state.progress.trail is None:
        raise refuse(state, "nothing_to_undo", "There is nothing to undo.")
    return state.next_step(command.type, now, rules.format_line(line), command.aids, command.id)


def check_turn(state: GameState, version: int) -> None:
    if state.is_over:
        raise refuse(state, "game_over", "This game is over.")
    if version != state.version:
        raise refuse(state, "stale_version", "The game has changed since that was sent.")


def check_room(state: GameState) -> None:
    if state.version >= MAX_STEPS:
        message = f"This game has had its {MAX_STEPS:,} steps. All that is left is to resign."
        raise refuse(state, "too_many_steps", message)


def _is_repeat(state: GameState, command: Command) -> bool:
    """Whether this is the command that made the current version, whose reply may have been lost."""
    step = state.latest
    return (
        step is not None
        and step.version == command.version + 1
        and (step.type, step.aids) == (command.type, command.aids)
        and command.move in (None, *state.progress.last[:1])
    )


def _moves_of(state: GameState, command: Command) -> rules.Line:
    position = state.position
    own: rules.Line = ()
    if command.move:
        try:
            position, own = rules.play(position, command.move), (command.move,)
        except rules.IllegalMove as error:
            raise refuse(state, "illegal_move", str(error)) from None
    _, automatic = rules.play_aids(position, command.auto_home, command.auto_complete)
    return own + automatic
