"""A game as it stands: a fold over its steps. Nothing here touches the database."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import reduce
from typing import NamedTuple

from django.utils import timezone

from games.models import Game, Step
from games.rules import Position, Progress, parse_line

PLAYING = Game.Status.PLAYING.value
_ENDINGS = {"resign": Game.Status.RESIGNED.value, "expire": Game.Status.EXPIRED.value}
_MILLISECOND = timedelta(milliseconds=1)


class Result(NamedTuple):
    """The most cards that a game has had home, and its score when it first had them."""

    home: int = 0
    moves: int = 0
    undos: int = 0
    elapsed_ms: int = 0


class GameState(NamedTuple):
    game: Game
    progress: Progress
    latest: Step | None = None
    status: str = PLAYING
    assisted: bool = False
    result: Result = Result()

    @classmethod
    def opening(cls, game: Game) -> "GameState":
        return cls(game, Progress(game.deal.start))

    @property
    def position(self) -> Position:
        return self.progress.position

    @property
    def version(self) -> int:
        return self.latest.version if self.latest else 0

    @property
    def is_over(self) -> bool:
        return self.status != PLAYING

    @property
    def is_ranked(self) -> bool:
        return self.game.is_attempt and not (self.assisted or self.game.disqualified)

    def is_late(self, now: datetime) -> bool:
        """Whether the game is still open past its deadline."""
        deadline = self.game.deadline
        return deadline is not None and now >= deadline and not self.is_over

    def elapsed_ms(self, now: datetime | None = None) -> int:
        """The clock. It never runs backwards, though servers' own clocks may differ."""
        at_latest = self.latest.elapsed_ms if self.latest else 0
        if self.is_over:
            return at_latest
        return max(at_latest, ((now or timezone.now()) - self.game.started_at) // _MILLISECOND)

    def next_step(
        self, kind: str, now: datetime, moves: str = "", aids: str = "", command_id: str = ""
    ) -> Step:
        # In the order of the model's fields, which Django sets far quicker than by name.
        row = (self.game.id, self.version + 1, kind, moves, aids, command_id, self.elapsed_ms(now))
        return Step(*row)  # type: ignore[misc]

    def after(self, step: Step) -> "GameState":
        if step.moves:
            progress = self.progress.advance(parse_line(step.moves))
        elif step.type == "undo":
            progress = self.progress.undo()
        else:
            progress = self.progress._replace(last=())

        result, position = self.result, progress.position
        if position.home > result.home:
            result = Result(position.home, progress.moves, progress.undos, step.elapsed_ms)
        status = Game.Status.WON.value if position.is_won else _ENDINGS.get(step.type, PLAYING)
        assisted = self.assisted or step.type == "hint"
        return GameState(self.game, progress, step, status, assisted, result)

    def after_all(self, steps: Iterable[Step]) -> "GameState":
        return reduce(GameState.after, steps, self)
