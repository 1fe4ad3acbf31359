from celery import shared_task

from leaderboards.races.presence import abandoned_lobbies


@shared_task(name="leaderboards.races.tasks.clear_lobbies")
def clear_lobbies() -> None:
    """Only tidies: an abandoned lobby is `not_found` whether or not this has run."""
    abandoned_lobbies().delete()
