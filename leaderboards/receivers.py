"""What the boards do when something happens to a game or a player."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from games.log import game_ended
from games.models import Game
from games.state import GameState
from leaderboards import listing, scoring
from leaderboards.models import Result


@receiver(game_ended)
def record_result(state: GameState, **kwargs: Any) -> None:
    game = state.game
    if game.mode != Game.Mode.DAILY or not game.is_attempt:
        return
    if game.player_id and listing.lock_player(game.player_id):
        Result.objects.create(
            game=game,
            daily_id=game.deal_id,
            player_id=game.player_id,
            standing="assisted" if state.assisted else "ranked",
            **state.result._asdict(),
            **scoring.sort_keys(game.home, game.moves, game.elapsed_ms),
        )
        listing.relist([game.deal], game.player_id)


@receiver(pre_delete, sender=Player)
def remove_results(instance: Player, **kwargs: Any) -> None:
    listing.remove_player(instance)
