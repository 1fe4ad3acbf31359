import pytest


@pytest.mark.parametrize(
    "path",
    [
        "/api/v1/games?status=playing",
        "/api/v1/me",
        "/api/v1/me/export",
        "/api/v1/no-such-route",
        "/api/auth/app/v1/auth/session",
        "/",
        "/emperor",
        "/emperor/rules",
        "/accounts/signup/",
        "/no/such/page",
    ],
)
def test_no_reply_may_be_cached(client, member, path):
    directives = client.get(path, headers=member.headers).headers["Cache-Control"].split(", ")
    assert {"no-store", "private"} <= set(directives)
