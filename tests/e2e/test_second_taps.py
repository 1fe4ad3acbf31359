"""A second tap, while a slow connection keeps the first page in sight, makes nothing twice."""

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD, ok

# Playwright will not touch a page that is on its way out, so the page does its own tapping.
KEEP_TAPPING = "button => { setInterval(() => button.click(), 100) }"


def tap_until_gone(page, button):
    """Returns the changes that were sent, each of which takes a while, as does the next page."""
    posts = []
    page.on("request", lambda request: request.method != "GET" and posts.append(request))
    page.context.new_cdp_session(page).send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    with page.expect_navigation(wait_until="commit"):
        button.evaluate(KEEP_TAPPING)
    return posts


@pytest.fixture
def app(server, page):
    app = server.visitor().sign_up()
    page.context.add_cookies([{"name": "sessionid", "value": app.token, "url": server.url}])
    return app


def test_one_league(app, page):
    page.goto("/leagues")
    page.get_by_label("Name a new league").fill("Sunday")
    assert len(tap_until_gone(page, page.get_by_role("button", name="Make it"))) == 1


def test_one_lobby(page):
    page.goto("/races")
    assert len(tap_until_gone(page, page.get_by_role("button", name="Race your friends"))) == 1


def test_one_account(page):
    page.goto("/accounts/signup/")
    page.locator("[name=username]").fill("impatient")
    page.locator("[name=password1]").fill(PASSWORD)
    assert len(tap_until_gone(page, page.locator("main form button").last)) == 1


def test_one_deletion(app, page):
    page.goto("/account")
    page.get_by_role("button", name="Delete my account").click()
    assert len(tap_until_gone(page, page.get_by_role("button", name="Delete for good"))) == 1
    expect(page.get_by_text("Your account has been deleted")).to_be_visible()


def test_one_league_though_the_first_reply_is_lost(app, page):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.goto("/leagues")
    page.route("**/api/v1/leagues", lose_the_reply, times=1)
    page.get_by_label("Name a new league").fill("Sunday")
    page.get_by_role("button", name="Make it").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_role("button", name="Make it").click()
    page.wait_for_url("**/members")
    assert len(ok(app.get("/leagues"))["results"]) == 1
