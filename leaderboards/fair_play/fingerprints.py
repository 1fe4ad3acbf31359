"""The first sighting of each position of a daily.

Only the first is kept, so a check looks up one row for each of a game's own choices however large
the field is. It also shares a popular opening out among many, which only helps an honest player.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from leaderboards.fair_play.choices import LEAST_SHARED, Sighting
from leaderboards.models import Fingerprint

_READ_AT_ONCE = 900  # SQLite limits how many values a statement may name


class Noted(NamedTuple):
    first: dict[int, Sighting]  # for each position, leaving aside the sightings just noted
    overtaken: list[UUID]  # games that had seemed to be the first along much of this line


def note(daily_id: int, sightings: Mapping[int, Sighting]) -> Noted:
    """Stores the sightings that are the first of their positions. Call it in a transaction."""
    # Rows go in by rising digest, so two games never wait for each other. And they go in before
    # anything is read, so that of two games that end at once, one waits and then sees the other.
    rows = [
        Fingerprint(daily_id=daily_id, digest=digest, **sighting._asdict())
        for digest, sighting in sorted(sightings.items())
    ]
    Fingerprint.objects.bulk_create(rows, ignore_conflicts=True)
    stored = Fingerprint.objects.filter(daily=daily_id).order_by("digest")
    first = _read(stored, rows)

    # Another game may be overtaking the same rows, so they are read again under a lock.
    contested = [row for row in rows if row.reached_at < first[row.digest].reached_at]
    first |= _read(stored.select_for_update(), contested)
    earlier = [row for row in contested if row.reached_at < first[row.digest].reached_at]
    Fingerprint.objects.bulk_create(
        earlier,
        update_conflicts=True,
        unique_fields=["daily", "digest"],
        update_fields=Sighting._fields,
    )
    lost = Counter(first[row.digest].game_id for row in earlier)
    return Noted(first, [game_id for game_id, count in lost.items() if count >= LEAST_SHARED])


def _read(stored: QuerySet[Fingerprint], like: Sequence[Fingerprint]) -> dict[int, Sighting]:
    """What is stored for the positions of these rows."""
    found = {}
    for start in range(0, len(like), _READ_AT_ONCE):
        some = stored.filter(digest__in=[row.digest for row in like[start : start + _READ_AT_ONCE]])
        for digest, *rest in some.values_list("digest", *Sighting._fields):
            found[digest] = Sighting(*rest)
    return found
