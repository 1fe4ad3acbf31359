"""Seeds, and the cards they deal. A seed must deal the same cards for ever."""

import re
import secrets
from hashlib import sha256

from games.rules.cards import PACK, Card

SEED_PATTERN = "[A-Za-z0-9_-]{1,64}"


class BadSeed(ValueError):
    def __init__(self) -> None:
        super().__init__("A seed is 1 to 64 letters, digits, hyphens or underscores.")


def is_seed(text: str) -> bool:
    return re.fullmatch(SEED_PATTERN, text) is not None


def new_seed() -> str:
    return secrets.token_hex(16)


def commitment(seed: str) -> str:
    """What may be published of a secret seed, so that it can be checked later."""
    return sha256(seed.encode("ascii")).hexdigest()


def shuffle(seed: str, packs: int = 2) -> tuple[Card, ...]:
    """The cards in dealing order."""
    if not is_seed(seed):
        raise BadSeed
    cards = PACK * packs
    order = sorted(range(len(cards)), key=lambda i: sha256(f"{seed}:{i}".encode()).digest())
    return tuple(cards[i] for i in order)
