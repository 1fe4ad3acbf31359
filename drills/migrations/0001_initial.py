import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0018_uploads"),
    ]

    operations = [
        migrations.CreateModel(
            name="Drill",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("version", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("auto_home", models.CharField(max_length=6)),
                ("mistake", models.JSONField()),
                ("due_on", models.DateField(blank=True, null=True)),
                ("misses", models.PositiveIntegerField(default=0)),
                ("moves", models.TextField(blank=True)),
                ("tried_at", models.DateTimeField(blank=True, null=True)),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("waiting", "Waiting"),
                            ("passed", "Passed"),
                            ("missed", "Missed"),
                        ],
                        max_length=7,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drills",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("verdict", "waiting")),
                        fields=["tried_at"],
                        name="tries_to_judge",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "version"), name="one_drill_a_mistake")
                ],
            },
        ),
    ]
