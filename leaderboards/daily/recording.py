"""From a game at a daily to its result, by way of the fair-play checks."""

import time
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Daily, Deal, Game, HintLine, Standing, Step
from games.play import step_log
from games.play.state import GameState
from games.rules import parse_line
from leaderboards import moderation, scoring
from leaderboards.daily import listing
from leaderboards.fair_play import LEAST_HOME, Suspicion, choices, fingerprints, suspect
from leaderboards.models import Fingerprint, Result, Trace

TRACE_STRIDE = 30  # steps that a game in play makes before it is fingerprinted again
TRACE_SECONDS = 0.5  # at a stretch, since reviews wait for the same worker
TRACES_A_RUN = 100
LATE_CHECKS = timedelta(hours=6)  # how long after the close games are still traced


def record_ending(state: GameState) -> None:
    """Call it in the transaction that ends the game."""
    game = state.game
    if game.deal.kind != Deal.Kind.DAILY or not (game.is_attempt or game.deal.is_secret):
        return
    suspicion = _examine(game) if game.home >= LEAST_HOME else None
    if not (game.is_attempt and game.player_id and listing.lock_player(game.player_id)):
        return

    result = Result(
        game=game,
        daily_id=game.deal_id,
        player_id=game.player_id,
        won=game.status == Game.Status.WON,
        **state.result._asdict(),
        **scoring.sort_keys(game.home, game.moves, game.elapsed_ms),
    )
    if suspicion and not state.assisted:
        result.reason, result.followed = suspicion
        game.standing = Standing.HELD
        game.save(update_fields=["standing"])
    result.save()
    listing.relist_result(result)


@transaction.atomic
def record_hint(hint: HintLine) -> None:
    deal = hint.game.deal
    if deal.kind == Deal.Kind.DAILY and deal.is_secret:
        digests = choices.along(deal.start, parse_line(hint.moves), skip=hint.given_from)
        given = choices.Sighting(hint.game_id, True, hint.given_at)
        fingerprints.note(deal.pk, dict.fromkeys(digests, given))


def trace_games_in_play() -> None:
    """Or else a second account could stop a move short of the end, and its line go unnoticed."""
    stop_at = time.monotonic() + TRACE_SECONDS
    now = timezone.now()
    dailies = Daily.objects.filter(date__lte=now.date(), deadline__gt=now - LATE_CHECKS)
    games = Game.objects.filter(deal__in=dailies, status=Game.Status.PLAYING)
    has_gone_on = Exists(Step.objects.filter(game=OuterRef("pk"), version=OuterRef("due")))
    due = games.annotate(due=Coalesce("trace__version", 0) + TRACE_STRIDE).filter(has_gone_on)
    # Attempts and second goes have an index each. The oldest are likeliest to have been left.
    found = [
        game
        for is_attempt in (False, True)
        for game in due.filter(is_attempt=is_attempt).order_by("started_at")[:TRACES_A_RUN]
    ]
    for game in found:
        with transaction.atomic():
            if Game.objects.select_for_update(no_key=True).filter(pk=game.pk).exists():
                Trace(game=game, version=game.steps.count()).save()
                _examine(game)
        if time.monotonic() > stop_at:
            break


def forget_closed_dailies() -> None:
    done = Daily.objects.filter(deadline__lt=timezone.now() - LATE_CHECKS)
    Fingerprint.objects.filter(daily__in=done).delete()
    Trace.objects.filter(game__deal__in=done).delete()


def _examine(game: Game) -> Suspicion | None:
    """Fingerprints the game, and has a second look at any results that turn out to follow it."""
    history = step_log.history(game)
    if history[-1].result.home < LEAST_HOME:
        return None
    own = choices.sightings_in(history)
    first, overtaken = fingerprints.note(game.deal_id, own)
    if overtaken:
        # After the commit, since it takes locks that come earlier in the order.
        transaction.on_commit(lambda: _reconsider(overtaken), robust=True)
    return suspect(history, choices.closest_source(history, own, first))


def _reconsider(game_ids: list[UUID]) -> None:
    for game_id in game_ids:
        with transaction.atomic():
            # A game that is ending just now has its result by the time that we get the lock.
            Game.objects.select_for_update(no_key=True).filter(pk=game_id).exists()
            result = Result.objects.filter(game=game_id).first()
            suspicion = _examine(result.game) if result else None
        if result and suspicion:
            moderation.hold(result, suspicion)
