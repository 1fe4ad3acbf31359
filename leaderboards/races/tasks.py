from celery import shared_task

from config.common.batches import delete_in_batches
from leaderboards.races.presence import abandoned_lobbies


@shared_task(name="leaderboards.races.tasks.clear_lobbies")
def clear_lobbies() -> None:
    """Only tidies: an abandoned lobby is `not_found` whether or not this has run."""
    delete_in_batches(abandoned_lobbies(), size=20)  # each seat's going takes a few queries
