"""Keeps every win that could be par, and lets a daily say that it fell in an outage."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_share_out_jobs"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="in_outage",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="ShortWin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.UUIDField(null=True, unique=True)),
                ("is_attempt", models.BooleanField()),
                ("moves", models.TextField()),
                ("length", models.PositiveIntegerField()),
                ("counts", models.BooleanField()),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="short_wins",
                        to="games.deal",
                    ),
                ),
            ],
        ),
    ]
