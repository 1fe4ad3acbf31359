"""A result says whether it is a win, and leaves its standing to its game."""

from django.apps.registry import Apps
from django.db import migrations, models


def mark_wins(apps: Apps, schema_editor: object) -> None:
    apps.get_model("leaderboards", "Result").objects.filter(home=104).update(won=True)


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0001_initial"), ("games", "0002_say_each_thing_once")]

    operations = [
        migrations.RemoveIndex("result", "held_results"),
        migrations.RemoveField("result", "standing"),
        migrations.AddField(
            "result", "won", models.BooleanField(default=False), preserve_default=False
        ),
        migrations.RunPython(mark_wins),
    ]
