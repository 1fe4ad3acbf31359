"""Comparing a player's game with another at the same deal, once that deal has no more secrets."""

from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.safety.blocks import aliases_for
from core import terms
from core.refusals import Refusal
from games.advice.decisions import kept_turns
from games.advice.waiting import keep_asking
from games.insight.report import Chance
from games.models import Game, Job, Standing
from games.play import service, step_log
from games.play.replays import check_finished, is_public, open_replay
from games.play.snapshot import is_seed_secret
from games.play.state import GameState
from leaderboards.models import Result
from players import courses


class Comparison(TypedDict):
    """The caller's game beside another at the same deal.

    `parting` is null if no difference between them lasted, and `gap` if neither player was clearly
    ahead for good. `chances` is empty in a variant with no judge.
    """

    other: Annotated[UUID, "The other game, which the caller may replay."]
    name: terms.PlayerName
    parting: courses.Parting | None
    gap: courses.Gap | None
    chances: list[courses.ChancePair]


def find_comparison(player: Player, game_id: UUID, other: UUID | None = None) -> Comparison | None:
    """With the best game of anyone else, unless given another. None while a worker analyses one."""
    own, others = open_pair(player, game_id, other)
    yours, theirs = _course_of(player, own), _course_of(player, others)
    if yours is None or theirs is None:
        return None
    pairs, parting = courses.pair_chances(yours, theirs), courses.find_parting(yours, theirs)
    return {
        "other": others.game.id,
        "name": aliases_for(player).name_of(others.game.player or player),
        "parting": parting,
        "gap": courses.find_gap(pairs, parting["yours"]["version"]) if parting else None,
        "chances": pairs,
    }


def open_pair(player: Player, game_id: UUID, other: UUID | None) -> tuple[GameState, GameState]:
    """The ends of the player's game and of the other, if they may be compared."""
    own = service.open_whole_game(player, game_id)
    check_finished(own)
    if is_seed_secret(own):
        raise Refusal("forbidden", _("Games can be compared once their deal is no longer secret."))
    if (other := other or best_other(own.game)) is None:
        raise Refusal("not_found", _("Nobody else has a ranked game at this deal."))
    theirs = open_replay(player, other)
    if theirs.game.deal_id != own.game.deal_id or other == game_id:
        raise Refusal("invalid", _("Only two different games at one deal can be compared."))
    return own, theirs


def best_other(game: Game) -> UUID | None:
    """The best game at the same deal that is someone else's, and that anyone may replay."""
    if game.deal.is_secret:
        return None
    if game.deal.date:  # by the board's index, since a daily may have very many
        board = Result.objects.filter(daily=game.deal_id, listed=True).exclude(player=game.player)
        first = board.order_by("by_moves", "id").values_list("game", flat=True).first()
        ranked = service.games().filter(pk__in=[first] if first else [])
    else:
        attempts = service.games().filter(deal=game.deal_id, is_attempt=True)
        ranked = _finished(attempts).filter(standing=Standing.RANKED).exclude(player=game.player)
    in_order = ranked.select_related("player__user").order_by("-home", "moves", "elapsed_ms")
    return next((each.id for each in in_order if is_public(each)), None)


def own_game_beside(player: Player, other: UUID) -> UUID | None:
    """The player's game to compare with someone else's: their attempt, or else their first."""
    deal = Game.objects.filter(pk=other).values("deal")
    games = _finished(service.whole_games_of(player)).filter(deal__in=deal)
    return games.order_by("-is_attempt", "started_at").values_list("pk", flat=True).first()


def _finished(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.exclude(status=Game.Status.PLAYING)


def _course_of(caller: Player, end: GameState) -> courses.Course | None:
    """Of an analysis it takes only the chances. Asking for one counts against the caller."""
    chances: list[Chance] = []
    if end.position.variant.no_peek_player:
        job = end.game.jobs.filter(kind=Job.Kind.ANALYSIS).first()
        if job is None or job.status != Job.Status.ANSWERED:
            keep_asking(caller, end, Job.Kind.ANALYSIS, job)
            return None
        chances = job.answer["chances"]
    return courses.Course(kept_turns(step_log.history(end.game)), chances)
