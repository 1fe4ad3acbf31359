"""Deal files and moves files, as people type and save them. `docs/commands.md` has the formats."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from games.rules import PACK, Card

MAX_BYTES = 10_000_000

# Quotes and brackets part words too, for the sake of spreadsheets and of lists pasted from JSON.
_WORD = re.compile(r"""[^\s,;"'“”‘’\[\]]+""")
# Byte order marks, spaces of no width, direction marks, and what makes a suit sign an emoji.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤‐–—−×", "CDHSCDHS----x", _INVISIBLE)
_CARDS = {card: card for card in PACK} | {f"10{card[1]}": card for card in PACK if card[0] == "T"}
_ONE_TOO_MANY = {1: "second", 2: "third"}  # by how many packs there are


class BadFile(Exception):
    """The message says where and why, for the person who wrote the file."""


def read_words(path: Path) -> Iterator[tuple[int, str]]:
    """Each word outside comments, with the number of its line."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise BadFile(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB.")
    if b"\0" in content:
        raise BadFile(f"{path} is not UTF-8 text. Save it as plain text in UTF-8, not UTF-16.")
    for number, line in enumerate(content.splitlines(), 1):
        text = unicodedata.normalize("NFKC", line.decode(errors="replace"))
        if "\ufffd" in (text := text.partition("#")[0]):
            raise BadFile(f"{path}, line {number}: this is not UTF-8 text. Save the file as UTF-8.")
        for word in _WORD.finditer(text.translate(_PLAIN)):
            yield number, word[0]


def read_deals(path: Path, packs: int = 2) -> list[tuple[Card, ...]]:
    """Every deal of the file, each as its cards in dealing order."""
    whole = PACK * packs
    deals: list[tuple[Card, ...]] = []
    cards: list[Card] = []
    lines: list[int] = []  # of every card so far
    for line, word in read_words(path):
        if (card := _CARDS.get(word.upper())) is None:
            raise BadFile(
                f"{path}, line {line}: {word[:20]!r} is not a card. A card is a rank and then a "
                "suit, as in 7H, TD or 10♠, and a comment starts with #."
            )
        lines.append(line)
        if cards.count(card) == packs:
            raise BadFile(
                f"{path}, line {line}: card {len(cards) + 1} of deal {len(deals) + 1} is a "
                f"{_ONE_TOO_MANY[packs]} {card}. {_shortfall(cards, lines, len(deals), whole)}"
            )
        cards.append(card)
        if len(cards) == len(whole):
            deals.append(tuple(cards))
            cards.clear()
    if cards:
        raise BadFile(
            f"{path}, line {lines[-1]}: the file ends with {len(cards)} of the {len(whole)} cards "
            f"of deal {len(deals) + 1}. {_shortfall(cards, lines, len(deals), whole)}"
        )
    if not deals:
        raise BadFile(f"{path} holds no cards.")
    return deals


def _shortfall(
    cards: list[Card], lines: list[int], deals_before: int, whole: tuple[Card, ...]
) -> str:
    """Where a broken deal began and what it lacks: the slip is often well before it shows."""
    first = deals_before * len(whole)
    start = lines[first]
    if first and lines[first - 1] == start:
        account = (
            f"That deal starts part-way through line {start}, which has {lines.count(start)} cards"
        )
    else:
        account = f"That deal starts on line {start}"
    missing = list((Counter(whole) - Counter(cards)).elements())
    return f"{account}, and lacks {' '.join(missing)}." if len(missing) <= 8 else f"{account}."
