"""The unguessable codes in the links to races and leagues."""

import secrets

# Letters and digits only, so that no chat program clips a link, and none that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 20  # 99 bits


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def is_code(text: str) -> bool:
    """Checked before a query, since PostgreSQL will not even compare some characters."""
    return len(text) == LENGTH and set(text) <= set(_ALPHABET)
