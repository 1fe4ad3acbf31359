import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import base_user
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.test import Client

from tests.accounts.support import AUTH, try_to
from tests.support.api import PASSWORD, Api, ok

ADDRESS = "augusta.ada.king.lovelace@example.org"  # longer than any name


def who_gets_in(password=PASSWORD):
    return ok(try_to("login", ADDRESS, password=password))["data"]["user"]["username"]


def verify(username):
    EmailAddress.objects.filter(user__username=username).update(verified=True)


@pytest.mark.parametrize("is_verified", [False, True])
def test_an_address_is_taken_where_the_name_goes(visitor, is_verified):
    Api().sign_up("ada", email=ADDRESS)
    EmailAddress.objects.update(verified=is_verified)
    assert ok(Api().sign_in(ADDRESS.upper()).get("/me"))["username"] == "ada"
    browser = Client()
    browser.post("/accounts/login/", {"login": f" {ADDRESS.title()} ", "password": PASSWORD})
    assert ok(browser.get("/api/v1/me"))["username"] == "ada"


def test_among_the_holders_of_an_address_the_password_decides(visitor):
    for name in ("ada", "bob", "cy"):
        Api().sign_up(name, email=ADDRESS, password=f"{name}'s own password")
    for _ in range(2):
        for name in ("ada", "bob", "cy"):
            assert who_gets_in(f"{name}'s own password") == name
        verify("bob")


def test_with_one_password_the_verified_holder_gets_in_or_else_the_latest(visitor):
    for number in range(6):
        Api().sign_up(f"ada{number}", email=ADDRESS)
    assert who_gets_in() == "ada5"
    verify("ada0")
    assert who_gets_in() == "ada0"


def test_neither_the_reply_nor_the_work_shows_whether_an_address_is_known(visitor, monkeypatch):
    hashes, encode = [], MD5PasswordHasher.encode
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *a: hashes.append(1) or encode(*a))

    def observe(password):
        hashes.clear()
        reply = try_to("login", ADDRESS, password=password)
        return reply.status_code, str(reply.json().get("errors")), len(hashes)

    failures, successes = {observe("a wrong one")}, set()
    for number in range(6):
        Api().sign_up(f"ada{number}", email=ADDRESS, password=f"the password of {number}")
        failures.add(observe("a wrong one"))
        successes.add(observe(f"the password of {number}"))
        verify("ada0")
    assert len(failures) == len(successes) == 1


def test_respelling_a_name_buys_no_more_guesses(visitor, throttled):
    Api().sign_up("José")
    for spelling in ("José", "JOSÉ", "Jose\u0301", "Ｊosé", "Jo\u200bsé"):
        try_to("login", spelling, password="a wrong one")
    assert try_to("login", "Jos\u200bé").json()["errors"][0]["code"] == "too_many_login_attempts"


def test_no_password_is_hashed_inside_a_transaction(transactional_db, monkeypatch):
    locked, make = [], base_user.make_password
    monkeypatch.setattr(
        base_user,
        "make_password",
        lambda raw: locked.append(connection.in_atomic_block) or make(raw),
    )
    Client().post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    body = {"current_password": PASSWORD, "new_password": PASSWORD.upper()}
    ok(Api().sign_up().post(f"{AUTH}/account/password/change", body))
    assert locked == [False] * 3
