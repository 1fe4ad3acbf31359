import pytest
import time_machine
from django.utils import timezone


@pytest.fixture
def clock(visitor):
    """Stands still until it is shifted."""
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        yield traveller
