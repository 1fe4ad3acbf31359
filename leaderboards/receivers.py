"""What the boards do when something happens to a game, a player or a day."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Player, User
from accounts.players import player_deleted
from config.common.events import Stage
from games.deals import par
from games.deals.dailies import daily_made
from games.models import HintLine
from games.play.state import GameState
from games.play.step_log import game_ended
from leaderboards import moderation
from leaderboards.daily import listing, recording
from leaderboards.models import Outage


@game_ended.at(Stage.RESULTS)
def record_ending(state: GameState) -> None:
    recording.record_ending(state)


@receiver(post_save, sender=HintLine)
def record_hint(instance: HintLine, **kwargs: Any) -> None:
    recording.record_hint(instance)


@receiver(post_save, sender=User)
def follow_the_account(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """A ban, its lifting and a new name all show on the boards at once."""
    if update_fields is None or update_fields & {"is_active", "username"}:
        for player in Player.objects.filter(user=instance):
            with transaction.atomic():
                listing.relist_player(player)
                par.follow_ban(player, is_banned=not instance.is_active)


@player_deleted.at(Stage.RESULTS)
def remove_results(player: Player) -> None:
    listing.remove_player(player)


@receiver([post_save, post_delete], sender=Outage)
def follow_the_outage(instance: Outage, **kwargs: Any) -> None:
    moderation.follow_outage(instance.date)


@daily_made.at(Stage.RESULTS)
def mark_if_in_an_outage(day: date) -> None:
    moderation.follow_outage(day)
