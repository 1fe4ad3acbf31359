"""A player's drills: the list, the way to the next, and the table for one."""

from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from accounts.models import Player
from core.refusals import Refusal
from drills import finding
from drills.snapshot import drill_list
from drills.tries import COMES_BACK_AFTER
from frontend.views.play import table_context
from games.insight.kinds import Kind


def drills_context(player: Player | None) -> dict[str, object]:
    listed = finding.list_drills(player)
    return {"drills": drill_list(listed), "mistakes": len(listed)}


def drills(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = drills_context(player) | {"player": player, "days": COMES_BACK_AFTER.days}
    return render(request, "frontend/drills/list.html", context)


def next_drill(request: HttpRequest) -> HttpResponse:
    kind = _kind_asked(request)
    listed = finding.list_drills(find_player(request), kind=kind)
    if found := next((each for each in listed if each.is_ready), None):
        return redirect(reverse("drill", args=[found.id]) + _query(kind))
    return redirect("drills")


@ensure_csrf_cookie
def drill(request: HttpRequest, drill_id: UUID) -> HttpResponse:
    """As on the play page, the script asks the API for the cards."""
    player = find_player(request)
    try:
        found = finding.find_drill(player, drill_id)
    except Refusal as refusal:
        return render(request, "frontend/drills/gone.html", status=refusal.status)
    context = table_context(found.game.deal.rules) | {
        "drill": found,
        "onward": reverse("next-drill") + _query(_kind_asked(request)),
        "page": {"drill": drill_id},
    }
    return render(request, "frontend/drills/drill.html", context)


def _kind_asked(request: HttpRequest) -> str:
    kind = request.GET.get("kind", "")
    return kind if kind in Kind.values else ""


def _query(kind: str) -> str:
    return f"?{urlencode({'kind': kind})}" if kind else ""


urlpatterns = [
    path("drills", drills, name="drills"),
    path("drills/next", next_drill, name="next-drill"),
    path("drills/<uuid:drill_id>", drill, name="drill"),
]
