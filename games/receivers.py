"""What becomes of games when something happens to their player or to them."""

from django.utils import timezone

from accounts.models import Player
from accounts.players import Merger, guest_merged, player_deleted
from config.common.events import Stage
from games.models import Deal, Game
from games.play.state import GameState
from games.play.step_log import game_ended
from games.rules import Line, format_line


@guest_merged.at(Stage.GAMES)
def hand_over_games(merger: Merger) -> None:
    guest, player = merger
    # If both were in one race, the account's own attempt is the one that counts.
    attempted = player.games.filter(is_attempt=True).values("deal")
    guest.games.filter(is_attempt=True, deal__in=attempted).update(is_attempt=False)
    guest.games.update(player=player)


@player_deleted.at(Stage.GAMES)
def delete_games(player: Player) -> None:
    """Games at a deal that is still secret stay, with no name, for the fair-play checks."""
    player.games.exclude(deal__secret_until__gt=timezone.now()).delete()


@game_ended.at(Stage.PAR)
def keep_a_shorter_line(state: GameState) -> None:
    """Par is the shortest line known, so a player who beats the solver sets it."""
    if state.status != Game.Status.WON:
        return
    line, deals = state.progress.line(), Deal.objects.filter(pk=state.game.deal_id)
    # All the winners of a daily come here, so the deal is locked only for a line that beats it.
    if _beats(line, deals.get()) and _beats(line, deals.select_for_update(no_key=True).get()):
        deals.update(record=format_line(line))


def _beats(line: Line, deal: Deal) -> bool:
    return not deal.best_line or len(line) < len(deal.best_line)
