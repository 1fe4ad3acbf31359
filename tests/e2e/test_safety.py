"""Reporting, blocking and a forced rename, on a phone."""

import uuid

from playwright.sync_api import expect

from tests.e2e.table import sit_down
from tests.e2e.test_pages import PHONE, faults, faults_of


def test_a_player_reports_and_blocks_another_from_a_board(open_page, server):
    server.wait_for_daily("forty-thieves")
    pest, page = server.visitor().sign_up(), open_page(viewport=PHONE)
    pest.resign(pest.start("daily", "forty-thieves"))
    sit_down(page, server.visitor().sign_up())
    page.goto("/forty-thieves/leaderboard")
    row = page.get_by_role("row").filter(
        has=page.get_by_role("link", name=pest.username, exact=True)
    )
    expect(row.locator("[data-medal]")).to_have_count(0)
    row.get_by_role("link").click()
    page.get_by_role("link", name="Report or block").click()
    page.get_by_label("They seem to cheat").check()
    assert faults(page) == []
    page.get_by_role("button", name="Send the report").dblclick()
    expect(page.get_by_text("Your report is with the moderators")).to_be_focused()
    assert server.python(f"print(Report.objects.filter(name='{pest.username}').count())") == "1"

    page.get_by_role("button", name="Block this player").click()
    expect(page.get_by_role("button", name="Unblock")).to_be_visible()
    page.go_back(), page.go_back()
    page.get_by_role("link", name="Blocked player 1").click()
    page.get_by_role("link", name="All you have blocked").click()
    expect(page.get_by_text("Shown as Blocked player 1")).to_be_visible()
    assert faults(page) == []
    page.get_by_role("button", name="Unblock").click()
    expect(page.get_by_text("You have blocked nobody")).to_be_visible()
    assert faults_of(page, "/privacy", "/terms") == []


def test_a_player_whose_name_was_withdrawn_chooses_another(open_page, server):
    player, page = server.visitor().sign_up(), open_page(viewport=PHONE)
    server.python(
        "from accounts.safety.withdrawing import withdraw_name;"
        f"name = '{player.username}'; withdraw_name(Player.objects.get(user__username=name), name)"
    )
    sit_down(page, player)
    page.goto("/")
    page.get_by_role("link", name="Choose a new name").click()
    for name, seen in (
        (player.username, "has withdrawn that name"),
        (f"n{uuid.uuid4().int % 999}",) * 2,
    ):
        page.get_by_label("Username").fill(name)
        page.get_by_role("button", name="Change name").click()
        expect(page.get_by_role("main")).to_contain_text(seen)
    expect(page.get_by_role("link", name="Choose a new name")).to_have_count(0)
