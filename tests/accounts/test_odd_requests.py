from base64 import b64encode
from urllib.parse import urlencode

import pytest
from django.test import Client

from tests.accounts.support import AUTH
from tests.support.api import PASSWORD, Api, ok, refusal

ODD = [-1, -1.5, "-", " -x", "\u3000-x", "z" * 13 + "-1", "1-", "", "\0", None, True, [], ["-"], {}]


@pytest.mark.parametrize("key", [-1, "-", "-x", " -x", "\u3000-x"])
def test_a_reset_key_that_names_nobody_is_refused_as_any_bad_key(visitor, key):
    path = f"{AUTH}/auth/password/reset"
    usual = visitor.post(path, {"key": "zz-1", "password": "a"}).json()
    assert usual["errors"][0]["param"] == "key"
    assert visitor.post(path, {"key": key, "password": "a"}).json() == usual
    for client in ("app", "browser"):
        asked = Client().get(
            path.replace("app", client), headers={"X-Password-Reset-Key": str(key)}
        )
        assert asked.json() == usual


@pytest.mark.parametrize(
    ("method", "route", "fields"),
    [
        ("POST", "auth/signup", ["username", "email", "password"]),
        ("POST", "auth/login", ["username", "password"]),
        ("POST", "auth/reauthenticate", ["password"]),
        ("POST", "auth/email/verify", ["key"]),
        ("POST", "auth/password/request", ["email"]),
        ("POST", "auth/password/reset", ["key", "password"]),
        ("POST", "account/password/change", ["current_password", "new_password"]),
        *((method, "account/email", ["email", "primary"]) for method in ("POST", "PUT", "PATCH")),
        ("DELETE", "account/email", ["email"]),
    ],
)
def test_no_value_crashes_a_route_of_allauths(member, method, route, fields):
    caller = Api() if route in ("auth/signup", "auth/login") else member
    usual = {"username": "ada", "email": "a@example.org", "password": PASSWORD, "primary": True}
    for field in fields:
        for value in ODD:
            body = {name: usual.get(name, "x") for name in fields} | {field: value}
            assert caller.request(method, f"{AUTH}/{route}", body).status_code < 500


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/emperor/", "/emperor"),
        ("/races/", "/races"),
        ("/emperor/leaderboard/?order=time&x=/", "/emperor/leaderboard?order=time&x=/"),
        ("/players/%E5%A4%AA%E9%83%8E/", "/players/%E5%A4%AA%E9%83%8E"),
        ("/accounts/login", "/accounts/login/"),
    ],
)
def test_a_closing_slash_makes_no_difference_to_a_page(db, path, meant):
    response = Client().get(path)
    assert (response.status_code, response["Location"]) == (301, meant)


@pytest.mark.parametrize("path", ["/nowhere/", "/nowhere", "/%2Fexample.org/", "/api/v1/me/"])
def test_what_is_nowhere_is_not_redirected(db, path):
    assert Client().get(path).status_code == 404


@pytest.mark.parametrize(
    "moment",
    ["0001-01-01 00:00:00+23:00", "9999-12-31 23:59:59-23:00", "2027-13-01", "\0", "x", "1e9"],
)
def test_a_cursor_with_an_impossible_time_is_refused(guest, moment):
    assert refusal(guest.get(games_from(moment))) == (400, "invalid")


@pytest.mark.parametrize(
    ("moment", "count"),
    [("9000-01-01 00:00:00+23:00", 1), ("0001-01-02 00:00:00+23:00", 0), ("9000-01-01", 1)],
)
def test_a_cursor_with_a_far_time_is_followed(guest, moment, count):
    guest.start("random")
    assert len(ok(guest.get(games_from(moment)))["results"]) == count


def games_from(moment):
    cursor = b64encode(urlencode({"p": moment}).encode())
    return f"/games?{urlencode({'cursor': cursor})}"
