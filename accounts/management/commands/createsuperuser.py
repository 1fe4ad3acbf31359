from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError

from accounts import usernames


class Command(createsuperuser.Command):
    """Django's, with the rules for names that signing up has."""

    def _validate_username(self, username: str, *others: object) -> str | None:
        try:
            usernames.available(username, for_staff=True)
        except ValidationError as error:
            return error.messages[0]
        return None
