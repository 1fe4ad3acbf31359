"""A banned player is told what happened, and whom to ask."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts import tasks
from accounts.models import Session
from tests.accounts.support import AUTH, browser_of, set_banned, try_to
from tests.support.api import PASSWORD, Api, ok, refusal


@pytest.fixture
def banned(visitor, settings):
    settings.CONTACT_URL = "mailto:help@example.org"
    caller = Api().sign_up("ada", email="ada@example.org")
    set_banned("ada")
    return caller


def explains(text):
    return "has been banned" in text and "help@example.org" in text


def test_at_the_api(banned):
    browser = browser_of(banned)
    new_game = {"mode": "random", "variant": "elba"}
    for response in (
        banned.get("/me"),
        try_to("login", "ada"),
        try_to("login", "ada@example.org"),
        browser.get("/api/v1/me"),
        browser.post("/api/v1/games", new_game, "application/json"),
        browser.post("/api/v1/leagues", {"name": "Ours"}, "application/json"),
    ):
        assert refusal(response) == (401, "login_required")
        assert explains(response.json()["error"]["message"])
    assert banned.get(f"{AUTH}/auth/session").status_code == 410
    assert try_to("login", "ada").json()["meta"]["is_authenticated"] is False


def test_a_wrong_password_learns_nothing(banned):
    assert try_to("login", "ada", password="wrong").json() == try_to("login", "nobody").json()


@pytest.mark.parametrize("path", ["/", "/account", "/elba", "/accounts/email/", "/nowhere"])
def test_on_the_next_page_and_then_they_are_a_visitor(banned, path):
    browser = browser_of(banned)
    assert explains(browser.get(path, follow=True).text)
    assert "banned" not in browser.get("/", follow=True).text


def test_at_the_sign_in_page(banned):
    form = {"login": "ada", "password": PASSWORD}
    assert explains(Client().post("/accounts/login/", form, follow=True).text)


def test_on_asking_for_a_new_password(banned, mailoutbox):
    ok(Api().post(f"{AUTH}/auth/password/request", {"email": "ada@example.org"}))
    assert explains(mailoutbox[-1].body)


def test_with_no_contact_set(banned, settings):
    settings.CONTACT_URL = ""
    assert "whoever runs this site" in banned.get("/me").json()["error"]["message"]


def test_weeks_later_but_the_session_is_not_kept_for_ever(clock, banned):
    clock.shift(timedelta(days=40))
    tasks.purge()
    assert explains(banned.get("/me").text)
    clock.shift(timedelta(days=365))
    tasks.purge()
    assert not Session.objects.exists()


def test_lifting_a_ban_brings_no_session_back(banned):
    set_banned("ada", False)
    assert refusal(banned.get("/me")) == (401, "login_required")
    assert "banned" not in banned.get("/me").text
    ok(Api().sign_in("ada").get("/me"))


def test_on_a_socket_that_is_open_and_on_the_next(server):
    app = server.visitor().sign_up()
    path = f"/games/{app.start('random')['id']}"
    with app.socket(path) as socket:
        socket.receive()
        server.python(f"u = User.objects.get(username='{app.username}'); u.is_active = 0; u.save()")
        assert "has been banned" in socket.receive()["error"]["message"]
    with app.socket(path) as socket:
        assert "has been banned" in socket.receive()["error"]["message"]
