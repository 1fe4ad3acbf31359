import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def scratch_database() -> Iterator[str]:
    """A migrated database that is dropped afterwards, by name."""
    settings = connection.settings_dict
    own_name = settings["NAME"]
    settings["TEST"]["NAME"] = f"{own_name}_{uuid.uuid4().hex}"
    name = connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        yield name
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)
