"""Routes for what there is to play: the variants and the dailies."""

from datetime import date, datetime
from typing import Literal, TypedDict, cast
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers
from config.common.descriptions import describe
from games import rules
from games.deals import dailies
from games.play.snapshot import Grade, VariantKey


class VariantView(TypedDict):
    """The rules of one variant."""

    key: VariantKey
    name: str
    headline: bool
    down: int
    up: int
    stock: int
    draws_to: Literal["waste", "piles"]
    builds_in: Literal["alternate colours", "suit"]
    moves_runs: bool
    empty_pile_takes: Literal["any", "king"]
    take_back: bool
    auto_home: Literal["off", "safe", "always"]


class DailyView(TypedDict):
    """A daily. Its seed, par and solution are null until it closes."""

    variant: VariantKey
    date: date
    difficulty: Grade | None
    commitment: str
    opens_at: datetime
    closes_at: datetime
    withdrawn: bool
    players: int
    game: UUID | None
    seed: str | None
    par: int | None
    solution: list[str] | None


class Variants(APIView):
    @describe("list_the_variants", "List the variants", {200: list[VariantView]})
    def get(self, request: Request) -> Response:
        return Response([_variant_view(variant) for variant in rules.VARIANTS.values()])


class OneDaily(APIView):
    @describe("get_a_daily", "Get a daily", {200: DailyView}, errors=["not_found", "not_ready"])
    def get(self, request: Request, variant: str, date: str) -> Response:
        day = dailies.parse_day(date)
        daily = dailies.find_daily(dailies.find_variant(variant), day)
        attempt = dailies.attempt_at(daily, callers.find_player(request))
        line = None if daily.is_secret else list(map(str, daily.best_line))
        return Response(
            DailyView(
                variant=cast(VariantKey, daily.variant),
                date=day,
                difficulty=cast(Grade | None, daily.difficulty or None),
                commitment=rules.commitment(daily.seed),
                opens_at=dailies.opens_at(day),
                closes_at=dailies.closes_at(day),
                withdrawn=daily.withdrawn,
                players=dailies.count_players(daily),
                game=attempt.id if attempt else None,
                seed=None if line is None else daily.seed,
                par=None if line is None else len(line),
                solution=line,
            )
        )


def _variant_view(variant: rules.Variant) -> VariantView:
    return {
        "key": cast(VariantKey, variant.key),
        "name": variant.name,
        "headline": variant.headline,
        "down": variant.down,
        "up": variant.up,
        "stock": len(rules.lay_out(variant, rules.TWO_PACKS).stock),
        "draws_to": "piles" if variant.deals_rows else "waste",
        "builds_in": "suit" if variant.builds_in_suit else "alternate colours",
        "moves_runs": variant.moves_runs,
        "empty_pile_takes": "king" if variant.kings_only else "any",
        "take_back": variant.take_back,
        "auto_home": variant.auto_home.value,
    }
