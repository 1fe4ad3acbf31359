"""A finished game, step by step, showing only what its player saw."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Annotated, Literal
from uuid import UUID

from accounts.models import Player
from accounts.safety.blocks import aliases_for
from core import terms
from core.refusals import Refusal
from games import modes
from games.models import Deal, Game, Standing, Step
from games.play import service, step_log
from games.play.seen import note_sighting
from games.play.snapshot import Heading, TableView, heading, table_view
from games.play.state import GameState, PlainStep
from games.play.variant_view import variant_view
from games.rules import VARIANTS, Line

StepType = Literal["deal"] | Step.Type


class Frame(TableView):
    """The table after one step."""

    version: terms.Version
    type: StepType
    last: Annotated[
        list[str], "The moves that the latest step made or, after an undo, reverted.", ["t4-t1"]
    ]
    moves: terms.Moves
    undos: terms.Undos
    elapsed_ms: terms.ElapsedMs


class Replay(Heading):
    """A finished game, from the deal at version 0 to its last step."""

    username: terms.Username | None
    steps: list[Frame]


def find_replay(player: Player | None, game_id: UUID) -> Replay:
    game = open_replay(player, game_id).game
    replay = replay_of(game)
    return (
        {**replay, "username": aliases_for(player).name_of(game.player)} if game.player else replay
    )


def open_replay(player: Player | None, game_id: UUID) -> GameState:
    """The end of a game that the player may replay, which they are about to be shown."""
    game = service.games().filter(pk=game_id).first()
    if game is None or not (is_public(game) or (player and game.player_id == player.pk)):
        raise step_log.no_such_game()
    end = service.current(game)
    check_finished(end)
    if player and game.player_id != player.pk:
        note_sighting(player, game.deal)
    return end


def replay_of(game: Game) -> Replay:
    states = step_log.history(game)
    username = game.player.name if game.player else None
    return {**heading(states[-1]), "username": username, "steps": list(map(_frame, states))}


def replay_of_line(deal: Deal) -> Replay:
    """The deal's best line, played at a move a second. Only for a deal that is not secret."""
    steps = [
        PlainStep(at, "move", 1000 * at, str(move)) for at, move in enumerate(deal.best_line, 1)
    ]
    return replay_of_steps(deal, modes.DAILY, "Par", steps)


def replay_of_steps(deal: Deal, mode: modes.Mode, name: str, steps: Iterable[PlainStep]) -> Replay:
    """For a game that is not stored as one."""
    opening = GameState.opening(Game(deal=deal, mode=mode.key))
    states = list(accumulate(steps, GameState.after, initial=opening))
    return {**heading(states[-1]), "username": name, "steps": list(map(_frame, states))}


def frames_along(state: GameState, line: Line) -> list[Frame]:
    """The table after each move of a line that goes on from here, with the clock stopped."""
    frames, elapsed_ms = [], state.latest.elapsed_ms if state.latest else 0
    for move in line:
        state = state.after(PlainStep(state.version + 1, "move", elapsed_ms, str(move)))
        frames.append(_frame(state))
    return frames


def replay_page(replay: Replay) -> dict[str, object]:
    """What the template frontend/replay.html needs, on the site and in the admin."""
    variant = VARIANTS[replay["variant"]]
    return {"variant": variant, "table_variant": variant_view(variant), "replay": replay}


def check_finished(state: GameState) -> None:
    service.check_may_look_back(state)
    if not state.is_over:
        raise Refusal("forbidden", "That has to wait until the game is over.")


def is_public(game: Game) -> bool:
    """Whether anyone may replay it: a ranked attempt, once its deal is no longer secret."""
    if not game.is_attempt or game.standing != Standing.RANKED or game.deal.is_secret:
        return False
    return game.player is not None and not game.player.is_banned


def _frame(state: GameState) -> Frame:
    step, progress = state.latest, state.progress
    return {
        "version": state.version,
        "type": Step.Type(step.type) if step else "deal",
        "last": list(map(str, progress.last)),
        "moves": progress.moves,
        "undos": progress.undos,
        "elapsed_ms": step.elapsed_ms if step else 0,
        **table_view(state.position),
    }
