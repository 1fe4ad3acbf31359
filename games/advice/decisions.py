"""A game as its player's decisions, each with the auto home that it was made under."""

from itertools import pairwise
from typing import NamedTuple

from games.play.state import GameState
from games.rules import AutoHome, Move, Progress


class Decision(NamedTuple):
    """A position that the player faced, and what they did: a move, a change of auto home, or stop.

    The automatic moves that followed are part of what they did, and never a decision.
    """

    progress: Progress
    version: int  # the latest at which the cards lay so
    auto_home: AutoHome
    played: Move | None = None
    changed_to: AutoHome | None = None


def decisions_in(history: list[GameState]) -> list[Decision]:
    """Those that were not undone, in order. The last is the position that the game ended in."""
    end = history[-1]
    standing: list[tuple[GameState, GameState]] = []
    for before, after in pairwise(history):
        assert after.latest
        if after.latest.type == "undo":
            standing.pop()
        elif after.latest.moves:
            standing.append((before, after))

    # Where no step stands, one that was undone still tells how the player had things set.
    moved = [after for _, after in standing] or [s for s in history if s.latest and s.latest.moves]
    auto_home = _auto_home_of(moved[0]) if moved else end.position.variant.auto_home
    decisions = []
    for before, after in standing:
        faced = Decision(before.progress, before.version, auto_home)
        if (setting := _auto_home_of(after)) is not auto_home:
            decisions.append(faced._replace(changed_to=setting))
            auto_home = setting
        if after.latest and after.latest.type == "move":
            decisions.append(faced._replace(auto_home=auto_home, played=after.progress.last[0]))
    return [*decisions, Decision(end.progress, end.version, auto_home)]


def _auto_home_of(state: GameState) -> AutoHome:
    assert state.latest
    return AutoHome(state.latest.aids.removesuffix(" complete") or AutoHome.OFF)
