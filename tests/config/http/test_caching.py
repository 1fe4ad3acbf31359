"""ETags, on replies that are the same for everyone."""

import pytest
from django.test import Client

from tests.accounts.support import browser_of
from tests.leaderboards.support import add_result
from tests.support.deals import make_daily
from tests.support.puzzles import make_puzzle

BOARD = "/api/v1/dailies/emperor/today/leaderboard"


@pytest.mark.parametrize(
    "path",
    [
        *("/api/v1/variants", "/api/v1/schema", "/api/v1/asyncapi", "/api/auth/openapi.json"),
        *("/api/v1/lessons/elba", "/api/v1/puzzles/daily", "/api/v1/players/Ada", "/sitemap.xml"),
    ],
)
def test_everyone_gets_one_tag_and_no_body_for_it(visitor, client, path):
    make_puzzle(days_ago=0)
    headers = visitor.sign_up("Ada").headers
    first = client.get(path)
    again = client.get(path, headers=headers | {"If-None-Match": first["ETag"]})
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", first["ETag"])
    assert first["Cache-Control"] == again["Cache-Control"] == "no-cache"


def test_a_boards_tag_changes_with_it(visitor, client):
    daily = make_daily()
    known = {"If-None-Match": client.get(BOARD)["ETag"]}
    assert client.get(BOARD, headers=known).status_code == 304
    add_result(daily, "Ada")
    assert client.get(BOARD, headers=known).json()["total"] == 1


@pytest.mark.parametrize("path", [BOARD, "/api/v1/home", "/api/v1/dailies/emperor/today"])
def test_a_players_own_reply_has_no_tag_and_is_never_kept(member, path):
    make_daily()
    known = {"If-None-Match": Client().get(path)["ETag"]}
    for reply in (
        Client().get(path, headers=member.headers | known),
        browser_of(member).get(path, headers=known),
    ):
        assert (reply.status_code, "ETag" in reply, "no-store" in reply["Cache-Control"]) == (
            200,
            False,
            True,
        )
