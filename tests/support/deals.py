"""Deals with known winning lines, from the rules' test vectors."""

import json
from datetime import timedelta
from pathlib import Path

from accounts.models import today
from games import dailies, rules
from games.models import Daily, Deal

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "rules.json").read_text())


def winning_deal(variant="emperor", which=0):
    """A seed, and the moves that win it with no aids. Each variant has two."""
    game = [game for game in VECTORS["games"] if game["variant"] == variant and game["wins"]][which]
    return game["seed"], game["moves"].split()


def make_daily(variant="emperor", days_ago=0, seed=None):
    """The variant's first known deal as a daily. Further ones get new seeds and no true line."""
    known, line = winning_deal(variant)
    if seed is None:
        seed = rules.new_seed() if Deal.objects.filter(variant=variant, seed=known) else known
    day = today() - timedelta(days_ago)
    return Daily.objects.create(
        kind="daily",
        variant=variant,
        seed=seed,
        solution=" ".join(line) if seed == known else "",
        difficulty="medium" if rules.VARIANTS[variant].headline else "",
        date=day,
        closes_at=dailies.closes_at(day),
    )
