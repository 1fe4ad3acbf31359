"""An Open and a club evening in browsers, with the server restarted in the middle of both."""

import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from core.uptime import LONGEST_SILENCE
from tests.e2e.accessibility import violations
from tests.e2e.table import PHONE, Table, sit_down
from tests.support.server import Installation, wait_for

NAME = "<b>Friday</b> & friends"


@pytest.fixture
def site(tmp_path):
    with Installation(tmp_path, LONGWOOD_THROTTLE="off") as installation:
        installation.migrate()
        installation.stock_up()
        installation.serving = installation.listen()
        yield installation
        assert "Traceback" not in installation.log, installation.log


def press(page, name):
    page.get_by_role("button", name=name).click()


def start_round(page, number):
    """A new server has no deals for tournaments yet, so this may wait in the queue for a deal."""
    page.wait_for_load_state()
    press(page, f"Start round {number}")
    page.wait_for_url("**/games/*", timeout=120_000)
    return Table(page).settle()


def end_round(page):
    page.locator("#give-up").click()
    press(page, "End it")
    page.wait_for_url("**/tournaments/*")


def send_cards_home(table, most):
    """Draws until that many cards have gone home by hand or by themselves, or the stock is out."""
    while (game := table.stored())["home"] < most and game["stock"]:
        table.play(next((move for move in game["legal"] if "-f" in move), "d"))


def closes_at(table):
    return datetime.fromisoformat(table.stored()["closes_at"])


def test_an_open_and_a_club_evening_of_twelve_with_a_restart_in_the_middle(site, open_page):
    host = open_page(base_url=site.url, timezone_id="Asia/Kolkata")
    sit_down(host, site.visitor().sign_up("host"))
    host.goto("/tournaments")
    host.get_by_role("link", name="Make your own").click()
    host.wait_for_load_state()
    host.get_by_label("Name").fill(NAME)
    host.get_by_label("Rounds", exact=True).fill("1")
    assert violations(host) == []
    host.get_by_role("button", name="Make it").dblclick()
    expect(host.get_by_role("heading", level=1)).to_have_text(NAME)
    expect(host.get_by_label("Invite players with this link")).to_have_value(link := host.url)

    solo = open_page(base_url=site.url, **PHONE)
    sit_down(solo, site.visitor().sign_up("solo"))
    solo.goto("/")
    solo.get_by_role("link", name="Play (The Open)").click()
    open_round = start_round(solo, 1)
    expect(solo.get_by_role("button", name="Undo")).to_have_count(0)
    open_round.play("d")
    solo.go_back()
    solo.get_by_role("link", name="Resume round 1").click()
    assert open_round.settle().stored()["moves"] >= 1

    members = [
        open_page(base_url=site.url, **(PHONE if number % 2 else {})) for number in range(11)
    ]
    for number, page in enumerate(members[:-1]):
        page.goto(link)
        page.get_by_label("Your name").fill(f"Member {chr(65 + number)}")
    tables = [start_round(page, 1) for page in members[:-1]]
    assert len({str(table.stored()["tableau"]) for table in tables}) == 1
    expect(host.locator("#rows tr")).to_have_count(10)

    before = [closes_at(table) for table in (open_round, tables[0])]
    site.serving.terminate()
    site.serving.wait()
    time.sleep(LONGEST_SILENCE.total_seconds() + 1)  # the outage itself
    site.listen()
    for table, earlier in zip((open_round, tables[0]), before, strict=True):
        expect(table.page.locator("#offline")).to_be_hidden()
        wait_for(lambda table=table, at=earlier: closes_at(table) - at > LONGEST_SILENCE)

    send_cards_home(tables[0], tables[0].stored()["home"] + 1)
    members[-1].goto(link)  # a late entry
    for page in (members[-1], host):
        start_round(page, 1)
    for page in (host, *members):
        end_round(page)
    expect(host.locator("#rows .round-results > *")).to_have_count(12)
    expect(host.locator("#rows a")).to_have_count(0)  # the deal is still secret
    press(host, "End it now")
    host.locator("#question-agree").click()
    for page in (host, members[0], members[1]):
        expect(page.locator(".podium .place-1")).to_contain_text("Member A")
        expect(page.locator("#rows .round-results a")).to_have_count(12)
        expect(page.locator("#rows").get_by_role("link", name="Compare")).to_have_count(11)
    assert violations(members[1]) == []
    members[2].get_by_role("link", name="Compare your round 1 with Member A").click()
    expect(members[2].locator("#show-theirs")).to_contain_text("Member A")
    members[1].locator("#rows .round-results a").first.click()
    expect(members[1].locator("#deal-name")).to_contain_text("Member A")

    end_round(solo)
    expect(solo.get_by_text(re.compile(r"You beat \d+% of the bots’ games"))).to_be_visible()
    expect(solo.locator("#own-rank")).to_have_text("1")
    assert violations(solo) == []
    solo.get_by_role("link", name="The bots’ best game").click()
    expect(solo.locator("#deal-name")).to_contain_text("bot")
    solo.go_back()
    start_round(solo, 2)
