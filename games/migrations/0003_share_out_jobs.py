"""Gives a job a time to be answered by, and a record of the turns that workers have given it."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import F

PATIENCE = {"hint": timedelta(seconds=30), "review": timedelta(minutes=2)}  # as promised till now


def keep_the_promised_times(apps: Apps, schema_editor: object) -> None:
    for kind, patience in PATIENCE.items():
        jobs = apps.get_model("games", "Job").objects.filter(kind=kind)
        jobs.update(answer_by=F("asked_at") + patience)
        # The release stored a failure as it did an obsolete job. Its player is still owed a reply.
        jobs.filter(status="obsolete").update(status="failed")


class Migration(migrations.Migration):
    dependencies = [("games", "0002_say_each_thing_once")]

    operations = [
        migrations.AddField("job", "answer_by", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("job", "taken_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("job", "turns", models.PositiveIntegerField(default=0)),
        migrations.AlterField(
            "job",
            "status",
            models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("answered", "Answered"),
                    ("late", "Late"),
                    ("obsolete", "Obsolete"),
                    ("failed", "Failed"),
                ],
                default="waiting",
                max_length=8,
            ),
        ),
        migrations.RunPython(keep_the_promised_times, migrations.RunPython.noop),
    ]
