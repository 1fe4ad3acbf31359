"""Nothing that a player knows or is told lies out of sight."""

from itertools import product

from playwright.sync_api import expect

from games import rules
from tests.e2e.accessibility import violations
from tests.e2e.positions import open_after, open_on_the_way_to_a_win
from tests.e2e.table import BOXES, DEAL_16, DESK, DRAWN, PHONE, Table

# The last is a screen of 1280 by 1024 at 400%.
SCREENS = [(360, 740), (320, 568), (568, 320), (1280, 720), (320, 256)]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(DRAWN)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 0.5


def assert_clear_of_the_cards(page):
    page.evaluate(DRAWN)
    [notices] = boxes(page, ".slips")
    assert notices["height"] > 20
    assert [box for box in boxes(page, ".card, .place") if overlap(box, notices)] == []


def test_every_card_and_button_is_on_a_small_screen_or_a_scroll_away(open_page):
    page = Table(open_page(**DESK)).open(DEAL_16).page
    for width, height in [*SCREENS, (480, 270), (640, 360)]:
        resize(page, width, height)
        for box in boxes(page, ".card, .place, #table .button:visible, .table-score"):
            assert 0 <= box["left"] <= box["right"] <= width
            assert 0 <= box["top"] <= box["bottom"] <= height
        assert min(box["width"] for box in boxes(page, ".card")) > 20

    resize(page, 256, 160)
    page.mouse.wheel(1000, 1000)
    for selector in ["[data-pile=stock]", "#open-settings"]:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.9)


def test_a_notice_covers_no_card_of_the_tallest_pile(open_page, server):
    table, _ = open_on_the_way_to_a_win(open_page(**DESK), server, "elba", 1, 56)
    for screen in SCREENS:
        resize(table.page, *screen)
        table.page.keyboard.type("8f")
        expect(table.notice).to_contain_text("That foundation needs")
        assert_clear_of_the_cards(table.page)


def dead_end():
    """A seed, and moves that leave none in Deauville."""
    for seed in map(str, range(1, 100)):
        position, line = rules.deal(rules.VARIANTS["deauville"], seed), []
        while len(line) < 100 and (moves := rules.legal_moves(position)):
            line.append(rules.DRAW if position.stock else moves[0])
            position = rules.play(position, line[-1])
        if not moves:
            return seed, list(map(str, line))
    raise AssertionError


def test_the_stuck_notice_covers_no_card_and_stays_closed_until_an_undo(open_page, server):
    table, _ = open_after(open_page(**PHONE), server, "deauville", *dead_end())
    page, stuck = table.page, table.page.locator("#stuck")
    for screen in reversed(SCREENS):
        resize(page, *screen)
        assert_clear_of_the_cards(page)
    assert violations(page) == []
    table.button("Dismiss").tap()
    table.click("t0")
    expect(table.notice).not_to_be_empty()
    expect(stuck).to_be_hidden()
    page.keyboard.type("uy")
    table.settle()
    expect(stuck).to_be_visible()


def test_each_pile_has_its_number_above_it(open_page):
    page = Table(open_page(**DESK)).open(DEAL_16).page
    expect(page.locator(".number")).to_have_text([str(number) for number in range(1, 11)])
    for screen in SCREENS:
        resize(page, *screen)
        numbers, [cloth] = boxes(page, ".number"), boxes(page, "#cloth")
        assert all(number["top"] >= cloth["top"] for number in numbers)
        assert not any(overlap(*pair) for pair in product(numbers, boxes(page, ".place")))


def test_with_reduced_motion_the_cards_that_moved_are_ringed(open_page):
    def ringed():
        return table.settle().page.evaluate(
            """[...document.querySelectorAll(".card-side")]
                .filter((side) => getComputedStyle(side).outlineStyle !== "none")
                .map((side) => side.closest(".card").dataset.card)"""
        )

    table = Table(open_page(**DESK)).open(DEAL_16)
    assert ringed() == []
    table.click("t6")
    assert ringed() == ["8D"]
    table.choose(auto_home="always")
    table.play("d d d d")
    assert ringed() == ["AH"]  # drawn, and sent home
    table.page.emulate_media(reduced_motion="no-preference")
    table.click("stock")
    assert ringed() == []


def test_an_upright_phone_shows_the_whole_waste_and_any_screen_spreads_it(open_page, server):
    table, position = open_after(open_page(**PHONE), server, "emperor", "16", ["d"] * 64)
    page, dialog = table.page, table.page.get_by_role("dialog", name="The waste")
    cards = boxes(page, "[data-in=w]")
    for index, card in enumerate(cards):
        rank = card | {"right": card["left"] + 12, "bottom": card["top"] + 12}
        assert not any(overlap(rank, cover) for cover in cards[index + 1 :])
    assert not any(overlap(*pair) for pair in product(cards, boxes(page, "[data-pile^=t]")))
    badge = "(place) => getComputedStyle(place, '::after').content"
    assert page.locator("[data-pile=w]").evaluate(badge) == '"64"'

    def tap_an_older_card():
        page.touchscreen.tap(cards[0]["x"] + 5, cards[0]["y"] + 5)

    names = [rules.cards.card_name(card) for card in reversed(position.waste)]
    for spread in [tap_an_older_card, table.button("Waste").click, lambda: page.keyboard.type("s")]:
        spread()
        expect(dialog.get_by_role("listitem")).to_have_text(names, use_inner_text=True)
        page.keyboard.press("Escape")
        resize(page, 568, 320)
    page.keyboard.type("s")
    assert violations(page) == []
    assert table.stored()["moves"] == 64

    table.open("/elba/deal/2")
    expect(table.button("Waste")).to_have_count(0)
