"""The pages for reporting and blocking a player, and for the list of those blocked."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from accounts.safety import blocks
from accounts.safety.models import LONGEST_NOTE


@ensure_csrf_cookie
def report(request: HttpRequest, username: str) -> HttpResponse:
    if not (player := find_player(request)):
        return redirect_to_login(request.get_full_path())
    if blocks.named(username, player) == player:
        return redirect("account")
    other = blocks.find_other(username, player)
    alias = blocks.aliases_for(player).get(other.pk)
    context = {
        "name": blocks.lasting_name(other),
        "shown": alias if alias == username else blocks.lasting_name(other),
        "is_blocked": alias is not None,
        "longest_note": LONGEST_NOTE,
    }
    return render(request, "frontend/safety/report.html", context)


@ensure_csrf_cookie
def blocked(request: HttpRequest) -> HttpResponse:
    if not (player := find_player(request)):
        return redirect_to_login(request.path)
    return render(request, "frontend/safety/blocked.html", {"blocks": blocks.blocks_of(player)})


urlpatterns = [
    path("players/<str:username>/report", report, name="report"),
    path("account/blocked", blocked, name="blocked"),
]
