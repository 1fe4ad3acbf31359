"""Tells races that a player is at the table, though they make no move."""

from collections.abc import Iterable
from uuid import UUID

from config.common.events import Event
from games.models import Game
from games.play.state import GameState

race_games_attended = Event[list[UUID]]()


def note(states: Iterable[GameState]) -> None:
    """These games have been fetched by their players, or have a socket open."""
    racing = [
        each.game.id for each in states if each.game.mode == Game.Mode.RACE and not each.is_over
    ]
    if racing:
        race_games_attended.send(racing)
