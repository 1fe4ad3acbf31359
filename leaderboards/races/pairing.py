"""Finding an opponent. The queue is the lobbies that hold one player, who is still there."""

from collections.abc import Mapping

from django.db.models import Count, Max
from django.utils import timezone

from accounts.limits import Allowance
from accounts.models import Player
from accounts.safety import blocks
from games.glicko import Rating
from games.rules import Variant
from leaderboards.races import dealing, duels, lobby, presence
from leaderboards.races.models import Race, Seat
from leaderboards.ratings import ledger, rules

# Every race that starts uses up a proved deal.
NEW_RACES = Allowance("new races", 20, seconds=600)


def pair(player: Player, variant: Variant, minutes: int) -> str:
    """The code of the player's race: the one they are in already, or else a new one."""
    terms = {"variant": variant.key, "minutes": minutes, "rated": not player.is_guest}
    if code := _found_already(player, terms):  # without waiting for a turn
        return code
    with duels.taking_turns():
        if code := _found_already(player, terms):
            return code
        duels.cancel_searches(player)
        NEW_RACES.spend(player.pk)
        if race := _nearest(player, variant, minutes):
            lobby.seat(race, player)
            dealing.start_unless_short(race)
            return race.code
        return duels.open_lobby(player, {**terms, "kind": Race.Kind.PAIRED}).code


def _found_already(player: Player, terms: Mapping[str, object]) -> str | None:
    """The search is looked for first, or one that became a race meanwhile would be missed."""
    the_same = {f"race__{name}": value for name, value in terms.items()}
    seat = duels.searches_of(player).filter(**the_same).select_related("race", "player").first()
    if seat and not presence.is_abandoned(seat.race, [seat]):
        return seat.race.code
    return duels.under_way(player).values_list("code", flat=True).first()


def _nearest(player: Player, variant: Variant, minutes: int) -> Race | None:
    """Locked, so that its player does not leave just now. Of equals, it is the oldest."""
    own = ledger.rating_of(player, variant, minutes) or rules.NEWCOMER
    lobbies = Race.objects.filter(
        kind=Race.Kind.PAIRED,
        starts_at=None,
        variant=variant.key,
        minutes=minutes,
        rated=not player.is_guest,
    )
    alone = lobbies.alias(taken=Count("seats"), seen_at=Max("seats__seen_at")).filter(
        taken=1, seen_at__gt=timezone.now() - presence.DISCONNECTED_AFTER
    )
    waiting = Seat.objects.filter(race__in=alone.values("pk")).order_by("race")
    apart = blocks.kept_apart_from(player)
    rivals = {seat.race_id: _rating_at(seat) for seat in waiting if seat.player_id not in apart}
    gaps = {
        pk: abs(each.value - own.value) for pk, each in rivals.items() if rules.may_pair(own, each)
    }
    for race_id in sorted(gaps, key=gaps.__getitem__):
        if race := lobbies.select_for_update(no_key=True).filter(pk=race_id).first():
            return race
    return None


def _rating_at(seat: Seat) -> Rating:
    """As much of it as pairing needs. Guests are all alike."""
    if seat.rating is None:
        return rules.NEWCOMER
    return Rating(seat.rating) if seat.is_provisional else Rating(seat.rating, deviation=0)
