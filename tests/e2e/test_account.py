"""Changing one's name, and being banned, in a real browser."""

import uuid

from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, PHONE, Table
from tests.e2e.test_pages import faults, sign_in, submit


def test_a_player_signs_in_by_email_and_changes_their_name(open_page, server):
    number = uuid.uuid4().hex[:8]
    rival = server.visitor().sign_up(f"ada{number}")
    server.visitor().sign_up(email=f"{number}@example.org")
    page = open_page(**PHONE)
    sign_in(page, f"{number}@example.org")
    page.get_by_role("button", name="Change my name").click()
    submit(page, "Change name", Username=rival.username.replace("a", "\u0430"))
    expect(page.get_by_role("alert")).to_have_text("That name looks too like one that is taken.")
    assert faults(page) == []
    submit(page, "Change name", Username=f"Мария{number}")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Мария{number}")
    page.get_by_role("link", name="See my profile").click()
    expect(page).to_have_title(f"Мария{number} · Longwood solitaire")


def test_a_player_who_is_banned_at_the_table_is_told_so(open_page, server):
    name, page = server.visitor().sign_up().username, open_page(**PHONE)
    sign_in(page, name)
    table = Table(page).open(DEAL_16)
    server.python(f"u = User.objects.get(username='{name}'); u.is_active = False; u.save()")
    expect(table.root).to_contain_text("has been banned by a moderator. To ask why")
    table.button("Reload").click()
    expect(page.get_by_role("heading", name="This account has been banned")).to_be_visible()
    assert faults(page) == []
