"""From a game at a daily to its result, by way of the fair-play checks."""

import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce
from django.utils import timezone

from config.common.batches import delete_in_batches
from games.models import Daily, Deal, Game, HintLine, Standing, Step
from games.play import step_log
from games.play.state import GameState, Score
from games.rules import parse_line
from leaderboards import moderation, scoring
from leaderboards.daily import listing
from leaderboards.fair_play import LEAST_HOME, Suspicion, choices, fingerprints, suspect
from leaderboards.models import Fingerprint, Result, Trace

TRACE_STRIDE = 30  # steps that a game in play makes before it is fingerprinted again
TRACE_SECONDS = 0.5  # at a stretch, since reviews wait for the same worker
TRACES_A_RUN = 100
LATE_CHECKS = timedelta(hours=6)  # how long after the close games are still traced


def record_endings(states: Sequence[GameState]) -> None:
    """Call it in the transaction that ends the games."""
    games = [state.game for state in states if state.game.deal.kind == Deal.Kind.DAILY]
    games = [game for game in games if game.is_attempt or game.deal.is_secret]
    suspicions = _examine([game for game in games if game.home >= LEAST_HOME])
    if not (attempts := [game for game in games if game.is_attempt]):
        return
    players = listing.lock_players([game.player_id for game in attempts if game.player_id])
    Result.objects.bulk_create(
        _result(game, suspicions.get(game.id)) for game in attempts if game.player_id in players
    )
    listing.relist(Daily.objects.filter(pk__in={game.deal_id for game in attempts}), players)


def _result(game: Game, suspicion: Suspicion | None) -> Result:
    """Holds the game, if there is reason to."""
    result = Result(
        game=game,
        daily_id=game.deal_id,
        player_id=game.player_id,
        won=game.status == Game.Status.WON,
        **{name: getattr(game, name) for name in Score._fields},
        **scoring.sort_keys(game.home, game.moves, game.elapsed_ms),
    )
    if suspicion and not game.assisted:
        result.reason, result.followed = suspicion
        game.standing = Standing.HELD
        game.save(update_fields=["standing"])
    return result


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
                _examine([game])
        if time.monotonic() > stop_at:
            break


def forget_closed_dailies() -> None:
    done = Daily.objects.filter(deadline__lt=timezone.now() - LATE_CHECKS)
    for daily in done.filter(Exists(Fingerprint.objects.filter(daily=OuterRef("pk")))):
        delete_in_batches(Fingerprint.objects.filter(daily=daily.pk), by="digest", size=5000)
    delete_in_batches(Trace.objects.filter(game__deal__in=done))


def _examine(games: Sequence[Game]) -> dict[UUID, Suspicion | None]:
    """Fingerprints the games, and has a second look at any results that turn out to follow them."""
    by_daily = defaultdict(list)
    for history in step_log.histories(games):
        if history[-1].result.home >= LEAST_HOME:
            by_daily[history[0].game.deal_id].append((history, choices.sightings_in(history)))

    suspicions = {}
    for daily_id, examined in sorted(by_daily.items()):
        earliest = choices.earliest(own for _, own in examined)
        first, overtaken = fingerprints.note(daily_id, earliest)
        if overtaken:
            _reconsider_after_commit(overtaken)
        first = choices.earliest([first, earliest])
        for history, own in examined:
            source = choices.closest_source(history, own, first)
            suspicions[history[0].game.id] = suspect(history, source)
    return suspicions


def _reconsider_after_commit(game_ids: list[UUID]) -> None:
    """Not before, since it takes locks that come earlier in the order."""
    transaction.on_commit(lambda: _reconsider(game_ids), robust=True)


def _reconsider(game_ids: list[UUID]) -> None:
    for game_id in game_ids:
        with transaction.atomic():
            # A game that is ending just now has its result by the time that we get the lock.
            Game.objects.select_for_update(no_key=True).filter(pk=game_id).exists()
            result = Result.objects.filter(game=game_id).first()
            suspicion = _examine([result.game]).get(game_id) if result else None
        if result and suspicion:
            moderation.hold(result, suspicion)
