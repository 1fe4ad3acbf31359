"""Hints that need a search, and reviews, as the page gets and words them."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, DESK, PHONE, Line, Table, sit_down


@pytest.fixture
def table(open_page):
    return Table(open_page(**DESK))


def ask_until(table, words):
    """Asks for a hint, and again for as long as a busy machine cuts the search short."""
    table.button("Hint").click()
    asked = 1
    for _ in range(40):
        answered = re.compile("leads to a win|No win was found|cannot be won")
        expect(table.notice).to_contain_text(answered)
        if words in table.notice.inner_text():
            return asked
        table.button("Look further").click()
        expect(table.notice).to_contain_text("Looking for a win")
        asked += 1
    pytest.fail("The solver never found it.")


def give_up(table):
    table.give_up()
    return table.ask_how_it_went().locator("#result-review")


def test_the_way_back_comes_over_the_socket_and_leads_to_a_proved_hint(open_page, server):
    server.wait_for_dailies()
    player = server.visitor().become_guest()
    game = player.start(variant="deauville", seed="7")
    with player.socket(f"/games/{game['id']}") as socket:
        socket.play(socket.receive()["game"], ["d"] * 64)
    table, requests = sit_down(open_page(**DESK), player), []
    table.page.on("request", lambda each: each.url.endswith("/hint") and requests.append(each))

    table.open("/deauville/deal/7")
    assert ask_until(table, "It was winnable") == len(requests)
    table.notice.get_by_role("button", name=re.compile(r"Undo \d+")).click()
    assert 0 < table.settle().stored()["stock"] <= 64
    assert ask_until(table, "This leads to a win") == 1


def test_a_hint_still_comes_if_the_socket_is_lost_during_the_search(table):
    line = Line(table.page)
    table.open("/forty-thieves/deal/1")
    line.hold()
    table.button("Hint").click()
    expect(table.notice).to_contain_text("Looking for a win")
    line.cut()
    expect(table.notice).to_contain_text(re.compile("leads to a win|No win was found"))


def test_a_review_that_fails_is_asked_for_again_and_names_a_change_of_auto_home(table):
    failure = {"error": {"code": "unavailable", "message": "The solver is not answering."}}
    review = {"won": False, "last_winnable": 1, "played": None, "better": "t6-t2"}
    review |= {"verdict_after": "unwinnable", "auto_home": "off", "changed_to": "always"}
    replies = iter([{"status": 503, "json": failure}, {"json": review}])
    table.page.route("**/review", lambda route: route.fulfill(**next(replies)))
    table.open(DEAL_16).play("t5-f0")
    expect(give_up(table)).to_contain_text(
        "After 1 move the game could still be won. Auto home was set to Off. "
        "You changed it to Always. From there the game was lost. Moving the 8 of diamonds"
    )


@pytest.mark.parametrize("screen", [DESK, PHONE], ids=["desk", "phone"])
def test_the_replays_link_stays_put_as_the_verdicts_arrive(open_page, screen):
    table, held = Table(open_page(**screen)).open("/klondike/deal/1"), []
    table.play("d d")
    table.give_up()
    verdicts = re.compile(r"/api/.*/(analysis|replay)$")
    table.page.route(verdicts, lambda route: held.append(route))
    details = table.ask_how_it_went()
    expect(details).to_contain_text("Weighing your decisions")
    link = details.get_by_role("link", name="Watch the replay")
    link.hover()  # which waits for the dialog to come to rest
    before = link.bounding_box()

    table.page.unroute(verdicts)
    expect(details).to_contain_text("The computer has looked back")
    expect(details.get_by_role("img", name="Cards home over time")).to_be_visible()
    assert link.bounding_box() == before
