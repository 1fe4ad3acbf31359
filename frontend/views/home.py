from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone

from accounts.callers import find_player
from frontend.guides import GUIDES
from frontend.turnover import ms_to_turn
from games.deals.dailies import Today, next_opening, todays_dailies, unfinished_from_yesterday


def home(request: HttpRequest) -> HttpResponse:
    now, player = timezone.now(), find_player(request)
    turn_ms, dailies = ms_to_turn(), todays_dailies(player)
    context = {
        "ms_to_turn": turn_ms,
        "today": now.date(),
        "ms_left": (next_opening(now) - now) // timedelta(milliseconds=1),
        "unfinished": unfinished_from_yesterday(player),
        "dailies": [(each, GUIDES.get(each.variant.key)) for each in dailies],
        "up_next": _up_next(dailies),
    }
    return render(request, "frontend/home.html", context)


def _up_next(dailies: list[Today]) -> Today | None:
    """The daily to offer first: one under way, or else one not yet tried."""
    ranked = [each for each in dailies if each.daily and not each.daily.is_void]
    begun = [each for each in ranked if each.attempt and each.attempt.status == "playing"]
    return next(iter(begun + [each for each in ranked if not each.attempt]), None)


urlpatterns = [path("", home, name="home")]
