"""Deal files and moves files. `docs/commands.md` has the formats."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from games.management.textfiles import BadFile, Note, Vocabulary, read_lines
from games.rules import PACK, BadNotation, Card, Variant, lay_out, parse_move

LAYOUTS = ("dealt", "piles")

_CARDS = {card: card for card in PACK} | {f"10{card[1]}": card for card in PACK if card[0] == "T"}
_ONE_TOO_MANY = {1: "second", 2: "third"}  # by how many packs there are
_STOCK_LABELS = ("STOCK:", "TALON:")
_LABELS = (*_STOCK_LABELS, ":")  # which other solvers put at the start of a line


def _is_move(word: str) -> bool:
    try:
        parse_move(word.lower())
    except BadNotation:
        return False
    return True


_OF_CARDS = Vocabulary(
    "card",
    lambda word: word.upper() in _CARDS or word.upper() in _LABELS,
    # Half a card, a wrong rank or suit, the suit first, or cards run together.
    re.compile(r"\w|\d\d?\D?|\w[CDHS]|[ATJQKCDHS]\w0?|(\W*(10|[2-9ATJQK])[CDHS])+\W*", re.I),
    "A card is a rank and then a suit, as in 7H, TD or 10♠.",
)
_OF_MOVES = Vocabulary(
    "move",
    _is_move,
    # One letter, a draw spelled otherwise, or anything made of places.
    re.compile(r"\w|\W*\d*(d+|draw)\W*x?\d*|\d\d?\W+\d\d?|w\W.?|.{0,4}[tf]\d.{0,6}", re.I),
    "Moves look like d, t3-t7, w-f2, t3-t7x4.",
)


class _Written(NamedTuple):
    """A deal as the file has it."""

    cards: list[Card]
    lines: list[int]  # of each card
    labels: dict[int, str]  # by line


def read_moves(path: Path, note: Note) -> Iterator[tuple[int, str]]:
    """Each word that should be a move, with the number of its line."""
    return ((line, word) for line, words in read_lines(path, _OF_MOVES, note) for word in words)


def read_deals(
    path: Path, variant: Variant, layout: str | None, note: Note
) -> list[tuple[Card, ...]]:
    """Every deal of the file, each as its cards in dealing order."""
    deals, is_doubtful = [], False
    for written in _written_deals(path, variant, note):
        if layout == "piles":
            deals.append(_from_piles(written, variant, path))
            continue
        for line, label in written.labels.items():
            raise BadFile(
                f"{path}, line {line}: {label!r} is not a card. "
                "If the file has a pile to a line, add --layout piles."
            )
        deals.append(tuple(written.cards))
        is_doubtful = is_doubtful or (layout is None and _could_be_piles(written, variant, path))
    if not deals:
        raise BadFile(f"{path} holds no cards.")
    if is_doubtful:
        note(
            f"{path} looks as if it has a pile to a line, but dealing order was assumed: a row at "
            "a time, across the piles. Add --layout piles to read piles, or --layout dealt if "
            "dealing order is right."
        )
    return deals


def _written_deals(path: Path, variant: Variant, note: Note) -> Iterator[_Written]:
    whole, count = variant.cards, 0
    cards: list[Card] = []
    lines: list[int] = []  # of every card so far
    labels: dict[int, str] = {}
    for line, words in read_lines(path, _OF_CARDS, note):
        if words[0].upper() in _LABELS:
            labels[line] = words.pop(0)
        for word in words:
            if (card := _CARDS.get(word.upper())) is None:
                raise BadFile(
                    f"{path}, line {line}: {word[:20]!r} is not a card. {_OF_CARDS.advice} "
                    "A comment starts with #."
                )
            lines.append(line)
            if cards.count(card) == variant.packs:
                raise BadFile(
                    f"{path}, line {line}: card {len(cards) + 1} of deal {count + 1} is a "
                    f"{_ONE_TOO_MANY[variant.packs]} {card}. "
                    f"{_shortfall(cards, lines, count, whole)}"
                )
            cards.append(card)
            if len(cards) == len(whole):
                yield _Written(cards, lines[-len(whole) :], labels)
                cards, labels, count = [], {}, count + 1
    if cards:
        raise BadFile(
            f"{path}, line {lines[-1]}: the file ends with {len(cards)} of the {len(whole)} cards "
            f"of deal {count + 1}. {_shortfall(cards, lines, count, whole)}"
        )


def _from_piles(written: _Written, variant: Variant, path: Path) -> tuple[Card, ...]:
    """Puts in dealing order a deal that has a line for each pile, before or after its stock."""
    cards, lines, labels = written
    heights = [down + variant.up for down in variant.hidden]
    stock_lines = [line for line, label in labels.items() if label.upper() in _STOCK_LABELS]
    if stock_lines:
        is_stock_first = stock_lines[0] <= lines[0]
    else:  # a first line that is only a card or two out is a mistyped pile
        is_stock_first = lines.count(lines[0]) >= heights[0] + max(heights)
    if is_stock_first:
        cut = variant.stock
        if lines[cut - 1] == lines[cut]:
            raise BadFile(
                f"{path}, line {lines[cut]}: the stock's {cut} cards end part-way through this "
                f"line. {variant.name} has {variant.piles} piles, each on a line of its own."
            )
        cards, lines = cards[cut:] + cards[:cut], lines[cut:] + lines[:cut]
    for pile, (height, (line, run)) in enumerate(zip(heights, groupby(lines), strict=False), 1):
        if line in stock_lines:
            raise BadFile(f"{path}, line {line}: the stock stands where pile {pile} should be.")
        if (found := len(list(run))) != height:
            raise BadFile(
                f"{path}, line {line}: pile {pile} has {found} cards, and in {variant.name} it "
                f"is dealt {height}."
            )
    # Dealing the numbers 0, 1, 2… shows which card of the pack goes to each place.
    table = lay_out(variant, [str(index) for index in range(len(cards))])
    order = [*(index for down, up in table.piles for index in down + up), *table.stock]
    return tuple(card for _, card in sorted(zip(map(int, order), cards, strict=True)))


def _could_be_piles(written: _Written, variant: Variant, path: Path) -> bool:
    try:
        _from_piles(written, variant, path)
    except BadFile:
        return False
    return True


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
