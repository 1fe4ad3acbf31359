import pytest

from games.management.dealfiles import MAX_BYTES, BadFile, read_deals
from games.rules import shuffle

DEALS = [shuffle("1"), shuffle("2")]
CLEAN = "".join(" ".join(cards) + "\n" for cards in DEALS)
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.fixture
def read(tmp_path):
    def read_content(content):
        path = tmp_path / "deals.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deals(path)

    return read_content


SPELLINGS = {
    "clean": CLEAN,
    "lower case": CLEAN.lower(),
    "tens": CLEAN.replace("T", "10"),
    "suit signs": CLEAN.translate(SIGNS),
    "outlined signs": CLEAN.translate(str.maketrans("CDHS", "♧♢♡♤")),
    "emoji": CLEAN.translate(SIGNS).replace(" ", "\ufe0f "),
    "commas": CLEAN.replace(" ", ", "),
    "semicolons and empty cells": CLEAN.replace(" ", ";").replace("\n", ";;\n;;;\n"),
    "quoted cells": '"' + CLEAN.strip().replace(" ", '","').replace("\n", '"\n"') + '"',
    "tabs": CLEAN.replace(" ", "\t"),
    "unbreakable spaces": CLEAN.replace(" ", "\xa0"),
    "a card a line": CLEAN.replace(" ", "\n"),
    "one line": CLEAN.replace("\n", " "),
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "two Windows files joined": "\ufeff" + CLEAN.replace("\n", "\r\n\ufeff"),
    "old Macintosh": ("# deals\n" + CLEAN).replace("\n", "\r"),
    "comments": "# AS is the first\n\n" + CLEAN.replace("\n", "# hard, 7H\n"),
    "a comment in Latin-1": "# café\n".encode("latin-1") + CLEAN.encode(),
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_deals(read, content):
    assert read(content) == DEALS


FIRST, SECOND = (" ".join(cards) for cards in DEALS)
MISTAKES = {
    "no such card": (f"{FIRST}\n\n1H {SECOND}", "line 3: '1H' is not a card"),
    "a title": (f"My deals\n{CLEAN}", "line 1: 'My' is not a card.*a comment starts with #"),
    "cut short": (CLEAN[:-4], f"line 2: .* 103 of the 104 cards of deal 2.*lacks {DEALS[1][-1]}"),
    "a card dropped": (CLEAN[3:], f"line 2: .* a third .*starts on line 1, and lacks {FIRST[:2]}"),
    "a card too many": (f"{FIRST} AS\n{SECOND}", "part-way through line 1, which has 105 cards"),
    "three of a kind": ("AS\nAS\nAS", "line 3: card 3 of deal 1 is a third AS"),
    "empty": ("# nothing yet\n", "holds no cards"),
    "UTF-16": (CLEAN.encode("utf-16"), "not UTF-8"),
    "a code page": (b"AS\n7\xa6", "line 2: this is not UTF-8"),
    "too large": (b" " * (MAX_BYTES + 1), "over the limit of 10 MB"),
}


@pytest.mark.parametrize(("content", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named_with_its_line(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


def test_a_file_at_the_limit_is_read(read):
    assert read(f"{CLEAN}#".ljust(MAX_BYTES)) == DEALS


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read(tmp_path, name):
    with pytest.raises(BadFile, match="Cannot read"):
        read_deals(tmp_path / name)
