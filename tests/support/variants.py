"""A variant that shares as little as it can with ours."""

from games.rules import Variant

SEVEN_PILES = Variant(
    "seven-piles",
    "Seven Piles",
    packs=1, piles=7, down=1, up=1, staircase=True, draws=3, redeals=True,
    moves_runs=True, kings_only=True, take_back=True,
    has_daily=False, solver=None, no_peek_player=None,
)  # fmt: skip
