"""The table and the replay. The play page holds no cards: its script asks the API for a game."""

from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.callers import find_player
from accounts.models import Player
from core.clock import today
from core.refusals import Refusal
from frontend.views.rules import figures_of
from games import first_deals, modes
from games.deals import dailies
from games.models import Deal, Game
from games.play.replays import find_replay, replay_page
from games.play.service import games_of, whole_games_of
from games.play.step_log import no_such_game
from games.play.variant_view import variant_view
from games.rules import BadSeed, Variant, is_seed
from players import comparing
from players.api.comparing import OtherGame
from races.models import Seat
from tournaments.models import Round


def table_context(variant: Variant) -> dict[str, object]:
    """What the template frontend/table/table.html needs."""
    return figures_of(variant) | {"variant": variant, "table_variant": variant_view(variant)}


def play(request: HttpRequest, variant: Variant) -> HttpResponse:
    return _table(request, variant)


def daily(request: HttpRequest, variant: Variant) -> HttpResponse:
    wish, day = {"mode": "daily"}, today()
    if text := request.GET.get("date"):
        day = dailies.parse_day(text)
        wish["date"] = day.isoformat()
    player = find_player(request)
    # While the daily is open, its address stands for the player's attempt.
    attempts = player.games.filter(is_attempt=True) if player else Game.objects.none()
    open_attempt = attempts.filter(
        deal__variant=variant.key, deal__date=day, deal__deadline__gt=timezone.now()
    )
    return _table(request, variant, wish, open_attempt.values_list("pk", flat=True).first())


def again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Another try at a game's deal, or the one that is under way."""
    player = find_player(request)
    game = whole_games_of(player).filter(pk=game_id).first() if player else None
    if player is None or game is None:
        raise no_such_game()
    playing = games_of(player).filter(deal=game.deal_id, status=Game.Status.PLAYING)
    if under_way := playing.order_by("started_at").last():
        return redirect("game", under_way.id)
    return _table(request, game.deal.rules, {"mode": "again", "game": str(game_id)})


def numbered(request: HttpRequest, variant: Variant, seed: str) -> HttpResponse:
    if not is_seed(seed):
        raise Refusal("not_found", str(BadSeed()))
    return _table(request, variant, wish={"mode": "numbered", "seed": seed})


def resume(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = find_player(request)
    game = games_of(player).filter(pk=game_id).first() if player else None
    if game is None:
        raise no_such_game()
    if game.mode_rules is modes.PUZZLE:
        return redirect("puzzle", game.deal_id)
    if game.mode_rules is modes.LESSON:
        return redirect("lesson", game.deal.rules)
    if seat := Seat.objects.filter(game=game).select_related("race").first():
        return redirect("race", seat.race.code)
    if found := Round.objects.filter(game=game, entry__player=player).first():
        return _round(request, player, found)
    return _table(request, game.deal.rules, game_id=game_id)


@ensure_csrf_cookie
def _round(request: HttpRequest, player: Player | None, found: Round) -> HttpResponse:
    tournament = found.entry.tournament
    if found.home is not None:
        return redirect("tournament", tournament.code)
    page = {"game": found.game_id, "code": tournament.code}
    context = table_context(tournament.rules) | {"round": found, "page": page}
    return render(request, "frontend/tournaments/round.html", context)


@ensure_csrf_cookie
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = find_player(request)
    context = replay_page(find_replay(player, game_id))
    # Only a whole game has an analysis.
    own = whole_games_of(player).filter(pk=game_id).first() if player else None
    if own:
        context |= {"is_own": True, "has_rival": comparing.best_other(own) is not None}
    elif player:
        context["own_game"] = comparing.own_game_beside(player, game_id)
    return render(request, "frontend/replay.html", context)


def compare(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player, form = find_player(request), OtherGame(data=request.GET)
    if player is None or not form.is_valid():
        raise no_such_game()
    _, theirs = comparing.open_pair(player, game_id, form.validated_data["other"])
    other = find_replay(player, theirs.game.id)
    context = replay_page(find_replay(player, game_id)) | {"other": other}
    return render(request, "frontend/replay.html", context)


@ensure_csrf_cookie
def _table(
    request: HttpRequest,
    variant: Variant,
    wish: dict[str, str] | None = None,
    game_id: UUID | None = None,
) -> HttpResponse:
    player = find_player(request)
    now = timezone.now()
    is_familiar = (variant, wish and wish.get("seed")) == first_deals.FAMILIAR  # so they have said
    context = table_context(variant) | {
        # Winnable starts switched on, unless that would keep a newcomer waiting.
        "has_proved_deals": Deal.objects.filter(kind=Deal.Kind.POOL, variant=variant.key).exists(),
        "offers_lesson": not (is_familiar or _knows(player, variant)),
        "page": {
            "wish": wish,
            "game": game_id,
            "has_player": player is not None,
            "signed_in": player is not None and not player.is_guest,
            "today": now.date(),
            "ms_to_midnight": (dailies.next_opening(now) - now) // timedelta(milliseconds=1),
        },
    }
    return render(request, "frontend/play.html", context)


def _knows(player: Player | None, variant: Variant) -> bool:
    """Whether they have finished a game of it, or a step of its lesson."""
    games = player.games.filter(deal__variant=variant.key) if player else Game.objects.none()
    return games.filter(ended_at__isnull=False).exclude(mode=modes.PUZZLE.key).exists()


urlpatterns = [
    path("<variant:variant>", play, name="play"),
    path("<daily_variant:variant>/daily", daily, name="daily"),
    path("<variant:variant>/deal/<str:seed>", numbered, name="numbered"),
    path("games/<uuid:game_id>", resume, name="game"),
    path("games/<uuid:game_id>/again", again, name="again"),
    path("games/<uuid:game_id>/replay", replay, name="replay"),
    path("games/<uuid:game_id>/compare", compare, name="compare"),
]
