import pytest

from tests.support.api import Api


@pytest.fixture
def other(visitor):
    return Api().sign_up()
