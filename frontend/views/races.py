"""The pages for starting a race, and for one race from its lobby to its podium."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from accounts.names import LONGEST_NICKNAME
from config.common.refusals import Refusal
from frontend.guides import GUIDES
from frontend.views.play import table_context
from games.rules import solved_variants
from leaderboards.races import groups
from leaderboards.races.looking import open_race
from leaderboards.races.models import FEWEST_RACERS, MOST_RACERS, Race
from leaderboards.races.progress import races_of
from leaderboards.races.snapshot import race_view


@ensure_csrf_cookie
def races(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    recent = races_of(player) if player else []
    context = {
        "choices": [(variant, GUIDES.get(key)) for key, variant in solved_variants().items()],
        "recent": [(state.race, race_view(state, player)) for state in recent],
    }
    return render(request, "frontend/races/races.html", context)


@ensure_csrf_cookie
def race(request: HttpRequest, code: str, follows: bool = True) -> HttpResponse:
    """A race's own link follows its group. Its results stay where they are."""
    if follows and (current := groups.follow(code)) != code:
        return redirect("race", current)
    player = find_player(request)
    try:
        state = open_race(code, player)
    except Refusal as refusal:
        return render(request, "frontend/races/gone.html", status=refusal.status)
    page = {
        "race": race_view(state, player),
        "fewest": FEWEST_RACERS,
        "most": MOST_RACERS,
    }
    earlier = Race.objects.filter(group=state.race.group, pk__lt=state.race.pk).order_by("pk")
    context = table_context(player, state.race.rules) | {
        "page": page,
        "earlier": earlier.values_list("code", flat=True),
        "nickname": player.nickname if player else "",
        "longest_nickname": LONGEST_NICKNAME,
    }
    return render(request, "frontend/races/race.html", context)


urlpatterns = [
    path("races", races, name="races"),
    path("races/<str:code>", race, name="race"),
    path("races/<str:code>/results", race, {"follows": False}, name="race-results"),
]
