from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.callers import find_player
from frontend.guides import GUIDES
from games.deals.dailies import Today, opens_at, todays_dailies


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    midnight = opens_at(now.date() + timedelta(days=1))
    dailies = todays_dailies(find_player(request))
    context = {
        "today": now.date(),
        "ms_left": (midnight - now) // timedelta(milliseconds=1),
        "dailies": [(each, GUIDES.get(each.variant.key)) for each in dailies],
        "up_next": _up_next(dailies),
    }
    return render(request, "frontend/home.html", context)


def _up_next(dailies: list[Today]) -> Today | None:
    """The daily to offer first: one under way, or else one not yet tried."""
    begun = [each for each in dailies if each.attempt and each.attempt.status == "playing"]
    fresh = [each for each in dailies if each.daily and not each.daily.withdrawn]
    return next(iter(begun + [each for each in fresh if not each.attempt]), None)


urlpatterns = [path("", home, name="home")]
