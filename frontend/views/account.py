"""A player's own pages. Signing up, in and out, passwords and email are django-allauth's."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player

FILTERS = {"": "Games", "playing": "In play", "won": "Won", "puzzles": "Puzzles"}


@ensure_csrf_cookie
def account(request: HttpRequest) -> HttpResponse:
    if player := find_player(request):
        return render(request, "frontend/account.html", {"player": player})
    return redirect_to_login(request.path)


def deleted(request: HttpRequest) -> HttpResponse:
    if not find_player(request):
        messages.success(request, "Your account has been deleted. Thank you for playing.")
    return redirect("home")


def my_games(request: HttpRequest) -> HttpResponse:
    status = request.GET.get("status", "")
    context = {
        "player": find_player(request),
        "filters": FILTERS,
        "status": status if status in FILTERS else "",
    }
    return render(request, "frontend/my_games.html", context)


urlpatterns = [
    path("account", account, name="account"),
    path("account/deleted", deleted, name="account-deleted"),
    path("games", my_games, name="my-games"),
]
