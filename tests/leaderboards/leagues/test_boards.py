"""A league's own boards, as routes and as pages."""

import pytest
from django.test import Client

from tests.leaderboards.leagues.club import Club
from tests.support.api import ok, refusal
from tests.support.deals import make_daily, winning_deal

_, LINE = winning_deal("emperor")
ROUTES = ["/dailies/emperor/today/leaderboard", "/standings/all/week", "/standings/emperor/month"]


@pytest.fixture
def club(visitor):
    make_daily()
    return Club()


def page(caller, path):
    client = Client()
    client.cookies["sessionid"] = caller.token or ""
    return client.get(path)


@pytest.mark.parametrize("route", ROUTES)
def test_a_board_ranks_the_present_members_among_themselves(club, member, route):
    for player, moves in [(member, 20), (club.elder, 12), (club.owner, 0)]:
        player.resign(player.play(player.start("daily"), LINE[:moves]))

    def ranks():
        rows = ok(club.younger.get(f"{route}?league={club.code}"))["results"]
        return [(row["rank"], row["username"]) for row in rows]

    assert ranks() == [(1, club.elder.username), (2, club.owner.username)]
    assert refusal(member.get(f"{route}?league={club.code}")) == (404, "not_found")
    club.post(club.elder, "leave")
    assert ranks() == [(1, club.owner.username)]


@pytest.mark.parametrize("part", ["", "/standings", "/members"])
def test_only_members_get_a_leagues_pages(club, visitor, member, part):
    assert b"The Old Guard" in page(club.elder, club.path + part).content
    assert club.invite.encode() not in page(club.elder, club.path + part).content
    assert page(visitor, club.path + part).url.startswith("/accounts/login/")
    refused = page(member, club.path + part)
    assert refused.status_code == 404
    assert b"The Old Guard" not in refused.content


def test_an_invitations_page_says_when_the_league_is_full(club, member):
    link = f"{club.path}/join/{club.invite}"
    assert page(club.elder, link).url == club.path
    assert b"Join the league" in page(member, link).content
    club.fill_to(200)
    assert b"This league is full" in page(member, link).content
