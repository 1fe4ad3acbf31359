"""Routes for races."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import callers
from accounts.limits import Allowance
from accounts.models import Player
from config.common import fields
from config.common.descriptions import describe
from games.rules import VARIANTS, solved_variants
from leaderboards.races import groups, lobby
from leaderboards.races.looking import open_race
from leaderboards.races.snapshot import RaceChart, RaceView, race_chart, race_view

# Every race that starts uses up a proved deal.
NEW_RACES = Allowance("new races", 20, seconds=600)


class NewRace(fields.Form):
    variant = serializers.ChoiceField(list(solved_variants()))
    request_key = fields.Text(required=False, max_length=64)


class RacerName(fields.Form):
    """A player, by their `name` in the race."""

    name = fields.Text()


class Races(APIView):
    @describe(
        "open_a_lobby_as_its_host",
        "Open a lobby, as its host",
        {201: RaceView},
        body=NewRace,
        errors=["rate_limited"],
    )
    def post(self, request: Request) -> Response:
        wanted = NewRace.read(request.data)
        player = callers.player_or_new_guest(request)
        NEW_RACES.spend(player.pk)
        race = lobby.create(player, VARIANTS[wanted["variant"]], wanted.get("request_key"))
        return _reply(race.code, player, status=201)


class OneRace(APIView):
    @describe("get_a_race", "Get a race", {200: RaceView}, errors=["not_found"])
    def get(self, request: Request, code: str) -> Response:
        return _reply(code, callers.find_player(request))


class Join(APIView):
    @describe(
        "join_a_race",
        "Join a race",
        {200: RaceView},
        errors=["not_found", "full", "already_started", "rate_limited"],
    )
    def post(self, request: Request, code: str) -> Response:
        player = callers.player_or_new_guest(request)
        lobby.join(code, player)
        return _reply(code, player)


class Leave(APIView):
    @describe(
        "leave_a_lobby", "Leave a lobby", {204: None}, errors=["not_found", "already_started"]
    )
    def post(self, request: Request, code: str) -> Response:
        lobby.leave(code, callers.require_player(request))
        return Response(status=204)


class Remove(APIView):
    @describe(
        "remove_a_player_from_your_lobby",
        "Remove a player from your lobby",
        {204: None},
        body=RacerName,
        errors=["forbidden", "not_found", "already_started"],
    )
    def post(self, request: Request, code: str) -> Response:
        lobby.remove(code, callers.require_player(request), RacerName.read(request.data)["name"])
        return Response(status=204)


class Start(APIView):
    @describe(
        "start_your_race_s_countdown",
        "Start your race's countdown",
        {200: RaceView},
        errors=["forbidden", "not_found", "already_started", "not_ready"],
    )
    def post(self, request: Request, code: str) -> Response:
        player = callers.require_player(request)
        lobby.start(code, player)
        return _reply(code, player)


class Rematch(APIView):
    @describe(
        "join_a_race_s_rematch_opening_its_lobby_if_nobody_has",
        "Join a race's rematch, opening its lobby if nobody has",
        {200: RaceView},
        errors=["forbidden", "not_found", "rate_limited"],
    )
    def post(self, request: Request, code: str) -> Response:
        player = callers.require_player(request)
        NEW_RACES.spend(player.pk)
        return _reply(groups.rematch(open_race(code, player), player), player)


class JoinNext(APIView):
    @describe(
        "join_a_group_s_next_race",
        "Take a seat in the next race of this one's group",
        {200: RaceView},
        errors=["not_found", "full", "rate_limited"],
    )
    def post(self, request: Request, code: str) -> Response:
        player = callers.player_or_new_guest(request)
        NEW_RACES.spend(player.pk)
        return _reply(groups.join_next(open_race(code, player).race, player), player)


class Chart(APIView):
    @describe(
        "get_everyone_s_cards_home_over_time_once_a_race_has_ended",
        "Get everyone's cards home over time, once a race has ended",
        {200: RaceChart},
        errors=["forbidden", "not_found"],
    )
    def get(self, request: Request, code: str) -> Response:
        return Response(race_chart(open_race(code, callers.find_player(request))))


def _reply(code: str, player: Player | None, status: int = 200) -> Response:
    return Response(race_view(open_race(code, player), player), status=status)
