"""From a closed daily's board to a comparison with another player's game."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import violations
from tests.e2e.table import PHONE, position_after, sit_down
from tests.e2e.test_better_play import expect_in_view

SEED = "compared1"
# Both send an Ace home and draw, in either order, and then only one builds.
OWN, THEIRS = "t3-f6 d d d d", "d t3-f7 t5-t0 d d d d d"
DAILY = """
from tests.leaderboards.support import add_result
from tests.support.deals import make_daily
closed = make_daily("emperor", days_ago=5, seed="{seed}")
for name, line in {lines}.items():
    game = add_result(closed, name, home=1, moves=len(line.split())).game
    game.steps.all().delete()
    for version, move in enumerate([*line.split(), ""], 1):
        kind = "move" if move else "resign"
        game.steps.create(version=version, type=kind, moves=move, elapsed_ms=version, aids="off")
print(closed.date)
"""


@pytest.fixture(scope="module")
def closed(server):
    player = server.visitor().sign_up()
    lines = {player.username: OWN, "Wilhelmina_the_First": THEIRS}
    return player, server.python(DAILY.format(seed=SEED, lines=lines))


@pytest.fixture
def table(open_page, closed):
    """At the daily's board."""
    player, day = closed
    table = sit_down(open_page(**PHONE), player)
    table.page.goto(f"/emperor/leaderboard?date={day}")
    return table


def compare(table):
    table.page.get_by_role("link", name="Compare your game with Wilhelmina").click()


def test_the_parting_is_shown_in_either_game_with_its_words_in_view(table):
    page = table.page
    expect(page.get_by_role("link", name="Compare")).to_have_count(1)
    assert violations(page) == []
    compare(table)
    expect(page.locator("#their-move")).to_have_text("The 4♣ goes on the 5♦.", timeout=90_000)
    expect(page.locator("#your-move")).to_have_text("The next card is drawn.")
    expect(page.locator("#moment-words")).to_contain_text(re.compile(r"was then \d+%, and theirs"))
    table.expect_cards(position_after("t3-f6 d", seed=SEED))
    expect(page.locator(".arrows g")).to_have_count(2)
    expect_in_view(page, "#moment", "#show-theirs")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []

    table.button("Wilhelmina_the_First").click()
    table.button("Step forward").click()
    page.wait_for_url("**&theirs=3")
    page.reload()
    expect(page.locator("#deal-name")).to_contain_text("Wilhelmina")
    expect(page.locator("#moment")).to_be_visible()
    table.expect_cards(position_after("d t3-f7 t5-t0", seed=SEED))
    page.go_back()
    expect(page.locator("#rows")).to_be_visible()


def test_a_refusal_can_be_tried_again_and_the_gap_is_gone_to(table):
    page = table.page
    play = {"version": 2, "move": "d", "card": None, "onto": None, "chance": 0.4}
    before = {"version": 3, "their_version": 4, "yours": 0.4, "theirs": 0.41}
    after = {"version": 4, "their_version": 5, "yours": 0.2, "theirs": 0.5}
    found = {
        "name": "Wilhelmina_the_First",
        "parting": {"yours": play, "theirs": play, "cost": 0, "same_cards": True},
        "gap": {"before": before, "after": after, "is_yours": False},
        "chances": [before, after],
    }
    mistake = {"culprit": {"version": 3, "move": "d"}, "reason": "It buries the 5♣."}
    refusal = {"error": {"code": "rate_limited", "message": "Wait a minute."}}
    replies = iter([{"status": 429, "json": refusal}, {"json": found}])
    page.route("**/comparison?*", lambda route: route.fulfill(**next(replies)))
    page.route("**/analysis", lambda route: route.fulfill(json={"mistakes": [mistake]}))
    compare(table)
    expect(page.locator("#comparing")).to_have_text("Wait a minute.")
    table.button("Try again").click()
    expect(page.locator("#moment-words")).to_contain_text("cost neither of you much")

    table.button("Where the gap opened").click()
    table.expect_cards(position_after("t3-f6 d d", seed=SEED))
    expect(page.locator("#moment-words")).to_have_text(
        "From here on Wilhelmina_the_First had the better chance. "
        "Your chance of a win went from 40% to 20%, and theirs from 41% to 50%. "
        "Your move 4 was a mistake. It buries the 5♣."
    )
    expect_in_view(page, "#moment")
    table.button("Wilhelmina_the_First").click()
    table.expect_cards(position_after("d t3-f7 t5-t0 d", seed=SEED))
