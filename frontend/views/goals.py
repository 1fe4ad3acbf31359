"""Puzzles and lessons. As on the play page, the script asks the API for the cards."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from accounts.models import Player
from core.clock import today
from core.refusals import Refusal
from frontend.views.play import table_context
from frontend.views.puzzle_chooser import chooser_context, filter_in, query_of
from games import lessons
from games.models import Game
from games.play.service import games_of
from games.play.variant_view import variant_view
from games.puzzles import choosing
from games.puzzles.filters import ANY
from games.puzzles.models import FirstTry, Puzzle
from games.puzzles.open_tries import oldest_waiting
from games.rules import Variant, card_name
from games.rules.goals import Goal

View = Callable[[HttpRequest], HttpResponse]


def _waits_for_a_puzzle(view: View) -> View:
    @wraps(view)
    def patient(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except Refusal as refusal:
            if refusal.code != "not_ready":
                raise
            context = {"message": refusal.message, "is_coming": settings.PUZZLES > 0}
            return render(request, "frontend/goals/waiting.html", context, status=refusal.status)

    return patient


@_waits_for_a_puzzle
def daily_puzzle(request: HttpRequest) -> HttpResponse:
    return _puzzle(request, choosing.find_daily_puzzle())


@_waits_for_a_puzzle
def next_puzzle(request: HttpRequest) -> HttpResponse:
    """One that was left open comes first, so that a hard one is not simply passed over."""
    player, wanted = find_player(request), ANY
    try:
        wanted = filter_in(request)
        left = oldest_waiting(player, wanted=wanted) if player else None
        found = left.game.deal_id if left else choosing.find_next_puzzle(player, wanted=wanted).pk
    except Refusal as refusal:
        if refusal.code not in ("invalid", "not_found"):
            raise
        context = {"message": refusal.message, "chooser": chooser_context(wanted)}
        return render(request, "frontend/goals/no_fit.html", context, status=refusal.status)
    return redirect(reverse("puzzle", args=[found]) + query_of(wanted))


@_waits_for_a_puzzle
def small_puzzle(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    left = oldest_waiting(player, only_small=True) if player else None
    found = left.game.deal_id if left else choosing.find_next_puzzle(player, small=True).pk
    return redirect("puzzle", found)


def puzzle(request: HttpRequest, number: int) -> HttpResponse:
    try:
        found = choosing.find_puzzle(number)
    except Refusal as refusal:
        context = {"message": refusal.message}
        return render(request, "frontend/goals/gone.html", context, status=refusal.status)
    return _puzzle(request, found)


@ensure_csrf_cookie
def lesson(request: HttpRequest, variant: Variant) -> HttpResponse:
    player = find_player(request)
    steps = {str(at): step for at, step in enumerate(lessons.steps_of(variant), 1)}
    if (asked := request.GET.get("step", "1")) not in steps:
        return redirect("lesson", variant)
    number, step = int(asked), steps[asked]
    attempts = games_of(player).filter(is_attempt=True) if player else Game.objects.none()
    attempt = attempts.filter(deal__variant=variant.key, status=Game.Status.PLAYING).first()
    context = _goal_context(player, variant, "lesson", lessons.goal_of(step)) | {
        "lesson": step,
        "subtitle": f"{variant.name} lesson · {number} of {len(steps)}",
        "next_step": number + 1 if number < len(steps) else 0,
        "attempt": attempt,
        "way_out": reverse("game", args=[attempt.id])
        if attempt
        else reverse("play", args=[variant]),
        "page": {"variant": variant.key, "step": number},
    }
    return render(request, "frontend/goals/lesson.html", context)


@ensure_csrf_cookie
def _puzzle(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    player, variant, goal = find_player(request), puzzle.deal.rules, puzzle.deal.goal
    assert goal
    game, day = choosing.latest_game(player, puzzle), puzzle.date
    tries = player.first_tries.all() if player else FirstTry.objects.none()
    kind = f"Daily puzzle, {day.day} {day:%b}" if day else f"Puzzle rated {puzzle.value:.0f}"
    if puzzle.is_small:
        kind = _("A small puzzle")
    try:
        wanted = filter_in(request)
    except Refusal:
        wanted = ANY  # the link still leads to its puzzle
    page = {
        "puzzle": puzzle.pk,
        "query": query_of(wanted),
        "game": game.id if game else None,
        "is_rated": not tries.filter(puzzle=puzzle).exclude(outcome=FirstTry.Outcome.OPEN).exists(),
        "is_newcomer": not tries.exists(),
        "is_small": puzzle.is_small,
    }
    context = _goal_context(player, variant, "puzzle", goal) | {
        "puzzle": puzzle,
        "is_todays": day == today(),
        "subtitle": f"{kind} · {variant.name}",
        "chooser": chooser_context(wanted),
        "page": page,
    }
    return render(request, "frontend/goals/puzzle.html", context)


def _goal_context(
    player: Player | None, variant: Variant, mode: str, goal: Goal
) -> dict[str, object]:
    return table_context(variant) | {
        "table_variant": {**variant_view(variant), "goal_mode": mode},
        "goal": goal,
        "goal_name": card_name(goal.card),
    }


urlpatterns = [
    path("puzzles", next_puzzle, name="next-puzzle"),
    path("puzzles/daily", daily_puzzle, name="daily-puzzle"),
    path("puzzles/small", small_puzzle, name="small-puzzle"),
    path("puzzles/<int:number>", puzzle, name="puzzle"),
    path("<variant:variant>/lesson", lesson, name="lesson"),
]
