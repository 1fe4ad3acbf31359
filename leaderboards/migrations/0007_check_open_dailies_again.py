from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F
from django.utils import timezone


def check_again(apps: Apps, schema_editor: object) -> None:
    """So that the games of a daily that is still open go on counting as sources."""
    apps.get_model("leaderboards", "Trace").objects.all().delete()
    due = apps.get_model("leaderboards", "DueCheck")
    games = apps.get_model("games", "Game").objects.filter(
        deal__kind="daily", deal__deadline__gt=timezone.now(), ended_at__isnull=False, home__gte=20
    )
    behind = games.values_list("pk", 104 - F("home"))
    due.objects.bulk_create(
        due(game_id=game, by_moves=cards << 54, by_time=cards << 54) for game, cards in behind
    )


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0006_check_on_a_worker")]

    operations = [migrations.RunPython(check_again, migrations.RunPython.noop)]
