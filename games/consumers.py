"""A game's socket."""

import asyncio
import time
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts import callers, limits
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.sockets import Socket, echo_id
from accounts.watching import Watch, in_database
from games import log, play, stuck
from games.commands import Command, parse_command
from games.group_commit import GroupCommit
from games.judge import judge
from games.metrics import SOCKET_MOVE_SECONDS
from games.state import GameState
from games.view import game_view

_group_commit = GroupCommit()


class GameSocket(Socket):
    player: Player
    state: GameState  # as last sent to the client
    checked_for_stuck = -1  # the latest version that was

    async def opened(self, game_id: UUID, **route: Any) -> None:  # type: ignore[override]
        if self.session_key is None:
            raise callers.nobody_is_calling()
        self.key = game_id.hex
        self.turn = asyncio.Lock()  # so that news from elsewhere never overtakes a reply
        await self._show(await in_database(play.open_game, self.player, game_id))
        _games.add(self)

    def closed(self) -> None:
        _games.discard(self)

    async def received(self, message: dict[str, Any]) -> None:
        started = time.perf_counter()
        limits.spend_command(self.player.pk)
        command = parse_command(message)
        async with self.turn:
            state = await self._submit_quickly(command) or await in_database(
                play.submit, self.player, self.state.game.id, command
            )
            SOCKET_MOVE_SECONDS.observe(time.perf_counter() - started)
            await self._show(state, **echo_id(message))

    async def send_refusal(self, refusal: Refusal, message: dict[str, Any]) -> None:
        refusal.game = refusal.game or game_view(self.state)
        await super().send_refusal(refusal, message)

    async def catch_up(self) -> None:
        """Sends what another device, a worker or the clock has done to the game."""
        async with self.turn:
            try:
                state = await in_database(play.open_game, self.player, self.state.game.id)
            except Refusal as refusal:
                if refusal.code == "not_found":
                    await self.turn_away(refusal)
                return
            if state.version > self.state.version:
                await self._show(state)
            elif state.game.stuck_at == state.version != self.state.game.stuck_at:
                self.state = state
                await self.send_message({"type": "stuck", "version": state.version})

    async def _submit_quickly(self, command: Command) -> GameState | None:
        """The common case, without reading the database: a good move in a game that goes on.

        Our state may be behind, so anything else, a refusal too, is for `play.submit` to say.
        """
        now = timezone.now()
        with suppress(Refusal):
            if not self.state.is_late(now) and (step := judge(self.state, command, now)):
                state = self.state.after(step)
                if not state.is_over and await _group_commit.store(step):
                    return state
        return None

    async def _show(self, state: GameState, **extra: str) -> None:
        self.state = state
        await self.send_message({"type": "game", "game": game_view(state), **extra})


def _changed_games(sockets: list[GameSocket]) -> list[tuple[GameSocket, GameState]]:
    """The sockets whose games have moved on, run out of time or been proved stuck."""
    now = timezone.now()
    versions: dict[str, int] = {}
    watched, unchecked, unsure = [], [], []
    for socket in sockets:
        state, key = socket.state, socket.key
        if state.is_over:
            continue
        watched.append((socket, state))
        version = state.version
        if version <= versions.get(key, version):  # of two sockets on one game, the one behind
            versions[key] = version
        if not state.position.stock and state.game.stuck_at != version:
            unsure.append(state)
            if socket.checked_for_stuck != version:
                socket.checked_for_stuck = version
                unchecked.append(state)
    stuck.ask_about(unchecked)
    changed = log.gone_past(versions) | {game.hex for game in stuck.proved(unsure)}
    return [(each, state) for each, state in watched if each.key in changed or state.is_late(now)]


async def _look_at_games(sockets: list[GameSocket]) -> None:
    changed = await in_database(_changed_games, sockets)
    # A socket that has moved meanwhile, or is moving, made the change itself.
    behind = (each for each, state in changed if each.state is state and not each.turn.locked())
    await asyncio.gather(*(socket.catch_up() for socket in behind))


_games = Watch(_look_at_games)
