"""Parts `closes_at` by its meanings, and gives a game one standing and a job a status."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Case, F, Q, Value, When


def fill(apps: Apps, schema_editor: object) -> None:
    # One update for each table: after a second, PostgreSQL would not alter it in this transaction.
    apps.get_model("games", "Deal").objects.exclude(deadline=None).update(
        secret_until=F("deadline"), is_claimed=Q(kind="race")
    )
    flagged = Q(assisted=True) | Q(under_review=True) | Q(disqualified=True)
    apps.get_model("games", "Game").objects.filter(flagged).update(
        standing=Case(
            When(assisted=True, then=Value("assisted")),
            When(disqualified=True, then=Value("disqualified")),
            default=Value("held"),
        )
    )
    # An empty answer stood for both. Only a review could not be obsolete.
    apps.get_model("games", "Job").objects.filter(answer__isnull=False).update(
        status=Case(
            When(answer={}, kind="review", then=Value("failed")),
            When(answer={}, then=Value("obsolete")),
            default=Value("answered"),
        )
    )


def choices(*values: str) -> list[tuple[str, str]]:
    return [(value, value.title()) for value in values]


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RenameField("deal", "closes_at", "deadline"),
        migrations.AddField("deal", "secret_until", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("deal", "is_claimed", models.BooleanField(default=False)),
        migrations.AddField(
            "game",
            "standing",
            models.CharField(
                choices=choices("ranked", "assisted", "held", "disqualified"),
                default="ranked",
                max_length=12,
            ),
        ),
        migrations.AddField(
            "job",
            "status",
            models.CharField(
                choices=choices("waiting", "answered", "obsolete", "failed"),
                default="waiting",
                max_length=8,
            ),
        ),
        migrations.RunPython(fill),
        migrations.RemoveField("game", "assisted"),
        migrations.RemoveField("game", "under_review"),
        migrations.RemoveField("game", "disqualified"),
        migrations.AddConstraint(
            "deal",
            models.CheckConstraint(
                condition=Q(deadline=None)
                | Q(secret_until__isnull=False, secret_until__gte=F("deadline")),
                name="secret_while_open",
            ),
        ),
        migrations.AddIndex(
            "game", models.Index(fields=["deal"], condition=Q(standing="held"), name="held_games")
        ),
        migrations.RemoveIndex("job", "open_jobs"),
        migrations.AddIndex(
            "job", models.Index(fields=["sent_at"], condition=Q(status="waiting"), name="open_jobs")
        ),
    ]
