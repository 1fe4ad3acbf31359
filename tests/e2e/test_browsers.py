"""Browsers that lack something, and what closes without help from the newest of them."""

from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, DESK, PHONE, Table

CARD = "getComputedStyle(document.querySelector('.card-face')).backgroundColor"
BY_DAY, BY_NIGHT = "rgb(255, 253, 248)", "rgb(241, 236, 223)"
# What a browser does when it is told to block them.
BLOCK_COOKIES = """
    Object.defineProperty(document, "cookie", {get: () => "", set() {}});
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("Denied"); }});
    }"""


def test_the_theme_follows_the_system_unless_one_is_chosen(open_page):
    table = Table(open_page(**DESK)).open(DEAL_16)
    for theme, colours in [
        ("light", [BY_DAY, BY_DAY]),
        ("dark", [BY_NIGHT, BY_NIGHT]),
        ("system", [BY_DAY, BY_NIGHT]),
    ]:
        table.choose(theme=theme)
        for system, colour in zip(["light", "dark"], colours, strict=True):
            table.page.emulate_media(color_scheme=system)
            assert table.page.evaluate(CARD) == colour


def test_an_older_browser_is_told_what_it_needs(page):
    page.goto("/emperor/rules")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.add_init_script("delete Array.prototype.toSorted")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("needs iOS or Safari 16, Firefox 115")


def test_with_cookies_blocked_the_table_says_so_and_deals_nothing(open_page):
    page, asked = open_page(**DESK), []
    page.add_init_script(BLOCK_COOKIES)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(DEAL_16, wait_until="networkidle")
    expect(page.get_by_role("alert")).to_contain_text("Longwood needs cookies")
    assert [url for url in asked if "/api/" in url] == []


def test_a_tap_outside_closes_a_dialog_or_menu_and_plays_no_card(open_page):
    table = Table(open_page(**PHONE)).open(DEAL_16)
    page = table.page
    x, y = table.points("stock", "stock")[1]
    for name, overlay in [
        ("Deal options", "#deal-menu"),
        ("Menu", "#site-menu"),
        ("Settings", "#settings"),
    ]:
        table.button(name).tap()
        box = page.locator(overlay).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 4)
        expect(page.locator(overlay)).to_be_visible()
        page.touchscreen.tap(*((2, y) if name == "Settings" else (x, y)))
        expect(page.locator(overlay)).to_be_hidden()
    assert table.settle().stored()["moves"] == 0

    table.button("Menu").press("Enter")
    expect(page.get_by_role("link", name="Races")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Races")).to_be_hidden()


def test_a_double_click_leaves_open_the_dialog_that_it_opened(open_page):
    table = Table(open_page(**DESK)).open(DEAL_16)
    for name in ["Keys", "Deal options"]:
        table.button(name).dblclick()
        expect(table.page.get_by_role("dialog", name=name)).to_be_visible()
        table.page.keyboard.press("Escape")


def test_the_menu_opens_without_scripts(open_page):
    page = open_page(**PHONE, java_script_enabled=False)
    page.goto("/emperor/rules")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Races").tap()
    expect(page).to_have_url("/races")
