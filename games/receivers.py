"""What becomes of games when something happens to their player or to them."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from accounts.players import guest_merged
from games.models import Deal, Game
from games.play.state import GameState
from games.play.step_log import game_ended
from games.rules import Line, format_line


@receiver(guest_merged)
def hand_over_games(guest: Player, player: Player, **kwargs: Any) -> None:
    # If both were in one race, the account's own attempt is the one that counts.
    attempted = player.games.filter(is_attempt=True).values("deal")
    guest.games.filter(is_attempt=True, deal__in=attempted).update(is_attempt=False)
    guest.games.update(player=player)


@receiver(pre_delete, sender=Player)
def delete_games(instance: Player, **kwargs: Any) -> None:
    """Games at a deal that is still open stay, with no name, for the fair-play checks."""
    instance.games.exclude(deal__closes_at__gt=timezone.now()).delete()


@receiver(game_ended)
def keep_a_shorter_line(state: GameState, **kwargs: Any) -> None:
    """Par is the shortest line known, so a player who beats the solver sets it."""
    if state.status != Game.Status.WON:
        return
    line, deals = state.progress.line(), Deal.objects.filter(pk=state.game.deal_id)
    # All the winners of a daily come here, so the deal is locked only for a line that beats it.
    if _beats(line, deals.get()) and _beats(line, deals.select_for_update(no_key=True).get()):
        deals.update(record=format_line(line))


def _beats(line: Line, deal: Deal) -> bool:
    return not deal.best_line or len(line) < len(deal.best_line)
