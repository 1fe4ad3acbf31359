from typing import Any

from django.core.management.base import BaseCommand, CommandError

from leaderboards import rebuilding
from leaderboards.models import Result


class Command(BaseCommand):
    help = "Counts every daily board and season again from the stored results."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rebuilding.rebuild()
        except rebuilding.Overtaken:
            raise CommandError("Another rebuild has begun, and will finish the work.") from None
        listed = Result.objects.filter(listed=True).count()
        self.stdout.write(f"Rebuilt. {listed:,} of {Result.objects.count():,} results are listed.")
