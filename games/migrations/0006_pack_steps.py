"""Makes room for packed steps, which the workers then fill, and packs lines from now on."""

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models

import games.packed


def pack_short_wins(apps: Apps, schema_editor: object) -> None:
    """They are compared with each other as they are stored."""
    for win in apps.get_model("games", "ShortWin").objects.iterator():
        win.save(update_fields=["moves"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_names_in_any_script"),
        ("games", "0005_choose_par_again"),
    ]

    operations = [
        migrations.CreateModel(
            name="PackedSteps",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="packed",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("data", models.BinaryField()),
                ("has_a_move", models.BooleanField()),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="is_packed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="step",
            name="mark",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="deal",
            name="record",
            field=games.packed.LineField(blank=True),
        ),
        migrations.AlterField(
            model_name="deal",
            name="solution",
            field=games.packed.LineField(blank=True),
        ),
        migrations.AlterField(
            model_name="hintline",
            name="moves",
            field=games.packed.LineField(),
        ),
        migrations.AlterField(
            model_name="shortwin",
            name="moves",
            field=games.packed.LineField(),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False), ("is_packed", False)),
                fields=["ended_at"],
                name="games_to_pack",
            ),
        ),
        migrations.RunPython(pack_short_wins),
    ]
