"""Whether a result should be looked at by staff. `docs/fair-play.md` gives the reasoning."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from games.play.state import GameState
from leaderboards.fair_play import pace
from leaderboards.fair_play.choices import Source

# A result with fewer cards home is too far down the board to be worth anyone's time.
LEAST_HOME = 20


class Suspicion(NamedTuple):
    reason: str  # for staff. It names no card and no player.
    followed: UUID | None = None  # the game whose line or hints it followed


def suspect(history: Sequence[GameState], source: Source | None) -> Suspicion | None:
    """`source` is the earlier line that the game has most in common with."""
    home = history[-1].result.home
    if home < LEAST_HOME:
        return None
    if source and source.was_followed(history[0].position.variant, home):
        what = "a line given as a hint" if source.is_hint else "another account's game"
        reason = f"It followed {what} through {source.shared} of its {source.out_of} choices."
        return Suspicion(reason, source.game_id)
    complaint = pace.complaint(history)
    return Suspicion(complaint) if complaint else None
