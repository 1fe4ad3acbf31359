"""A daily says for itself whether it fell on a day the service was down."""

from django.apps.registry import Apps
from django.db import migrations


def mark_dailies(apps: Apps, schema_editor: object) -> None:
    days = apps.get_model("leaderboards", "Outage").objects.values("date")
    apps.get_model("games", "Deal").objects.filter(date__in=days).update(in_outage=True)


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboards", "0002_store_wins"),
        ("games", "0004_keep_short_wins_and_outages"),
    ]

    operations = [migrations.RunPython(mark_dailies)]
