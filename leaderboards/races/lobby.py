"""Gathering players and starting them. Each change holds the race's row, so they take turns."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from config.common.refusals import Refusal
from config.common.watching import nudge
from games.models import Game
from games.play.starting import claim_race_deal
from games.rules import Variant
from leaderboards.codes import code_for_request, is_code
from leaderboards.races import presence
from leaderboards.races.models import COUNTDOWN, FEWEST_RACERS, MOST_RACERS, TIME_LIMIT, Race, Seat

WATCH = "races"


@transaction.atomic
def create(host: Player, variant: Variant, key: str | None = None) -> Race:
    code = code_for_request(host.pk, key, variant.key)
    presence.abandoned_lobbies().filter(code=code).delete()
    race, is_new = Race.objects.get_or_create(code=code, group=code, variant=variant.key)
    if is_new:
        race.seats.create(player=host)
    return race


def open_next(last: Race, host: Player) -> None:
    """Opens the lobby that follows a group's last race."""
    Race.objects.create(variant=last.variant, group=last.group).seats.create(player=host)
    nudge(WATCH)


@transaction.atomic
def join(code: str, player: Player) -> None:
    """Joining again changes nothing, even after the start."""
    race, seats = hold(code)
    if not presence.seat_of(player, seats):
        _check_in_lobby(race)
        if len(seats) >= MOST_RACERS:
            raise Refusal("full", f"This race is full: it has its {MOST_RACERS} players.")
        race.seats.create(player=player)
        if player.pk in race.removed:
            race.removed.remove(player.pk)
            race.save(update_fields=["removed"])


@transaction.atomic
def leave(code: str, player: Player) -> None:
    race, seats = hold(code)
    if seat := presence.seat_of(player, seats):
        _check_in_lobby(race)
        seat.delete()


@transaction.atomic
def remove(code: str, host: Player, name: str) -> None:
    """Frees a seat. Its player is told, and may join again."""
    race, seats = hold(code)
    _check_host(host, seats, "remove a player")
    _check_in_lobby(race)
    for seat in seats:
        if seat.player.name == name:
            race.removed.append(seat.player_id)
            race.save(update_fields=["removed"])
            seat.delete()


@transaction.atomic
def start(code: str, host: Player) -> None:
    race, seats = hold(code)
    _check_host(host, seats, "start the race")
    _check_in_lobby(race)
    if len(seats) < FEWEST_RACERS:
        raise Refusal("forbidden", "A race needs a second player. Send someone the link.")
    if Race.objects.filter(group=race.group, ends_at__gt=timezone.now()).exists():
        raise Refusal("forbidden", "That has to wait until the race that is on has ended.")
    begin(race)


def no_such_race() -> Refusal:
    return Refusal("not_found", "There is no such race. Its link is wrong, or its lobby expired.")


def begin(race: Race) -> None:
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


def hold(code: str) -> tuple[Race, list[Seat]]:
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
