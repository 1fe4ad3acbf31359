"""The words of a file of cards or moves, as people type and save them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

MAX_BYTES = 10_000_000
LONGEST_TITLE = 150  # characters. A whole deal on one line, however it is mistyped, has more.

# Quotes and brackets part words too, for the sake of spreadsheets and of lists pasted from JSON.
_WORD = re.compile(r"""[^\s,;|"'“”‘’\[\]<>]+""")
# Byte order marks, spaces of no width, direction marks, and what makes a suit sign an emoji.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤‐–—−×", "CDHSCDHS----x", _INVISIBLE)

Note = Callable[[str], object]  # tells the person what was assumed


class BadFile(Exception):
    """The message says where and why, for the person who wrote the file."""


class Vocabulary(NamedTuple):
    """What a file is made of."""

    noun: str
    knows: Callable[[str], bool]
    slips: re.Pattern[str]  # what one looks like when it is mistyped
    advice: str


def read_lines(path: Path, vocabulary: Vocabulary, note: Note) -> Iterator[tuple[int, list[str]]]:
    """The number and the words of each line that has any, below the titles and header rows."""
    lines = _lines(path)
    for number, words in lines:
        where = f"{path}, line {number}"
        if not _is_heading(words, vocabulary, where):
            yield number, words
            break
        note(f"{where}: skipped {' '.join(words)[:40]!r}, which holds no {vocabulary.noun}.")
    yield from lines


def _is_heading(words: list[str], vocabulary: Vocabulary, where: str) -> bool:
    """Refuses a line that could be either a heading or the first of the cards or moves."""
    noun, knows, slips, advice = vocabulary
    strangers = [word for word in words if not knows(word)]
    if not strangers:
        return False
    if known := next(filter(knows, words), None):
        doubt = f"though {known!r} on the same line is"
    elif _numbers_columns(words) or _letters_columns(words):
        return True
    elif len(" ".join(words)) > LONGEST_TITLE:
        doubt = "and the line is too long for a title"
    elif 2 * sum(1 for word in words if slips.fullmatch(word)) > len(words):
        doubt = "though the line looks like a slip for one"
    else:
        return True
    raise BadFile(
        f"{where}: {strangers[0][:20]!r} is not a {noun}, {doubt}. {advice} "
        "If the line is a title, start it with #."
    )


def _numbers_columns(words: list[str]) -> bool:
    """Whether it is a header row such as `c1,c2,c3` or `Card 1,Card 2,Card 3`."""
    numbers = [digits.lstrip("0") or "0" for digits in re.findall("[0-9]+", " ".join(words))]
    counts = ([str(first + each) for each in range(len(numbers))] for first in (0, 1))
    return len(numbers) > 2 and numbers in counts


def _letters_columns(words: list[str]) -> bool:
    return len(words) > 2 and [word.upper() for word in words] == [*ascii_uppercase[: len(words)]]


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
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
        if words := _WORD.findall(text.translate(_PLAIN)):
            yield number, words
