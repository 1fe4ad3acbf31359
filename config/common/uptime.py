"""Since when this process has been able to hear from players. Silence before then means nothing."""

from datetime import datetime

from django.utils import timezone

_since = timezone.now()


def since() -> datetime:
    global _since
    _since = min(_since, timezone.now())  # the clock may have been put back
    return _since


def note_an_outage() -> None:
    global _since
    _since = timezone.now()
