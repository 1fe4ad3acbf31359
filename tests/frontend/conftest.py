import pytest

from tests.support.api import PASSWORD


@pytest.fixture
def signed_in(client, member):
    """A browser with `member` signed in."""
    client.post("/accounts/login/", {"login": member.username, "password": PASSWORD})
    return client
