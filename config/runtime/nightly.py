"""Work that was due while the machine was off is done once, as soon as beat starts.

A worker touches a file when it finishes a task that runs at a set time, and beat starts from those
files' dates. So work that was sent but cut short is made up too. Where beat cannot see the workers'
data directory, it sends each such task at every start, which does no harm.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from celery import signals
from celery.schedules import crontab
from django.conf import settings
from django.utils import timezone

LONG_AGO = timedelta(days=366)


def schedule() -> dict[str, dict[str, Any]]:
    """The settings' schedule, with when each task that has a set time was last done."""
    return {
        name: entry | {"last_run_at": _last_done(entry["task"])} if _is_nightly(entry) else entry
        for name, entry in settings.CELERY_BEAT_SCHEDULE.items()
    }


@signals.task_success.connect
def note_done(sender: Any, **kwargs: Any) -> None:
    entries = settings.CELERY_BEAT_SCHEDULE.values()
    if any(entry["task"] == sender.name and _is_nightly(entry) for entry in entries):
        with suppress(OSError):  # on a full disk, it will only be done again
            _mark(sender.name).parent.mkdir(exist_ok=True)
            _mark(sender.name).touch()


def _last_done(task: str) -> datetime:
    try:
        done = datetime.fromtimestamp(_mark(task).stat().st_mtime, UTC)
    except FileNotFoundError:
        return timezone.now() - LONG_AGO
    return min(done, timezone.now())  # a clock that was once wrong must not put the work off


def _is_nightly(entry: dict[str, Any]) -> bool:
    return isinstance(entry["schedule"], crontab)


def _mark(task: str) -> Path:
    return settings.DATA_DIR / "nightly" / task
