"""How races stand. Progress is read from the games' steps, so a race adds nothing to a move."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import Game, Step, lines_of_deal
from games.play import service, step_log
from games.play.state import GameState, Score
from leaderboards.races import presence
from leaderboards.races.models import Race, RaceStatus, Seat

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

    @property
    def ended_at(self) -> datetime | None:
        game = self.state.game if self.state else self.seat.game
        return game.ended_at if game else None

    @property
    def connected_at(self) -> datetime:
        """A move is a sign of life too, from an app that has no socket to the race."""
        signs = [self.seat.seen_at]
        if self.state and (step := self.state.latest) and step.type != Step.Type.EXPIRE:
            signs.append(self.state.game.started_at + timedelta(milliseconds=step.elapsed_ms))
        return max(signs)

    def is_connected(self, now: datetime) -> bool:
        return now - self.connected_at < presence.DISCONNECTED_AFTER


class RaceState(NamedTuple):
    race: Race
    racers: list[Racer]  # in the order they joined
    at: datetime
    # The last of its group to have started, and the group's lobby. Either may be this race.
    # They tell who is seated, and not the scores.
    latest: "RaceState | None" = None
    lobby: "RaceState | None" = None

    @property
    def status(self) -> RaceStatus:
        return self.race.status_at(self.at)

    def seat_of(self, player: Player | None) -> Seat | None:
        return presence.seat_of(player, (seat for seat, _ in self.racers))


def races_of(player: Player, most: int = 10) -> list[RaceState]:
    """The player's latest races, newest first."""
    codes = list(player.seats.order_by("-pk").values_list("race__code", flat=True)[:most])
    states = read_races(codes)
    return [states[code] for code in codes if code in states]


def read_races(codes: Collection[str], earlier: Iterable[RaceState] = ()) -> dict[str, RaceState]:
    """The races that exist, by code. Given how they stood earlier, it takes two queries in all."""
    now = timezone.now()
    seats = list(_seats_around(codes))
    known = {game.game.id: game for race in earlier for _, game in race.racers if game}
    behind, fresh = [], []
    for seat in (each for each in seats if each.race.code in codes):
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
    found = [
        RaceState(race, racers, now)
        for race, racers in sorted(by_race.items(), key=lambda each: each[0].pk)
        if not presence.is_abandoned(race, [racer.seat for racer in racers])
    ]
    latest = {each.race.group: each for each in found if each.status != "lobby"}
    lobbies = {each.race.group: each for each in found if each.status == "lobby"}
    return {
        race.code: RaceState(race, racers, now, latest.get(race.group), lobbies.get(race.group))
        for race, racers, *_ in found
        if race.code in codes
    }


def _seats_around(codes: Collection[str]) -> QuerySet[Seat]:
    """The seats of these races, and of the latest race and the lobby of each one's group."""
    groups = Race.objects.filter(code__in=codes).values("group")
    later = Race.objects.filter(group=OuterRef("group"), pk__gt=OuterRef("pk"))
    is_superseded = Exists(later.exclude(starts_at=None))
    races = Race.objects.filter(Q(code__in=codes) | ~is_superseded, group__in=groups)
    return (
        Seat.objects.filter(race__in=races)
        .select_related("race__deal", "player__user", "game")
        .defer(*lines_of_deal("race__deal__"))
    )
