"""The first sightings, for as many positions as a batch of long games can bring."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from leaderboards.fair_play import fingerprints
from leaderboards.fair_play.choices import Sighting
from leaderboards.models import Fingerprint
from tests.support.deals import make_daily


def test_more_positions_than_a_statement_may_name(few_variables):
    daily, now, digests = make_daily(), timezone.now(), range(1200)
    late, early = Sighting(uuid4(), False, now), Sighting(uuid4(), False, now - timedelta(hours=1))
    fingerprints.note(daily.pk, dict.fromkeys(digests, late))
    noted = fingerprints.note(daily.pk, dict.fromkeys(digests, early))
    assert noted == (dict.fromkeys(digests, late), [late.game_id])
    assert Fingerprint.objects.filter(game_id=early.game_id).count() == len(digests)
