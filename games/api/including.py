"""Which variants a list holds. A client generated from the first schema knows only five."""

from collections.abc import Collection
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from config.common import fields
from games.rules import VARIANTS

FIRST_VARIANTS = ("emperor", "deauville", "elba", "forty-thieves", "josephine")


class Including(fields.Form):
    include = serializers.ChoiceField(
        ["all"],
        required=False,
        help_text=f"Without `all`, the only variants listed are {', '.join(FIRST_VARIANTS)}. "
        "With it the lists of variants and modes are open: expect values that you do not know.",
    )


def variants_for(query: dict[str, Any]) -> Collection[str]:
    """`query` is what a form with `include` has read."""
    return VARIANTS if "include" in query else FIRST_VARIANTS


def listed_variants(request: Request) -> Collection[str]:
    return variants_for(Including.read(request.query_params))
