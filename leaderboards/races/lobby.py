"""Gathering players and starting them. Each change holds the race's row, so they take turns."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from config.common.refusals import Refusal
from config.common.watching import nudge
from games.models import Game
from games.play.starting import claim_race_deal
from games.rules import Variant
from leaderboards.codes import is_code
from leaderboards.races import presence
from leaderboards.races.models import COUNTDOWN, FEWEST_RACERS, MOST_RACERS, TIME_LIMIT, Race, Seat

WATCH = "races"


@transaction.atomic
def create(host: Player, variant: Variant, previous: Race | None = None) -> Race:
    race = Race.objects.create(variant=variant.key, previous=previous)
    race.seats.create(player=host)
    return race


@transaction.atomic
def join(code: str, player: Player) -> None:
    """Joining again changes nothing, even after the start."""
    race, seats = _hold(code)
    if not presence.seat_of(player, seats):
        _check_in_lobby(race)
        if len(seats) >= MOST_RACERS:
            raise Refusal("full", f"This race is full: it has its {MOST_RACERS} players.")
        race.seats.create(player=player)


@transaction.atomic
def leave(code: str, player: Player) -> None:
    race, seats = _hold(code)
    if seat := presence.seat_of(player, seats):
        _check_in_lobby(race)
        seat.delete()


@transaction.atomic
def remove(code: str, host: Player, name: str) -> None:
    """Frees a seat, so that the rest need not wait 20 minutes for someone who has gone."""
    race, seats = _hold(code)
    _check_host(host, seats, "remove a player")
    _check_in_lobby(race)
    for seat in seats:
        if seat.player.name == name:
            seat.delete()


@transaction.atomic
def start(code: str, host: Player) -> None:
    race, seats = _hold(code)
    _check_host(host, seats, "start the race")
    _check_in_lobby(race)
    if len(seats) < FEWEST_RACERS:
        raise Refusal("forbidden", "A race needs a second player. Send someone the link.")
    _begin(race)


@transaction.atomic
def rematch(code: str, player: Player) -> Race:
    """Seats the player in the race that follows this one. It starts once all have come."""
    race, seats = _hold(code)
    if not presence.seat_of(player, seats):
        raise Refusal("forbidden", "Only those who raced can ask for a rematch.")
    if race.status != "ended":
        raise Refusal("forbidden", "That has to wait until the race has ended.")
    if race.rematch and _follow(race.rematch.code, player, seats):
        return race.rematch
    Race.objects.filter(previous=race).update(previous=None)
    return create(player, race.rules, previous=race)


def no_such_race() -> Refusal:
    return Refusal("not_found", "There is no such race. Its link is wrong, or its lobby expired.")


def _follow(code: str, player: Player, rivals: list[Seat]) -> bool:
    """False if the rematch has gone ahead without the player, filled up or been abandoned."""
    try:
        join(code, player)
    except Refusal:
        return False
    race, seats = _hold(code)
    all_have_come = all(presence.seat_of(rival.player, seats) for rival in rivals)
    if all_have_come and race.status == "lobby" and len(seats) >= FEWEST_RACERS:
        with suppress(Refusal):  # no deal is ready, so it is left for the host to start
            _begin(race)
    return race.status != "ended"


def _begin(race: Race) -> None:
    starts_at = timezone.now() + COUNTDOWN
    race.starts_at, race.ends_at = starts_at, starts_at + TIME_LIMIT
    race.deal = claim_race_deal(race.rules, race.ends_at)
    race.save(update_fields=["deal", "starts_at", "ends_at"])
    # Locked, so that a guest who is signing in just now is not dealt a game as the guest.
    for seat in race.seats.select_for_update(no_key=True):
        seat.game = Game.objects.create(
            player_id=seat.player_id,
            deal=race.deal,
            mode=Game.Mode.RACE,
            is_attempt=True,
            started_at=starts_at,
        )
        seat.save(update_fields=["game"])


def _hold(code: str) -> tuple[Race, list[Seat]]:
    """Locks the race for a change, which every process's sockets then hear of."""
    races = Race.objects.select_for_update(no_key=True)
    race = races.filter(code=code).first() if is_code(code) else None
    seats = list(race.seats.select_related("player__user")) if race else []
    if race is None or presence.is_abandoned(race, seats):
        raise no_such_race()
    nudge(WATCH)
    return race, seats


def _check_in_lobby(race: Race) -> None:
    if race.status != "lobby":
        news = "is over" if race.status == "ended" else "has already started"
        raise Refusal("already_started", f"This race {news}.")


def _check_host(player: Player, seats: list[Seat], action: str) -> None:
    if seat := presence.seat_of(player, seats):
        presence.stamp([seat])
    if seat != presence.host_among(seats, timezone.now()):
        raise Refusal("forbidden", f"Only the host can {action}.")
