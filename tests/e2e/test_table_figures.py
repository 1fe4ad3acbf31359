"""A game's totals are shown as its totals, and its best point is called that."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DESK, sit_down


@pytest.fixture
def player(server):
    return server.visitor().sign_up()


@pytest.fixture
def table(open_page, player):
    return sit_down(open_page(**DESK), player)


@pytest.mark.parametrize(
    ("first", "home", "best"),
    [
        ("d", 0, "No card went home."),
        ("t5-f0", 1, re.compile(r"best point: 1 card home, after 1 move, \d+:\d\d and 0 undos")),
    ],
)
def test_the_result_its_share_text_and_my_games_give_the_totals(table, player, first, home, best):
    page, game = table.page, player.play(player.start(seed="16"), [first, "d", "d", "d"])
    game = player.resign(player.command(game, "undo").json())
    table.open(f"/games/{game['id']}")
    expect(page.locator("#result-moves")).to_have_text("5")
    expect(page.locator("#result-undos")).to_have_text("1")
    expect(page.locator("#result-best")).to_contain_text(best)
    table.button("Share").click()
    shared = page.locator("#shared-text")
    expect(shared).to_contain_text(re.compile(rf"{home} of 104 home in 5 moves, \d+:\d\d, 1 undo"))

    page.goto("/games")
    expect(page.locator("#games")).to_contain_text(f"{home} home · 5 moves")


def test_home_and_the_board_say_that_they_show_a_best_point(table, player, server):
    server.wait_for_daily("emperor")
    player.resign(player.play(player.start("daily"), ["d", "d"]))
    table.page.goto("/")
    expect(table.page.locator(".daily-result")).to_contain_text("0 home")
    expect(table.page.locator(".daily-result")).not_to_contain_text("0 moves")

    table.page.goto("/emperor/leaderboard")
    expect(table.page.locator("#own-score")).to_have_text("No card home")
    expect(table.page.locator("#ranking")).to_contain_text("at each player’s best point")
