from django.db import migrations


class Migration(migrations.Migration):
    """Fingerprints were of positions. The next migration has them made again, of choices."""

    dependencies = [("leaderboards", "0004_one_rebuild_at_a_time")]

    operations = [migrations.DeleteModel("Fingerprint")]
