"""A player's life: from guest to account, and to its end."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models.signals import pre_save
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from accounts.models import Player, Session, User, today
from accounts.sessions import PLAYER_KEY

GUEST_IDLE_LIMIT = timedelta(days=60)

# Sent with `guest` and `player`, in the transaction that then deletes the guest.
guest_merged = Signal()


@transaction.atomic
def create_guest(session: SessionBase) -> Player:
    guest = Player.objects.create()
    session[PLAYER_KEY] = guest.pk
    session.save()
    return guest


def delete_player(player: Player) -> None:
    """Higher apps hear of it by Django's `pre_delete`, as they do of a deletion in the admin."""
    (player.user or player).delete()


def purge_idle_guests() -> None:
    for guest in Player.objects.filter(user=None, seen_on__lt=today() - GUEST_IDLE_LIMIT):
        guest.delete()


@receiver(user_logged_in)
@transaction.atomic
def seat_player(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Gives a session its account's player, who keeps whatever it played as a guest."""
    guests = Player.objects.select_for_update().filter(user=None)  # a double click takes turns
    guest = guests.filter(pk=request.session.get(PLAYER_KEY, 0)).first()
    player = Player.objects.filter(user=user).first()
    if player is None:
        player, guest = guest or Player(), None
        player.user = user
        player.save()
    request.session[PLAYER_KEY] = player.pk
    request.session.save()  # now, or deleting the guest would take this session with it
    if guest:
        guest_merged.send(Player, guest=guest, player=player)
        guest.delete()


@receiver(pre_save, sender=User)
def end_sessions(instance: User, **kwargs: Any) -> None:
    """A new password or a ban ends every session. The one that changed a password is renewed."""
    same_password = User.objects.filter(pk=instance.pk, password=instance.password)
    if instance.pk and not (instance.is_active and same_password.exists()):
        Session.objects.filter(player__user=instance).delete()
