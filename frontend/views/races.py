"""The pages for starting a race, and for one race from its lobby to its podium."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from config.common.refusals import Refusal
from frontend.guides import GUIDES
from frontend.views.play import table_context
from games.rules import solved_variants
from leaderboards.races.models import FEWEST_RACERS, MOST_RACERS
from leaderboards.races.progress import open_race, races_of
from leaderboards.races.snapshot import race_view


@never_cache
@ensure_csrf_cookie
def races(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    recent = races_of(player) if player else []
    context = {
        "choices": [(variant, GUIDES.get(key)) for key, variant in solved_variants().items()],
        "recent": [(state.race, race_view(state, player)) for state in recent],
    }
    return render(request, "frontend/races/races.html", context)


@never_cache
@ensure_csrf_cookie
def race(request: HttpRequest, code: str) -> HttpResponse:
    player = find_player(request)
    try:
        state = open_race(code, player)
    except Refusal as refusal:
        return render(request, "frontend/races/gone.html", status=refusal.status)
    page = {
        "race": race_view(state, player),
        "is_rematch": state.race.previous_id is not None,
        "fewest": FEWEST_RACERS,
        "most": MOST_RACERS,
    }
    context = table_context(player, state.race.rules) | {"page": page}
    return render(request, "frontend/races/race.html", context)


urlpatterns = [
    path("races", races, name="races"),
    path("races/<str:code>", race, name="race"),
]
