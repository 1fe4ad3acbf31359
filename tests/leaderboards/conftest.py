import pytest
import time_machine

from tests.leaderboards.support import march
from tests.support.deals import make_daily


@pytest.fixture
def clock():
    """Noon on Wednesday 10 March 2027."""
    with time_machine.travel(march(10), tick=False) as traveller:
        yield traveller


@pytest.fixture
def daily(clock, db):
    return make_daily()
