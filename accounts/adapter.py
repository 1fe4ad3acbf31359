"""Where allauth would crash, a player gets an answer."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from config.common.refusals import Refusal

MAX_EMAIL_LENGTH = 254

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def save_user(self, *args: Any, **kwargs: Any) -> Any:
        try:
            with transaction.atomic():
                return super().save_user(*args, **kwargs)
        except IntegrityError:  # two sign-ups at once, or one double click
            raise Refusal(
                "invalid", "That name has just been taken. Was it you? Sign in."
            ) from None

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("The mail server did not take a message: %s", type(error).__name__)
            # An account works without its confirmation, which can be asked for again.
            if not template_prefix.endswith("_signup"):
                message = "The email could not be sent. Try again later."
                raise Refusal("unavailable", message, retry_after=60) from None

    def clean_email(self, email: str) -> str:
        if len(email) > MAX_EMAIL_LENGTH:
            raise ValidationError("That address is too long.", "invalid")
        return email

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            return False
