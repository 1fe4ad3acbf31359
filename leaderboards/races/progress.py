"""How races stand. Progress is read from the games' steps, so a race adds nothing to a move."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.utils import timezone

from accounts.models import Player
from games.models import Game
from games.play import service, step_log
from games.play.state import GameState, Score
from leaderboards.codes import is_code
from leaderboards.races import presence
from leaderboards.races.lobby import no_such_race
from leaderboards.races.models import Race, Seat

RacerStatus = Literal["waiting"] | Game.Status


class Racer(NamedTuple):
    seat: Seat
    state: GameState | None  # kept only while the game goes on

    @property
    def status(self) -> RacerStatus:
        game = self.state or self.seat.game
        return Game.Status(game.status) if game else "waiting"

    @property
    def score(self) -> Score:
        """The table as it lies or, once the game is over, its result."""
        state, game = self.state, self.seat.game
        if state and state.is_over:
            return state.result
        if state:
            clock = state.latest.elapsed_ms if state.latest else 0
            return Score(state.position.home, state.progress.moves, state.progress.undos, clock)
        return Score(game.home, game.moves, game.undos, game.elapsed_ms) if game else Score()

    def is_connected(self, now: datetime) -> bool:
        """A move is a sign of life too, from an app that has no socket to the race."""
        signs = [self.seat.seen_at]
        if self.state and (step := self.state.latest):
            signs.append(self.state.game.started_at + timedelta(milliseconds=step.elapsed_ms))
        return now - max(signs) < presence.DISCONNECTED_AFTER


class RaceState(NamedTuple):
    race: Race
    racers: list[Racer]  # in the order they joined
    at: datetime

    def seat_of(self, player: Player | None) -> Seat | None:
        return presence.seat_of(player, (seat for seat, _ in self.racers))


def open_race(code: str, caller: Player | None) -> RaceState:
    """The race as it stands, for anyone who has its code. A racer who looks is thereby present."""
    state = read_races([code]).get(code) if is_code(code) else None
    if state is None:
        raise no_such_race()
    if seat := state.seat_of(caller):
        presence.stamp([seat])
    return state


def races_of(player: Player, most: int = 10) -> list[RaceState]:
    """The player's latest races, newest first."""
    codes = list(player.seats.order_by("-pk").values_list("race__code", flat=True)[:most])
    states = read_races(codes)
    return [states[code] for code in codes if code in states]


def read_races(codes: Collection[str], earlier: Iterable[RaceState] = ()) -> dict[str, RaceState]:
    """The races that exist, by code. Given how they stood earlier, it takes two queries in all."""
    now = timezone.now()
    seats = list(
        Seat.objects.filter(race__code__in=codes)
        .select_related("race__deal", "race__following", "player__user", "game")
        .defer("race__deal__solution", "race__deal__record")
    )
    known = {game.game.id: game for race in earlier for _, game in race.racers if game}
    behind, fresh = [], []
    for seat in seats:
        if (game := seat.game) and game.status == Game.Status.PLAYING and seat.race.deal:
            game.deal = seat.race.deal
            if game.id in known and seat.race.status_at(now) != "ended":
                behind.append(known[game.id])
            else:
                fresh.append(service.current(game))  # which expires it, if time is up
    states = {state.game.id: state for state in fresh + step_log.catch_up(behind)}

    by_race = defaultdict(list)
    for seat in seats:
        by_race[seat.race].append(Racer(seat, states.get(seat.game_id) if seat.game_id else None))
    return {
        race.code: RaceState(race, racers, now)
        for race, racers in by_race.items()
        if not presence.is_abandoned(race, [racer.seat for racer in racers])
    }
