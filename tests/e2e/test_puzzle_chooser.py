"""Choosing puzzles by game and by idea, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import violations
from tests.e2e.table import PHONE, Table
from tests.support.puzzles import one_move_cut
from tests.support.server import Installation

CHOICE = "?variant=elba&idea=twins"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With no worker, so it has only these puzzles."""
    with Installation(tmp_path_factory.mktemp("chooser")) as installation:
        installation.migrate()
        installation.python(
            "from tests.support.puzzles import make_tagged as make\n"
            "make('klondike', 'take_back')\n"
            "make('elba', 'twins', rating=2000)\n"
            "make('elba', 'twins', rating=2500)"
        )
        installation.listen("web")
        yield installation
        assert "Traceback" not in installation.log, installation.log


def test_a_choice_lasts_through_next_a_reload_and_back(open_page):
    table = Table(open_page(**PHONE))
    page = table.open("/puzzles").page
    left, left_game = page.url, table.game_id
    game, idea = page.get_by_label("Game", exact=True), page.get_by_label("Idea", exact=True)
    find, chosen = table.button("Find a puzzle"), "Your choice: Elba · Choosing between twins"

    table.button("Choose puzzles by game or idea").click()
    expect(game.locator("option")).to_have_text(["Any game", "Elba", "Klondike"])
    idea.select_option("take_back")
    game.select_option("elba")
    expect(idea.locator("option")).to_have_text(["Any idea", "Choosing between twins"])
    expect(idea).to_have_value("")
    idea.select_option("twins")
    assert violations(page) == []
    find.dblclick()

    addresses = []
    for _ in range(2):
        page.wait_for_url(lambda url: url.endswith(CHOICE) and url not in addresses)
        addresses.append(page.url)
        table.settle().page.reload()
        expect(table.settle().button(chosen)).to_be_visible()
        table.play(str(one_move_cut("elba").answer[0]))
        page.get_by_role("link", name="Next puzzle").click()
    expect(page.get_by_text("You have tried every puzzle that fits")).to_be_visible()
    expect(idea).to_have_value("twins")
    assert violations(page) == []

    page.go_back()
    expect(page).to_have_url(addresses[1])
    table.button(chosen).click()
    game.select_option("klondike")
    page.keyboard.press("Escape")  # which changes nothing
    expect(game).to_have_value("elba")
    expect(idea).to_have_value("twins")

    table.button(chosen).click()
    game.select_option("")
    idea.select_option("")
    find.click()
    page.wait_for_url(re.compile(f"{re.escape(left)}$"))
    assert table.settle().game_id == left_game
    assert page.request.get("/api/v1/me/stats").json()["puzzles"]["tried"] == 2
