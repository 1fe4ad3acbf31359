import re

import pytest

from tests.frontend.reading import words
from tests.support.api import PASSWORD

pytestmark = pytest.mark.django_db


def test_a_visitor_is_asked_to_sign_in_first(client):
    assert client.get("/account").url == "/accounts/login/?next=/account"


def test_a_guest_has_an_account_page_too(client, guest, settings):
    client.cookies[settings.SESSION_COOKIE_NAME] = guest.token
    page = words(client.get("/account"))
    assert "You are playing as a guest" in page
    assert "Delete my account" in page


@pytest.mark.parametrize("path", ["/elba/deal/7", "/accounts/login/?next=/elba/deal/7"])
def test_the_headers_sign_up_leads_back_to_where_the_player_was(client, path):
    link = re.search('href="([^"]*)">Sign up', client.get(path).text)[1]
    assert client.post(link, {"username": "betsy", "password1": PASSWORD}).url == "/elba/deal/7"


def test_a_refused_sign_up_says_why_and_keeps_what_was_typed(client):
    response = client.post("/accounts/signup/", {"username": '"><b>', "password1": "short"})
    assert "Use letters, digits" in words(response)
    assert "This password is too short" in words(response)
    assert 'value="&quot;&gt;&lt;b&gt;"' in response.text


def test_a_forgotten_password_is_reset_by_email(client, visitor, mailoutbox):
    visitor.sign_up("betsy", email="betsy@example.org")
    client.post("/accounts/password/reset/", {"email": "betsy@example.org"})
    link = re.search(r"http://\S+", mailoutbox[-1].body)[0]

    form = client.get(link, follow=True)
    action = re.search('<form class="stack" method="post" action="(.*?)"', form.text)[1]
    client.post(action, {"password1": f"{PASSWORD}!", "password2": f"{PASSWORD}!"})

    assert "That link has expired" in words(client.get(link, follow=True))
    client.post("/accounts/login/", {"login": "betsy", "password": f"{PASSWORD}!"})
    assert "Playing since" in words(client.get("/account"))
