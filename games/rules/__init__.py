"""The rules of every variant, in pure Python. `docs/playing/rules.md` states them in words."""

from games.rules.aids import can_complete, play_aids
from games.rules.cards import PACK, RANK, RANKS, SUITS, TWO_PACKS, Card, card_name
from games.rules.choices import legal_moves, legal_notation
from games.rules.description import AutoHome, Measure, Order, Variant
from games.rules.finishing import can_finish, finishing_line
from games.rules.legality import IllegalMove, objection_to, play, replay
from games.rules.notation import (
    CELLS,
    DRAW,
    FOUNDATIONS,
    PILES,
    WASTE,
    BadNotation,
    Line,
    Move,
    format_line,
    parse_line,
    parse_move,
)
from games.rules.position import Pile, Position, apply, cards_shown, deal, lay_out, turns_a_card
from games.rules.progress import NothingToUndo, Progress
from games.rules.shuffle import (
    SEED_PATTERN,
    BadSeed,
    commitment,
    dealing_order,
    is_seed,
    new_seed,
    shuffle,
)
from games.rules.stuck import is_stuck, may_be_stuck
from games.rules.variants import ORDINARY, VARIANTS, daily_variants, solved_variants, variants_of

__all__ = [
    "CELLS",
    "DRAW",
    "FOUNDATIONS",
    "ORDINARY",
    "PACK",
    "PILES",
    "RANK",
    "RANKS",
    "SEED_PATTERN",
    "SUITS",
    "TWO_PACKS",
    "VARIANTS",
    "WASTE",
    "AutoHome",
    "BadNotation",
    "BadSeed",
    "Card",
    "IllegalMove",
    "Line",
    "Measure",
    "Move",
    "NothingToUndo",
    "Order",
    "Pile",
    "Position",
    "Progress",
    "Variant",
    "apply",
    "can_complete",
    "can_finish",
    "card_name",
    "cards_shown",
    "commitment",
    "daily_variants",
    "deal",
    "dealing_order",
    "finishing_line",
    "format_line",
    "is_seed",
    "is_stuck",
    "lay_out",
    "legal_moves",
    "legal_notation",
    "may_be_stuck",
    "new_seed",
    "objection_to",
    "parse_line",
    "parse_move",
    "play",
    "play_aids",
    "replay",
    "shuffle",
    "solved_variants",
    "turns_a_card",
    "variants_of",
]
