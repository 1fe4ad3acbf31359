"""What each decision of a game cost, and what its cards brought."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from games.engine import grading
from games.engine.outlook import Outlook
from games.insight.calibration import calibrated, lasting_cost, luck_between
from games.insight.stretches import Play, Turn, play_of, shows_a_card, stretches, up_to_a_card
from games.rules import AutoHome, Move, Position, apply

RECHECK_COST = 0.01  # a cost this large is estimated again, with more care


class Assessment(NamedTuple):
    """Of the play from one turn to the end of its stretch."""

    turns: Sequence[Turn]
    played: Play
    better: Play
    chance: float  # before the play: that of the judge's own, unless the player found better
    kept: float  # after it, but before any card is seen

    @property
    def cost(self) -> float:
        return self.chance - self.kept


class Analyst:
    """The judge at one game. It remembers its estimates, and calls `pause` between them."""

    def __init__(self, turns: Sequence[Turn], pause: Callable[[], None] = lambda: None) -> None:
        self.turns, self._pause = turns, pause
        self._judge = cache(partial(grading.judge_of, turns[0].position))
        self._choose, self._outlook, self._weigh = (
            cache(self._ask_choice),
            cache(self._ask_outlook),
            cache(self._ask_weight),
        )

    def assessments(self) -> list[Assessment]:
        return [self.assess(stretch) for stretch in stretches(self.turns)]

    def assess(self, turns: Sequence[Turn]) -> Assessment:
        first, last = turns[0], turns[-1]
        played, better = play_of(turns), self.best_play(first)
        # Stopping is no move, so the judge plays on from where the player did.
        rest = played if played.shows else self.best_play(last)
        plays = (better, first.auto_home), (rest, last.auto_home)
        best, kept = (self.chance_after(*each, with_care=False) for each in plays)
        if best - kept >= RECHECK_COST:
            best, kept = (self.chance_after(*each) for each in plays)
        if rest.shows and best > kept:
            kept = best - lasting_cost(best - kept)
        return Assessment(turns, played, better, max(best, kept), kept)

    def best_play(self, turn: Turn, move_cost: float = 0) -> Play:
        """The judge's, if it would give `move_cost` in log odds to save a move."""
        self._pause()
        return self._choose(turn.position, turn.auto_home, move_cost)

    def chance_after(self, play: Play, auto_home: AutoHome, with_care: bool = True) -> float:
        """Before the card that it shows is seen. A play that shows none is taken to be the last."""
        if not play.shows:
            return float(play.end.is_won)
        position, move = play.before_last, play.moves[-1]
        if with_care:
            return calibrated(position, self._weigh(position, move, auto_home))
        return calibrated(position, self._outlook(position, move, auto_home).chance)

    def plays_out(self, position: Position, auto_home: AutoHome) -> bool:
        return self._judge(auto_home).plays_out(position)

    def luck(self) -> float:
        total = 0.0
        for _, position, auto_home, moves in self.turns:
            for move in moves:
                if shows_a_card(position, move):
                    after = self._judge(auto_home).outlook_once_seen(position, move)
                    total += luck_between(position, self._outlook(position, move, auto_home), after)
                position = apply(position, move)
        return total

    def _ask_choice(self, position: Position, auto_home: AutoHome, move_cost: float) -> Play:
        return up_to_a_card(position, self._judge(auto_home).choose(position, True, move_cost))

    def _ask_outlook(self, position: Position, move: Move, auto_home: AutoHome) -> Outlook:
        return self._judge(auto_home).outlook(position, move)

    def _ask_weight(self, position: Position, move: Move, auto_home: AutoHome) -> float:
        return self._judge(auto_home).weigh(position, move)
