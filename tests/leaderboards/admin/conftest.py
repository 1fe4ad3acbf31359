import pytest

from tests.support.staff import signed_in


@pytest.fixture
def staff(clock, visitor):
    return signed_in(is_staff=True, is_superuser=True)
