"""A variant as apps and our own pages are told of it. They lay the table out from this."""

from typing import Literal, TypedDict

from games.play.snapshot import VariantKey
from games.rules import AutoHome, Variant


class VariantView(TypedDict):
    """The table and the rules of one variant."""

    key: VariantKey
    name: str
    headline: bool
    graded: bool
    has_daily: bool
    has_solver: bool
    has_judge: bool
    cards: int
    piles: int
    foundations: int
    foundation_suits: list[str]
    down: int
    up: int
    staircase: bool
    stock: int
    draws_to: Literal["waste", "piles"]
    draws: int
    redeals: bool
    builds_in: Literal["alternate colours", "suit"]
    moves_runs: bool
    empty_pile_takes: Literal["any", "king"]
    accepts: dict[str, tuple[str, ...]]
    take_back: bool
    auto_home: AutoHome


def variant_view(variant: Variant) -> VariantView:
    return {
        "key": variant.key,
        "name": variant.name,
        "headline": variant.headline,
        "graded": variant.is_graded,
        "has_daily": variant.has_daily,
        "has_solver": variant.solver is not None,
        "has_judge": variant.no_peek_player is not None,
        "cards": len(variant.cards),
        "piles": variant.piles,
        "foundations": len(variant.foundation_suits),
        "foundation_suits": list(variant.foundation_suits),
        "down": variant.down,
        "up": variant.up,
        "staircase": variant.staircase,
        "stock": variant.stock,
        "draws_to": "piles" if variant.deals_rows else "waste",
        "draws": variant.draws,
        "redeals": variant.redeals,
        "builds_in": "suit" if variant.builds_in_suit else "alternate colours",
        "moves_runs": variant.moves_runs,
        "empty_pile_takes": "king" if variant.kings_only else "any",
        "accepts": {**variant.builders, "empty": variant.fillers},
        "take_back": variant.take_back,
        "auto_home": variant.auto_home,
    }
