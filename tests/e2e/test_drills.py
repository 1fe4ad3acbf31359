"""From a profile to a drill, its verdict by a real worker, and the better play."""

import re

import pytest
from playwright.sync_api import expect

from games import rules
from games.insight.stretches import shows_a_card
from tests.drills.support import SEED, careless
from tests.e2e.accessibility import violations
from tests.e2e.table import PHONE, position_after, sit_down
from tests.support.api import ok
from tests.support.server import wait_for


@pytest.fixture
def drill(open_page, server):
    """Reached from the profile. Gives the table, the position and the mistake that was made."""
    player = server.visitor().sign_up()
    game = careless(player)
    wait_for(lambda: player.get(f"/games/{game['id']}/analysis").status_code == 200)
    table = sit_down(open_page(**PHONE), player)
    table.page.goto(f"/players/{player.username}")
    assert violations(table.page) == []
    table.page.get_by_role("link", name="Practise it").click()
    table.page.wait_for_url(re.compile(r"/drills/[-\w]{36}"))
    version = ok(player.get(f"/drills/{table.settle().game_id}"))["version"]
    mistakes = ok(player.get(f"/games/{game['id']}/analysis"))["mistakes"]
    [mistake] = (each for each in mistakes if each["version"] == version)
    return table, position_after("d " * version, seed=SEED), mistake


def test_a_miss_is_explained_and_the_better_play_then_passes(drill):
    table, position, mistake = drill
    page = table.page
    table.expect_position(position)
    expect(table.button("Check my play")).to_be_hidden()
    table.play("d")
    assert table.faces()["w"] == list(position.waste)  # the card that was drawn is face down
    assert violations(page) == []
    table.button("Check my play").dblclick()

    for _ in range(2):
        expect(page.locator("#outcome-title")).to_have_text("There was a better play")
        expect(page.locator("#outcome-text")).to_contain_text("comes back on")
        expect(page.locator("#reason")).to_have_text(mistake["reason"])
        expect(page.locator("#played")).to_have_text("In your game you drew from the stock.")
        table.expect_cards(position)
        page.reload()
    expect(page.locator("#onward")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    for _ in mistake["better"]:
        table.button("Step forward").press("Enter")
    expect(page.locator("#better-move")).to_contain_text("the better line ends here")

    table.button("Try again").click()
    table.expect_position(position)
    table.play(" ".join(mistake["better"]))
    table.button("Check my play").click()
    expect(page.locator("#outcome-title")).to_have_text("Good play")
    expect(page.locator("#outcome-text")).to_contain_text("comes back on")
    here = page.url
    page.get_by_role("link", name="Next drill").press("Enter")
    page.wait_for_url(lambda url: url != here)
    page.goto("/drills")
    expect(page.get_by_text("The one that you missed comes back on")).to_be_visible()
    assert violations(page) == []


def test_a_play_of_ones_own_outlasts_a_reload_and_a_lost_connection(drill):
    table, position, mistake = drill
    page = table.page
    quiet = [move for move in rules.legal_moves(position) if not shows_a_card(position, move)]
    move = next(move for move in quiet if [str(move), "d"] != mistake["better"])
    table.play(str(move))
    page.reload()
    table.expect_position(rules.apply(position, move))

    page.context.set_offline(True)
    table.play("d")
    table.button("Check my play").click()
    expect(page.locator("#drill-words")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    with page.expect_response("**/try") as stored:
        table.button("Check again").press("Enter")
    assert stored.value.status == 202
    expect(page.locator("#reason")).to_have_text(mistake["reason"], timeout=60_000)
    assert page.request.get(stored.value.url).json()["moves"] == [str(move), "d"]
