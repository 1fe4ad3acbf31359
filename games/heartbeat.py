"""Whether a hints worker is running, so that nobody waits for one that is not."""

import threading
import time
import uuid
from contextlib import suppress
from datetime import timedelta

from django.db import Error, connection
from django.utils import timezone

from games.models import Heartbeat

EVERY = timedelta(seconds=3)
MISSED_FOR = timedelta(seconds=10)


def is_worker_up() -> bool:
    return Heartbeat.objects.filter(at__gt=timezone.now() - MISSED_FOR).exists()


def start() -> None:
    threading.Thread(target=_beat, args=[uuid.uuid4().hex], daemon=True).start()


def _beat(worker: str) -> None:
    while True:
        with suppress(Error):  # the database is down, and everyone knows
            Heartbeat.objects.update_or_create(worker=worker, defaults={"at": timezone.now()})
        connection.close()
        time.sleep(EVERY.total_seconds())
