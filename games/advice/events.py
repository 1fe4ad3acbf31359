"""What the workers tell higher apps. It is apart from `answers`, which loads the solver."""

from collections.abc import Sequence
from typing import NamedTuple

from core.events import Event
from games.insight.report import Findings
from games.insight.stretches import Turn
from games.models import Game


class Analysed(NamedTuple):
    game: Game
    turns: Sequence[Turn]
    findings: Findings


# Sent with the game's row locked. The same game may be analysed again, once its job is dropped.
game_analysed = Event[Analysed]()
