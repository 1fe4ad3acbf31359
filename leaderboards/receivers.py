"""What the boards do when something happens to a game or a player."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player, User
from games.models import HintLine
from games.play.state import GameState
from games.play.step_log import game_ended
from leaderboards.daily import listing, recording


@receiver(game_ended)
def record_ending(state: GameState, **kwargs: Any) -> None:
    recording.record_ending(state)


@receiver(post_save, sender=HintLine)
def record_hint(instance: HintLine, **kwargs: Any) -> None:
    recording.record_hint(instance)


@receiver(post_save, sender=User)
def follow_the_account(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """A ban, its lifting and a new name all show on the boards at once."""
    if update_fields is None or update_fields & {"is_active", "username"}:
        for player in Player.objects.filter(user=instance):
            listing.relist_player(player)


@receiver(pre_delete, sender=Player)
def remove_results(instance: Player, **kwargs: Any) -> None:
    """This app is installed before `games`, so this runs before the player's games are deleted."""
    listing.remove_player(instance)
