"""While PostgreSQL is down, callers are refused at once.

Each would otherwise wait its three seconds for a connection, a few at a time, and the last of a
crowd would hear nothing for minutes.
"""

from typing import TYPE_CHECKING, Any

from django.db.backends.signals import connection_created
from django.dispatch import receiver

if TYPE_CHECKING:
    from psycopg_pool import ConnectionPool

BRIEF_WAIT = 0.02  # seconds


def stop_waiting(pool: "ConnectionPool") -> None:
    """For a pool that has given up connecting."""
    pool.timeout = BRIEF_WAIT
    pool.check()  # which starts it trying again, whether or not anyone calls


@receiver(connection_created)
def wait_again(connection: Any, **kwargs: Any) -> None:
    if pool := getattr(connection, "pool", None):
        pool.timeout = connection.settings_dict["OPTIONS"]["pool"]["timeout"]
