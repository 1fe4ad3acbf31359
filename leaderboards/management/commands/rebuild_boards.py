from typing import Any

from django.core.management.base import BaseCommand

from leaderboards.daily import listing
from leaderboards.models import Result


class Command(BaseCommand):
    help = "Counts every daily board and season again from the stored results."

    def handle(self, *args: Any, **options: Any) -> None:
        listing.rebuild()
        listed = Result.objects.filter(listed=True).count()
        self.stdout.write(f"Rebuilt. {listed:,} of {Result.objects.count():,} results are listed.")
