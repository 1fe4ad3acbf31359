"""Beat makes up the nightly work that it missed."""

import os
import time
from datetime import timedelta

import pytest
from celery.beat import Scheduler
from celery.schedules import crontab
from django.conf import settings as real_settings

from config.celery import app
from config.runtime import nightly
from tests.support.server import wait_for

NIGHTLY = sorted(
    entry["task"]
    for entry in real_settings.CELERY_BEAT_SCHEDULE.values()
    if isinstance(entry["schedule"], crontab)
)
TIDY = "games.tasks.tidy"


def sent_on_starting():
    """What Celery's own scheduler sends at once."""
    sent, scheduler = [], Scheduler(app, lazy=True)
    scheduler.merge_inplace(nightly.schedule())
    scheduler.apply_entry = lambda entry, producer: sent.append(entry)
    scheduler.producer = None
    for _ in range(50):
        scheduler.tick()
    return sorted(entry.task for entry in sent if isinstance(entry.schedule, crontab))


@pytest.mark.django_db
def test_only_what_was_missed_is_sent_and_only_once(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert sent_on_starting() == NIGHTLY

    app.loader.import_default_modules()
    app.tasks[TIDY].apply(throw=True)
    assert sent_on_starting() == [task for task in NIGHTLY if task != TIDY]

    last_week = time.time() - timedelta(days=7).total_seconds()
    os.utime(tmp_path / "nightly" / TIDY, (last_week, last_week))
    assert sent_on_starting() == NIGHTLY


def test_a_real_beat_and_worker_make_it_up(server):
    marks = server.folder / "data" / "nightly"
    wait_for((marks / TIDY).exists, seconds=300)
