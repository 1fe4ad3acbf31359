"""A player's public record, and the calendar of dailies."""

from calendar import Calendar
from collections.abc import Collection
from datetime import date
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from accounts import finding, names
from accounts.callers import find_player
from accounts.models import Player
from core.clock import today
from frontend.turnover import turns_over
from frontend.views import championship, drills, ratings
from games.rules import VARIANTS, Variant, daily_variants
from leaderboards import seasons
from players import accuracy, archive, badges, records

FULL_DOT = 30  # decisions. A game with fewer has a fainter dot.


@turns_over
def profile(request: HttpRequest, username: str) -> HttpResponse:
    if username.startswith(f"{names.ALIAS} "):  # a link from a board
        return redirect("report", username)
    player, caller = finding.find_account(username), find_player(request)
    record = records.record_of(player)
    month = seasons.find_month(request.GET.get("month", "month"))
    entries = _entries(month, player)
    context = _stepper(month) | ratings.races_context(player, request.GET.get("variant"), caller)
    context |= {
        "record": record,
        "username": player.name,
        "titles": championship.dated(record["titles"]),
        "badges": [(each, date.fromisoformat(f"{each['month']}-01")) for each in record["badges"]],
        "ratings": ratings.named(record["ratings"]),
        "accuracy": _accuracy_chart(record["accuracies"]),
        "is_own": player == caller,
        "is_blocked": caller and caller.blocks.filter(blocked=player).exists(),
        "by_variant": [
            (VARIANTS[each["variant"]], each) for each in filter(_is_played, record["variants"])
        ],
        "weeks": [
            [
                (day, [(each, entries.get((day, key))) for key, each in daily_variants().items()])
                for day in week
            ]
            for week in _weeks(month)
        ],
    }
    if player == caller:  # nobody else is shown a player's mistakes
        context |= drills.drills_context(player)
    return render(request, "frontend/boards/profile.html", context)


@turns_over
def calendar(request: HttpRequest, variant: Variant) -> HttpResponse:
    player = find_player(request)
    month = seasons.find_month(request.GET.get("month", "month"))
    entries = _entries(month, player)
    attempts = _attempts(month, variant, player) if player else {}
    days = {
        day: {**entry, "attempt": attempts.get(day)}
        for (day, key), entry in entries.items()
        if key == variant.key
    }
    context = _stepper(month) | {
        "variant": variant,
        "solved": badges.month_solved(player, month),
        "missed": _latest_missed(entries.values(), variant),
        "has_void": any(each["void"] for each in days.values()),
        "weeks": [[(day, days.get(day)) for day in week] for week in _weeks(month)],
    }
    return render(request, "frontend/boards/archive.html", context)


def _is_played(record: records.VariantRecord) -> bool:
    has_games = record["games"]["played"] or record["streaks"]["played"]["best"]
    has_games = has_games or record["offline"]["played"]
    return bool(has_games) or record["bests"]["most_home"] is not None


def _latest_missed(entries: Collection[archive.CalendarEntry], variant: Variant) -> date | None:
    """A closed day of this game to catch up on, and if possible one that would add to a badge."""
    solved = {each["date"] for each in entries if each["solved"]}
    own = (each for each in entries if each["variant"] == variant.key)
    missed = (each["date"] for each in own if each["closed"] and not each["solved"])
    return max(missed, key=lambda day: (day not in solved, day), default=None)


def _accuracy_chart(games: list[accuracy.GameAccuracy]) -> dict[str, object] | None:
    """Each game's place on the chart, and a line through the mean of the latest few at each."""
    if not games:
        return None
    windows = [accuracy.latest(games[:end]) for end in range(1, len(games) + 1)]
    means = list(map(accuracy.mean, windows))
    places = [(index + 0.5) / len(games) for index in range(len(games))]
    return {
        "games": [
            {
                **game,
                "name": VARIANTS[game["variant"]].name,
                "x": f"{x:.4f}",
                "strength": f"{0.2 + 0.8 * min(accuracy.weight(game) / FULL_DOT, 1):.2f}",
            }
            for game, x in zip(games, places, strict=True)
        ],
        "line": " ".join(f"{x:.4f},{100 - y:.1f}" for x, y in zip(places, means, strict=True)),
        "lately": means[-1],
        "latest": len(windows[-1]),
    }


def _entries(
    month: seasons.Season, player: Player | None
) -> dict[tuple[date, str], archive.CalendarEntry]:
    return {(each["date"], each["variant"]): each for each in archive.calendar_of(month, player)}


def _attempts(month: seasons.Season, variant: Variant, player: Player) -> dict[date | None, UUID]:
    """The ids of the player's attempts, by day."""
    attempts = player.games.filter(
        is_attempt=True, deal__variant=variant.key, deal__date__range=(month.first, month.last)
    )
    return dict(attempts.values_list("deal__date", "pk"))


def _weeks(month: seasons.Season) -> list[list[date]]:
    assert month.first
    return Calendar().monthdatescalendar(month.first.year, month.first.month)


def _stepper(month: seasons.Season) -> dict[str, object]:
    earlier, later = seasons.neighbours(month)
    return {"month": month, "today": today(), "earlier": earlier, "later": later}


urlpatterns = [
    path("players/<str:username>", profile, name="profile"),
    path("<daily_variant:variant>/archive", calendar, name="archive"),
]
