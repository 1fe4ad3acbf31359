"""What a list holds. A client made from the first schema knows five variants and six modes."""

from collections.abc import Collection
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from config.common import fields
from games.models import Game
from games.rules import VARIANTS

FIRST_VARIANTS = ("emperor", "deauville", "elba", "forty-thieves", "josephine")
FIRST_MODES = ("random", "winnable", "numbered", "daily", "again", "race")


class Including(fields.Form):
    include = serializers.ChoiceField(
        ["all"],
        required=False,
        help_text=f"Without `all`, the only variants listed are {', '.join(FIRST_VARIANTS)}, "
        "and puzzles and lessons are left out. "
        "With it the lists of variants and modes are open: expect values that you do not know.",
    )


def variants_for(query: dict[str, Any]) -> Collection[str]:
    """`query` is what a form with `include` has read."""
    return VARIANTS if "include" in query else FIRST_VARIANTS


def modes_for(query: dict[str, Any]) -> Collection[str]:
    return Game.Mode.values if "include" in query else FIRST_MODES


def listed_variants(request: Request) -> Collection[str]:
    return variants_for(Including.read(request.query_params))
