"""What a player may be called."""

import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NICKNAME = 20


def clean_nickname(typed: str) -> str:
    """What a guest asks to be called. Empty for no name."""
    nickname = " ".join(unicodedata.normalize("NFKC", typed).split())
    if len(nickname) > LONGEST_NICKNAME:
        raise ValidationError(f"Use at most {LONGEST_NICKNAME} characters.")
    if not all(unicodedata.category(c)[0] in "LMN" or c in " _.-" for c in nickname):
        raise ValidationError("Use letters, digits, spaces and . - or _.")
    return nickname
