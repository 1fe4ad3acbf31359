from celery import shared_task

from leaderboards import recording


@shared_task
def trace_games() -> None:
    recording.trace_games_in_play()


@shared_task
def forget_fingerprints() -> None:
    recording.forget_closed_dailies()
