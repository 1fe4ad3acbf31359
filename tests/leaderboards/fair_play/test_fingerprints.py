"""The first sightings, for as many positions as a batch of long games can bring."""

import sqlite3
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from leaderboards.fair_play import fingerprints
from leaderboards.fair_play.choices import Sighting
from leaderboards.models import Fingerprint
from tests.support.deals import make_daily


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the limit is SQLite's")
def test_more_positions_than_a_statement_may_name(db):
    daily, now, digests = make_daily(), timezone.now(), range(1200)
    late, early = Sighting(uuid4(), False, now), Sighting(uuid4(), False, now - timedelta(hours=1))
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    try:
        fingerprints.note(daily.pk, dict.fromkeys(digests, late))
        noted = fingerprints.note(daily.pk, dict.fromkeys(digests, early))
    finally:
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)
    assert noted == (dict.fromkeys(digests, late), [late.game_id])
    assert Fingerprint.objects.filter(game_id=early.game_id).count() == len(digests)
