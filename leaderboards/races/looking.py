"""Looking at a race, which shows who is there and does whatever has fallen due.

So a race needs no worker: whenever anyone is waiting for something to happen, they are looking.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from config.common import uptime
from leaderboards.codes import is_code
from leaderboards.races import absence, dealing, duels, presence, settling
from leaderboards.races.lobby import no_such_race
from leaderboards.races.progress import RaceState, read_races

STALLED_AFTER = timedelta(seconds=15)  # between two looks that should be a second apart


def open_race(code: str, caller: Player | None) -> RaceState:
    """The race as it stands, for anyone who has its code."""
    states = _look([(code, caller)], []) if is_code(code) else {}
    if code not in states:
        raise no_such_race()
    return states[code]


def glance_at(codes: Collection[str]) -> list[RaceState]:
    """Those that exist, in the same order. It is no sign that anyone is there."""
    states = _settled(read_races(codes))
    return [states[code] for code in codes if code in states]


def look_again(watchers: Sequence[tuple[RaceState, Player | None]]) -> dict[str, RaceState]:
    """The races that sockets are watching, by code, given what each saw last."""
    earlier = list({state.race.code: state for state, _ in watchers}.values())
    if all(timezone.now() - state.at > STALLED_AFTER for state in earlier):
        uptime.note_an_outage()
    return _look([(state.race.code, player) for state, player in watchers], earlier)


def _look(
    callers: list[tuple[str, Player | None]], earlier: list[RaceState]
) -> dict[str, RaceState]:
    states = _settled(read_races({code for code, _ in callers}, earlier))
    # First, so that a player who has just come back is not found absent by their own look.
    seats = (states[code].seat_of(player) for code, player in callers if code in states)
    presence.stamp(seat for seat in seats if seat)
    changed = [
        code
        for code, state in states.items()
        if absence.end_if_due(state) or duels.free_silent_seats(state)
    ]
    for code, wait in dealing.start_due(states.values()).items():
        if wait is None:
            changed.append(code)
        else:
            states[code] = states[code]._replace(wait_seconds=wait)
    return _settled(_read_again(states, changed))


def _settled(states: dict[str, RaceState]) -> dict[str, RaceState]:
    return _read_again(states, [code for code in states if settling.settle_if_due(states[code])])


def _read_again(states: dict[str, RaceState], codes: list[str]) -> dict[str, RaceState]:
    if not codes:
        return states
    return {code: states[code] for code in states.keys() - codes} | read_races(codes)
