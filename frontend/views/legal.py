"""The privacy and terms pages: ours, with their figures taken from the code, or the operator's."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from accounts import sessions
from accounts.players import GUEST_IDLE_LIMIT
from accounts.safety import reports


def page(request: HttpRequest, name: str) -> HttpResponse:
    context = {
        "own": settings.OWN_PAGES[name],
        "guest_days": GUEST_IDLE_LIMIT.days,
        "session_days": sessions.LIFETIME.days,
        "report_days": reports.KEPT_FOR.days,
    }
    return render(request, f"frontend/legal/{name}.html", context)


urlpatterns = [path(name, page, {"name": name}, name=name) for name in ("privacy", "terms")]
