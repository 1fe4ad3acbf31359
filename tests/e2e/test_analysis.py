"""From a result to its analysis board, and on from there."""

import re

import pytest
from playwright.sync_api import expect

from games import rules
from tests.e2e.accessibility import violations
from tests.e2e.positions import open_after
from tests.e2e.table import DESK, PHONE, position_after, sit_down
from tests.e2e.test_table_advice import give_up
from tests.support.api import ok


@pytest.fixture(params=[PHONE])
def board(request, open_page, server):
    """At the costliest mistake of a game of ten draws. Gives the table, and that mistake."""
    server.wait_for_dailies()
    table, _ = open_after(open_page(**request.param), server, "emperor", "16", ["d"] * 10)
    game, page = table.game_id, table.page
    expect(give_up(table)).to_contain_text("every card face up", timeout=90_000)
    expect(page.locator("#result-skill")).to_contain_text(re.compile(r"accuracy was \d+ out"))
    expect(page.locator("#result-skill")).to_contain_text(re.compile(r"lucky? with the cards"))
    page.get_by_role("link", name="See a better move").click()
    mistake = page.request.get(f"/api/v1/games/{game}/analysis").json()["mistakes"][0]
    expect(page.locator("#moment-words")).to_contain_text(mistake["reason"])
    return table, mistake


@pytest.mark.parametrize("board", [PHONE, DESK], indirect=True, ids=["phone", "desk"])
def test_a_mistake_is_drawn_beside_the_better_play_which_can_be_tried(board):
    table, mistake = board
    page, before = table.page, ["d"] * mistake["version"]
    table.expect_cards(position_after(" ".join(before)))
    for play in ("played", "better"):
        expect(page.locator(f"svg .{play}").first).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert violations(page) == []

    table.button("Try the better line").dblclick()
    page.wait_for_url(re.compile(r"/games/[^/]+$"))
    table.expect_position(position_after(" ".join(before + mistake["better"])))
    assert len(page.request.get("/api/v1/games").json()["results"]) == 2

    page.go_back()
    table.button("Play from here").click()
    page.wait_for_url(re.compile(r"/games/[^/]+$"))
    table.expect_position(position_after(" ".join(before)))


def test_the_solvers_win_is_shown_and_left_again(board):
    table, _ = board
    page = table.page
    table.button("First step").click()
    table.button("Show the win").click()
    expect(table.button("Back to my game")).to_be_visible(timeout=90_000)
    table.button("Last step").click()
    expect(page.locator("[data-in=f7]").last).to_have_attribute("data-card", "KS")
    expect(page.locator("#replay-kind")).to_have_text("Computer")
    table.button("Back to my game").click()
    table.expect_cards(rules.deal(rules.VARIANTS["emperor"], "16"))


def test_an_open_dailys_win_stays_secret(open_page, server):
    server.wait_for_daily("emperor")
    player = server.visitor().sign_up()
    game = player.resign(player.play(player.start("daily"), ["d"] * 5))
    table = sit_down(open_page(**PHONE), player)
    table.page.goto(f"/games/{game['id']}/replay")
    expect(table.page.locator("#accuracy")).to_have_text(re.compile(r"\d+"), timeout=90_000)
    shown = table.page.locator("#accuracy").inner_text()
    table.button("Show the win").click()
    expect(table.page.locator("#analysis-note")).to_contain_text("until the daily has closed")

    table.page.goto(f"/players/{player.username}")
    [listed] = ok(player.get("/me/stats"))["accuracies"]
    assert listed["accuracy"] == int(shown)
    expect(table.page.get_by_text(f"{shown} over the latest 1 analysed game")).to_be_visible()
    assert violations(table.page) == []
