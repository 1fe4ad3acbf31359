"""The leaderboard's pages, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import violations

FIELD = """
from games.models import Daily
from tests.leaderboards.support import add_result
from tests.support.deals import make_daily
from django.db import transaction
with transaction.atomic():
    closed = make_daily("forty-thieves", days_ago=3)
    for place in range(1, 56):
        name = "{name}" if place == 53 else f"rival{{place}}"
        add_result(closed, name, 104, 200 + place, 900_000 - place, undos=1 - place % 2)
print(closed.date)
"""


@pytest.fixture(scope="module")
def player(server):
    return server.visitor().sign_up()


@pytest.fixture(scope="module")
def closed_day(server, player):
    """The date of a closed daily, on which the player came 53rd of 55."""
    return server.python(FIELD.format(name=player.username))


@pytest.fixture
def page(open_page, server, player):
    page = open_page(viewport={"width": 360, "height": 740})
    page.context.add_cookies([{"name": "sessionid", "value": player.token, "url": server.url}])
    return page


def test_ordering_filtering_and_finding_myself(page, player, closed_day):
    page.goto(f"/forty-thieves/leaderboard?date={closed_day}")
    rows, own_rank = page.locator("#rows tr"), page.locator("#own-rank")
    expect(own_rank).to_contain_text("53 of 55")
    page.get_by_role("button", name="Next page").click()
    expect(rows).to_have_count(5)
    page.get_by_role("button", name="Find me").click()
    expect(rows).to_have_count(8)
    expect(page.get_by_role("link", name=player.username, exact=True)).to_be_focused()

    page.get_by_label("Time").check()
    expect(own_rank).to_contain_text("Your rank3 of 55")
    page.get_by_label("No undo").check()
    expect(own_rank).to_contain_text("2 of 28")
    page.reload()
    expect(rows.first).to_contain_text("rival55")
    assert violations(page) == []


def test_a_result_appears_without_a_reload(page, server):
    server.wait_for_daily("forty-thieves")
    page.goto("/forty-thieves/leaderboard")
    expect(page.locator("#board-status")).to_have_text("Live")
    rival = server.visitor().sign_up()
    rival.resign(rival.start("daily", "forty-thieves"))
    expect(page.locator("#rows")).to_contain_text(rival.username)


def test_the_other_pages_are_accessible_and_fit_a_phone(page, player, closed_day):
    month = closed_day[:7]
    for path in (
        f"/forty-thieves/standings?season={month}",
        f"/forty-thieves/archive?month={month}",
        f"/players/{player.username}?month={month}",
        f"/forty-thieves/check?date={closed_day}",
    ):
        page.goto(path)
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    page.get_by_role("link", name="Watch it").click()
    expect(page.locator("#caption")).to_have_text("The deal.")
    page.get_by_role("button", name="Last step").click()
    expect(page.locator('[data-card="KS"][data-in="f7"]')).to_be_visible()
