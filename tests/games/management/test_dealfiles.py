import pytest

from games.management.dealfiles import read_deals, read_moves
from games.management.textfiles import MAX_BYTES, BadFile
from games.rules import VARIANTS, deal, shuffle

DEALS = [shuffle("1"), shuffle("2")]
CLEAN = "".join(" ".join(cards) + "\n" for cards in DEALS)
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, notes):
    def read_content(content, layout=None, variant="emperor"):
        path = tmp_path / "deals.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deals(path, VARIANTS[variant], layout, notes.append)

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
def test_every_spelling_gives_the_same_deals(read, notes, content):
    assert (read(content), notes) == (DEALS, [])


HEADINGS = {
    "a title": "My deals of 26 December",
    "a number in a title": "Deal 7",
    "a date": "2026-12-26",
    "a spreadsheet's separator": "sep=;",
    "a header row": ",".join(f"Card {n}" for n in range(1, 105)),
    "a header row of letters": "A,B,C,D,E,F,G,H,I,J",
    "a header row that looks like cards": ",".join(f"c{n}" for n in range(104)),
}


@pytest.mark.parametrize("heading", HEADINGS.values(), ids=HEADINGS)
def test_leading_lines_with_no_card_are_skipped_and_named(read, notes, heading):
    assert read(f"Emperor\n\n{heading}\n{CLEAN}") == DEALS
    assert "line 1: skipped 'Emperor', which holds no card" in notes[0]
    assert "line 3: skipped" in notes[1]


FIRST, SECOND = (" ".join(cards) for cards in DEALS)
MISTAKES = {
    "no such card": (f"{FIRST}\n\n1H {SECOND}", "line 3: '1H' is not a card"),
    "a card in a title": (f"Deal AS of March\n{CLEAN}", "'Deal' is not a card, though 'AS'.*#"),
    "a title lower down": (f"{FIRST}\nDeal two\n{SECOND}", "line 2: 'Deal' is not a card"),
    "a slip in the first line": (f"1H {CLEAN[3:]}", "line 1: '1H' is not a card"),
    "a slip that is the first line": (f"7X\n{CLEAN}", "line 1: '7X' is not a card.*a slip"),
    "a first deal with suits first": (f"{FIRST[::-1]}\n{SECOND}", "line 1: .* is not a card"),
    "a first deal run together": (f"{FIRST.replace(' ', '')}\n{SECOND}", "line 1: .* not a card"),
    "only a title": ("My deals", "holds no cards"),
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
        read_deals(tmp_path / name, VARIANTS["emperor"], None, print)


def typed(seed, variant="emperor"):
    """The piles, a line each, and the stock, as someone would copy them from the table."""
    table = deal(VARIANTS[variant], seed)
    return [" ".join(down + up) for down, up in table.piles], " ".join(table.stock)


def wrapped(stock, width):
    return [stock[at : at + 3 * width] for at in range(0, len(stock), 3 * width)]


PLAIN_LAYOUTS = {
    "stock last": lambda piles, stock: [*piles, "", stock],
    "stock first": lambda piles, stock: [stock, *piles],
    "stock last, wrapped": lambda piles, stock: [*piles, *wrapped(stock, 4)],
    "stock first, wrapped": lambda piles, stock: [*wrapped(stock, 13), *piles],
}
LAYOUTS = PLAIN_LAYOUTS | {
    "labels": lambda piles, stock: [f"Talon: {stock}", *(f": <{p[:2]}>{p[2:]}" for p in piles)],
    "a label above": lambda piles, stock: ["stock:", *wrapped(stock, 4), *piles],
    "a label last": lambda piles, stock: [*piles, f"Stock: {stock}"],
}


@pytest.mark.parametrize("variant", ["emperor", "elba", "forty-thieves"])
@pytest.mark.parametrize("write", LAYOUTS.values(), ids=LAYOUTS)
def test_a_pile_to_a_line_gives_the_deal_that_was_copied(read, notes, write, variant):
    content = "\n".join(line for seed in "12" for line in write(*typed(seed, variant)))
    assert (read(content, "piles", variant), notes) == (DEALS, [])


@pytest.mark.parametrize("write", PLAIN_LAYOUTS.values(), ids=PLAIN_LAYOUTS)
def test_with_no_layout_that_shape_is_read_in_dealing_order_and_says_so(read, notes, write):
    content = "\n".join(write(*typed("1")))
    assert (read(content, "dealt"), notes) == ([tuple(content.split())], [])
    assert read(content) == [tuple(content.split())]
    (note,) = notes
    assert "dealing order was assumed" in note


PILES, STOCK = typed("1")
BAD_PILES = {
    "a card astray": ([PILES[0][:-3], PILES[0][-2:], *PILES[1:], STOCK], "line 1: pile 1 has 3"),
    "another game's": ([*typed("1", "elba")[0], typed("1", "elba")[1]], "5 cards.* dealt 4"),
    "dealing order": ([FIRST], "line 1: the stock's 64 cards end part-way"),
    "stock in the middle": ([*PILES[:3], f"Stock: {STOCK}", *PILES[3:]], "line 4: .* pile 4"),
}


@pytest.mark.parametrize(("lines", "message"), BAD_PILES.values(), ids=BAD_PILES)
def test_piles_of_the_wrong_shape_are_refused(read, lines, message):
    with pytest.raises(BadFile, match=message):
        read("\n".join(lines), "piles")


@pytest.mark.parametrize("write", LAYOUTS.values(), ids=LAYOUTS)
def test_klondikes_piles_are_each_a_card_longer_than_the_last(read, write):
    content = "\n".join(line for seed in "12" for line in write(*typed(seed, "klondike")))
    assert read(content, "piles", "klondike") == [shuffle("1", 1), shuffle("2", 1)]


def test_a_deal_of_two_packs_is_not_taken_for_two_of_one(read):
    with pytest.raises(BadFile, match="of deal 1 is a second"):
        read(CLEAN, variant="klondike")


def test_labels_need_the_layout(read):
    with pytest.raises(BadFile, match=r"line 1: 'Talon:' is not a card.*--layout piles"):
        read("\n".join(LAYOUTS["labels"](PILES, STOCK)))


@pytest.fixture
def moves_below(tmp_path, notes):
    def read_below(first_line):
        (tmp_path / "moves").write_text(f"{first_line}\nd\nt3-t7\n")
        return list(read_moves(tmp_path / "moves", notes.append))

    return read_below


@pytest.mark.parametrize("heading", ["move", "Elba, deal 7", "sep=,", "m1,m2,m3", "2026-12-26"])
def test_a_heading_above_the_moves_is_skipped_and_named(moves_below, notes, heading):
    assert moves_below(heading) == [(2, "d"), (3, "t3-t7")]
    assert "line 1: skipped" in notes[0]


@pytest.mark.parametrize(
    "line",
    ["Day d", "t3t7", "t3-7", "t0 t1", "t3 - t7", "t3 to t7", "w-f9", "3-7", "dd", "draw", "s"],
)
def test_a_first_line_that_may_be_a_move_is_not_skipped(moves_below, line):
    with pytest.raises(BadFile, match=r"line 1: .* is not a move.*start it with #"):
        moves_below(line)
