from celery import shared_task

from leaderboards.daily import recording


@shared_task(name="leaderboards.tasks.trace_games")
def trace_games() -> None:
    recording.trace_games_in_play()


@shared_task(name="leaderboards.tasks.forget_fingerprints")
def forget_fingerprints() -> None:
    recording.forget_closed_dailies()
