"""Hints: at once from a line that is known, or else from a worker's search."""

from datetime import timedelta
from typing import NamedTuple, TypedDict
from uuid import UUID

from django.utils import timezone

from accounts import limits
from accounts.models import Player
from config.common.refusals import Refusal
from games.advice import jobs
from games.advice.heartbeat import is_worker_up
from games.advice.known_lines import KnownLine, known_lines, shortest_way
from games.models import Game, Job, Step
from games.play import service, step_log
from games.play.judge import check_room, check_turn
from games.play.snapshot import refuse
from games.play.state import GameState
from games.rules import (
    DRAW,
    FOUNDATIONS,
    AutoHome,
    Move,
    Position,
    Progress,
    legal_moves,
    parse_move,
    turns_a_card,
)
from solver.verdict import Verdict

PATIENCE = timedelta(seconds=30)  # for a worker's answer, after which the hint goes without


class HintAnswer(TypedDict):
    """What a search found. A winning line is stored apart, as a `HintLine`."""

    verdict: Verdict
    guess: str | None


_NO_ANSWER = HintAnswer(verdict=Verdict.UNKNOWN, guess=None)


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None  # a guess, unless the verdict is `winnable`
    rewind: int | None = None  # undos back to a position that is known to be winnable


def ask(
    player: Player, game_id: UUID, version: int, auto_home: AutoHome, accept_unranked: bool
) -> tuple[GameState, Hint | None]:
    """The game with the hint recorded in it, and the hint, or None while a worker searches."""
    limits.HINTS.spend(player.pk)
    state = service.open_game(player, game_id)
    _check_may_ask(state, version, accept_unranked)
    # The job is read before the lines, since a worker stores its line before its answer.
    asked = state.game.jobs.filter(kind=Job.Kind.HINT, version=state.version, auto_home=auto_home)
    job = asked.first()
    lines = known_lines(state.game)

    if way := shortest_way(lines, state.position, auto_home):
        state = _record(state)
        if not state.game.hint_lines.filter(moves=way.known.moves).exists():
            state.game.hint_lines.create(moves=way.known.moves, given_from=way.played)
        return state, Hint(Verdict.WINNABLE, way.rest[0])

    if job is None:
        return _start_search(player, state, auto_home), None
    is_waiting = job.status == Job.Status.WAITING
    if is_waiting and is_worker_up() and timezone.now() - job.asked_at < PATIENCE:
        return state, None
    answer: HintAnswer = job.answer if job.status == Job.Status.ANSWERED else _NO_ANSWER
    verdict = Verdict.UNWINNABLE if answer["verdict"] == Verdict.UNWINNABLE else Verdict.UNKNOWN
    move = parse_move(answer["guess"]) if answer["guess"] else _plain_guess(state.position)
    return state, Hint(verdict, move, _rewind(lines, state.progress, auto_home))


def _check_may_ask(state: GameState, version: int, accept_unranked: bool) -> None:
    if state.game.mode == Game.Mode.RACE:
        raise Refusal("forbidden", "There are no hints in a race.")
    # The first hint adds a version, and its reply may have been lost.
    is_repeat = (
        state.latest and state.latest.type == Step.Type.HINT and version == state.version - 1
    )
    check_turn(state, state.version if is_repeat else version)
    check_room(state)
    if state.is_ranked and not accept_unranked:
        raise refuse(state, "would_unrank", "A hint takes this game off the leaderboard.")


def _record(state: GameState) -> GameState:
    if state.assisted:
        return state
    recorded = state.after(state.next_step(Step.Type.HINT, timezone.now()))
    if step_log.append(recorded):
        return recorded
    raise refuse(
        step_log.read(state.game), "stale_version", "The game has changed since that was sent."
    )


def _start_search(player: Player, state: GameState, auto_home: AutoHome) -> GameState:
    if not is_worker_up():
        message = "The solver is not running, so there is no hint for now."
        raise Refusal("unavailable", message, retry_after=10)
    # One search at a time for each player, so the worker takes the players in turn.
    lately = timezone.now() - PATIENCE
    if jobs.unanswered().filter(game__player=player, kind="hint", asked_at__gt=lately).exists():
        return _record(state)
    limits.SEARCHES.spend(player.pk)
    state = _record(state)
    jobs.ask(state, Job.Kind.HINT, auto_home)
    return state


def _rewind(lines: list[KnownLine], progress: Progress, auto_home: AutoHome) -> int | None:
    undos = 0
    while lines and progress.trail:
        progress, undos = progress.undo(), undos + 1
        if shortest_way(lines, progress.position, auto_home):
            return undos
    return None


def _plain_guess(position: Position) -> Move | None:
    """For when no worker answered: a card home, a card turned, or the stock."""
    moves = legal_moves(position)
    useful = [move for move in moves if move.target in FOUNDATIONS or turns_a_card(position, move)]
    return useful[0] if useful else DRAW if position.can_draw else None
