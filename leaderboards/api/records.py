"""Routes for what a player has done."""

from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers, limits
from config.common.descriptions import describe
from games.api.including import Including, listed_variants, modes_for, variants_for
from leaderboards.players import archive, export, records

EXPORTS = limits.Allowance("exports", 10, seconds=600)


class MyRecord(APIView):
    @describe(
        "get_your_streaks_win_rates_and_bests",
        "Get your streaks, win rates and bests",
        {200: records.PlayerRecord},
        query=Including,
    )
    def get(self, request: Request) -> Response:
        return Response(
            records.record_of(callers.require_player(request), listed_variants(request))
        )


class MyExport(APIView):
    @describe(
        "export_all_your_data",
        "Export all your data",
        {200: export.Export},
        query=Including,
        errors=["rate_limited"],
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        player, query = callers.require_player(request), Including.read(request.query_params)
        EXPORTS.spend(player.pk)
        download = {"Content-Disposition": 'attachment; filename="longwood.json"'}
        parts = export.export_of(player, variants_for(query), modes_for(query))
        return StreamingHttpResponse(parts, "application/json", headers=download)


class PublicRecord(APIView):
    @describe(
        "get_a_player_s_record",
        "Get a player's record",
        {200: records.PlayerRecord},
        query=Including,
        errors=["not_found"],
    )
    def get(self, request: Request, username: str) -> Response:
        return Response(records.record_of(records.find_account(username), listed_variants(request)))


class Calendar(APIView):
    @describe(
        "list_a_month_s_dailies",
        "List a month's dailies",
        {200: list[archive.CalendarEntry]},
        query=Including,
        errors=["not_found"],
    )
    def get(self, request: Request, month: str) -> Response:
        player, variants = callers.find_player(request), listed_variants(request)
        return Response(archive.calendar_of(archive.find_month(month), player, variants))
