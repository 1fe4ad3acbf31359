"""What PostgreSQL has to remember for us, since a pooler such as PgBouncer would not pass it on."""

from typing import Any

from django.db import connections
from django.db.models.signals import post_migrate
from django.dispatch import receiver


@receiver(post_migrate)
def keep_jit_off(app_config: Any, using: str, **kwargs: Any) -> None:
    """Makes it our user's default in our database. A pooler drops a connection's own options."""
    connection = connections[using]
    if app_config.label == "games" and connection.vendor == "postgresql":  # once, not for each app
        with connection.cursor() as cursor:
            cursor.execute("SELECT quote_ident(current_database())")
            (database,) = cursor.fetchone()
            cursor.execute(f"ALTER ROLE SESSION_USER IN DATABASE {database} SET jit = off")
