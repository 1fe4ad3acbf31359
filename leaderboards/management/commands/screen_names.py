from typing import Any

from django.core.management.base import BaseCommand

from accounts.models import Player
from accounts.safety.models import Report
from accounts.safety.screening import Screen
from config.common.words import counted
from leaderboards.leagues.membership import roll_of
from leaderboards.leagues.models import League


class Command(BaseCommand):
    help = "Reports to staff the names in use that would be refused today. It renames nobody."

    def handle(self, *args: Any, **options: Any) -> None:
        screen, made = Screen(), 0
        players = Player.objects.exclude(user=None, nickname="").exclude(user__is_active=False)
        for player in players.select_related("user").iterator():
            name = player.user.username if player.user else player.nickname
            if why := screen.objection(name, is_staff=bool(player.user and player.user.is_staff)):
                made += _report(player, Report.Reason.NAME, why)
        for league in League.objects.iterator():
            why = screen.objection(league.name, is_league=True)
            if why and (owner := roll_of(league).first()):
                made += _report(owner.player, Report.Reason.OTHER, f"League “{league.name}”: {why}")
        self.stdout.write(f"Made {counted(made, 'new report')}.")


def _report(player: Player, reason: str, why: str) -> bool:
    """Not again, even if staff dismissed the last."""
    note = why.removesuffix(" Choose another.")
    report = {"player": player, "name": player.name, "reason": reason, "note": note}
    return not Report.objects.filter(**report).exists() and bool(Report.objects.create(**report))
