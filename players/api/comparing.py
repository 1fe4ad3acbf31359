"""The route that compares two games at one deal."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers
from core import fields
from core.descriptions import describe
from games.api.advice import Reviewing, when_ready
from players import comparing


class OtherGame(fields.Form):
    other = serializers.UUIDField(
        default=None, help_text="A game at the same deal. By default, the best of anyone else's."
    )


class Comparison(APIView):
    @describe(
        "compare_a_finished_game",
        "Compare a finished game with another at the same deal",
        {200: comparing.Comparison, 202: Reviewing},
        query=OtherGame,
        errors=["forbidden", "not_found", "rate_limited"],
    )
    def get(self, request: Request, id: UUID) -> Response:
        player, asked = callers.require_player(request), OtherGame.read(request.query_params)
        return when_ready(comparing.find_comparison(player, id, **asked))
