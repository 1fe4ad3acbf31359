"""Routes for a player's own drills."""

from typing import Any, TypedDict
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers
from core import fields
from core.descriptions import describe
from drills import finding, tries
from drills.models import Drill, Verdict
from drills.snapshot import DrillList, DrillView, JudgedTry, drill_list, drill_view, judged_try
from games.insight.kinds import Kind
from games.rules import VARIANTS, BadNotation, Move, parse_move

MOST_MOVES = 1000  # an ending is played to the win, with every draw


class DrillFilter(fields.Form):
    kind = serializers.ChoiceField(Kind.values, required=False, help_text="Of mistake.")
    variant = serializers.ChoiceField(list(VARIANTS), required=False)


class DrillTry(fields.Form):
    moves = serializers.ListField(
        child=fields.Text(),
        max_length=MOST_MOVES,
        help_text="Every move, automatic ones too, up to the first that would show a card or wins."
        " An empty list gives up.",
        initial=["t2-t5", "d"],
    )

    def validate_moves(self, moves: list[str]) -> tuple[Move, ...]:
        try:
            return tuple(map(parse_move, moves))
        except BadNotation as error:
            raise serializers.ValidationError(str(error)) from None


class Judging(TypedDict):
    """The try is stored, and the judge is at work. Ask for its verdict."""


_REPLIES: dict[int, Any] = {200: JudgedTry, 202: Judging}


class Drills(APIView):
    @describe("list_your_drills", "List your drills", {200: DrillList}, query=DrillFilter)
    def get(self, request: Request) -> Response:
        player, wanted = callers.require_player(request), DrillFilter.read(request.query_params)
        return Response(drill_list(finding.list_drills(player, **wanted)))


class OneDrill(APIView):
    @describe("get_a_drill", "Get a drill", {200: DrillView}, errors=["forbidden"])
    def get(self, request: Request, drill_id: UUID) -> Response:
        return Response(drill_view(finding.find_drill(callers.require_player(request), drill_id)))


class LatestTry(APIView):
    @describe(
        "get_the_verdict_on_a_drill",
        "Get the verdict on your try at a drill",
        _REPLIES,
        errors=["forbidden"],
    )
    def get(self, request: Request, drill_id: UUID) -> Response:
        return _when_judged(tries.find_judged(callers.require_player(request), drill_id))

    @describe(
        "try_a_drill",
        "Try a drill",
        _REPLIES,
        body=DrillTry,
        errors=["illegal_move", "rate_limited"],
    )
    def post(self, request: Request, drill_id: UUID) -> Response:
        player = callers.require_player(request)
        return _when_judged(tries.submit(player, drill_id, DrillTry.read(request.data)["moves"]))


def _when_judged(drill: Drill | None) -> Response:
    if drill is None or drill.verdict == Verdict.WAITING:
        return Response(Judging(), status=202, headers={"Retry-After": "1"})
    return Response(judged_try(drill))
