import pytest
import time_machine
from django.utils import timezone

from accounts import limits
from config.settings import AUTH_RATE_LIMITS


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock


@pytest.fixture
def throttled(settings, clock):
    settings.THROTTLE, settings.ACCOUNT_RATE_LIMITS = True, AUTH_RATE_LIMITS
    limits._bucket_of.cache_clear()
    return clock
