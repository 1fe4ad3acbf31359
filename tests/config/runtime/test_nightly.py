"""Beat makes up the nightly work that it missed."""

import os
import time
from datetime import timedelta

import httpx
import pytest
from celery.beat import Scheduler
from celery.schedules import crontab
from django.conf import settings as real_settings

from config.celery import app
from config.runtime import nightly
from tests.config.runtime.test_faults import under_play
from tests.support.api import ok
from tests.support.server import Installation, wait_for

NIGHTLY = sorted(
    entry["task"]
    for entry in real_settings.CELERY_BEAT_SCHEDULE.values()
    if isinstance(entry["schedule"], crontab)
)
TIDY = "games.tasks.tidy"
LAST_WEEK = time.time() - timedelta(days=7).total_seconds()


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

    os.utime(tmp_path / "nightly" / TIDY, (LAST_WEEK, LAST_WEEK))
    assert sent_on_starting() == NIGHTLY


def test_beat_and_then_the_proofs_worker_are_killed_under_play(tmp_path):
    def health():
        return ok(httpx.get(f"{site.url}/healthz", timeout=30, verify=False))

    tidied = tmp_path / "data" / "nightly" / TIDY
    with Installation(tmp_path, LONGWOOD_POOL_SIZE="0") as site:
        site.run("migrate")
        site.start("worker", "hints")
        proofs, beat = site.start("worker", "proofs"), site.start("beat")
        site.listen("web")
        wait_for(tidied.exists, seconds=300)
        wait_for(lambda: set(health().values()) == {"ok"})

        with under_play(site) as see_them_move:
            beat.kill()
            see_them_move()
            os.utime(tidied, (LAST_WEEK, LAST_WEEK))
            site.start("beat")
        wait_for(lambda: tidied.stat().st_mtime > LAST_WEEK + 1, seconds=300)

        with under_play(site):
            proofs.kill()
        wait_for(lambda: [part for part, says in health().items() if says != "ok"] == ["proofs"])
        assert "Traceback" not in site.log
