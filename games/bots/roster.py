"""Who the bots are, and how strong."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

from games.rules import Variant

Level = Literal["beginner", "casual", "steady", "strong", "best"]

# How long each takes over its moves. Better players are quicker too.
PACES: dict[Level, float] = {
    "beginner": 1.7,
    "casual": 1.25,
    "steady": 1.05,
    "strong": 0.85,
    "best": 0.65,
}
RACE_MINUTES = (5, 20)
RATINGS_FILE = Path(__file__).with_name("ratings.json")  # written by `benchmarks.ratings.bots`


@cache
def ratings_of(variant: Variant, minutes: int) -> dict[Level, int]:
    """Each bot's fixed rating, from the weakest up. Empty for a variant that has no bots."""
    found: dict[Level, int] = json.loads(RATINGS_FILE.read_text()).get(
        f"{variant.key} {minutes}", {}
    )
    return found


def nearest(variant: Variant, minutes: int, rating: float) -> Level:
    ratings = ratings_of(variant, minutes)
    return min(ratings, key=lambda level: abs(ratings[level] - rating))
