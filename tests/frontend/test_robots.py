"""What search engines, link previews and phones are told."""

import re
from html import unescape
from urllib.robotparser import RobotFileParser

import pytest
from django.contrib.staticfiles import finders

from games.rules import daily_variants
from tests.support.api import ok
from tests.support.deals import make_daily
from tests.support.puzzles import make_puzzle

pytestmark = pytest.mark.django_db

SITE = "http://testserver"


def mapped(client):
    return re.findall("<loc>(.*?)</loc>", client.get("/sitemap.xml").text)


def about(page):
    assert page.status_code == 200
    found = dict(re.findall(r'<meta (?:name|property)="([\w:]+)" content="([^"]*)">', page.text))
    found |= dict(re.findall(r'rel="(canonical)" href="([^"]*)"', page.text))
    found |= dict(re.findall(r"<(title)>(.*?)</title>", page.text))
    return {name: unescape(value) for name, value in found.items()}


@pytest.fixture
def others(member):
    """Public pages that are in no sitemap."""
    for variant in daily_variants():
        make_daily(variant)
    make_puzzle(days_ago=0)
    closed = make_daily(days_ago=2).date
    league = ok(member.post("/leagues", {"name": 'A "<league>"'}), 201)
    game = member.resign(member.start(seed="1"))
    return [
        *(f"{SITE}/accounts/{name}/" for name in ("login", "signup", "password/reset")),
        *(f"{SITE}/emperor/{name}?date={closed}" for name in ("check", "solution", "leaderboard")),
        f"{SITE}/api/v1/docs",
        f"{SITE}/players/{member.username}",
        f"{SITE}/leagues/{league['code']}/join/{league['invite']}",
        f"{SITE}/races/{ok(member.post('/races', {'variant': 'elba'}), 201)['code']}",
        ok(member.get(f"/games/{game['id']}/share"))["url"],
    ]


def test_every_public_page_describes_itself(client, others):
    pages = {address: about(client.get(address)) for address in mapped(client) + others}
    for address, page in pages.items():
        assert page["canonical"] == page["og:url"] == address
        assert page["title"] == f"{page['og:title']} · Longwood solitaire"
        assert page["og:title"]
        assert page["og:description"] == page["description"] != ""
        assert finders.find(page["og:image"].removeprefix(f"{SITE}/static/"))
    for part in ("title", "description"):
        assert len({pages[address][part] for address in mapped(client)}) == len(mapped(client)) > 50


def test_a_canonical_link_drops_what_only_reorders_or_tracks(client, settings):
    settings.PUBLIC_URL = "https://cards.example"
    page = about(client.get("/standings?utm_source=x&season=month"))
    assert page["canonical"] == "https://cards.example/standings?season=month"


def test_robots_may_read_all_that_is_mapped_and_start_no_game(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{SITE}/sitemap.xml"]
    assert all(robots.can_fetch("any", address) for address in mapped(client))
    assert not any(robots.can_fetch("any", SITE + path) for path in ("/api/v1/games", "/admin/"))


def test_the_sites_name_is_a_setting(client, settings, others):
    settings.SITE_NAME, settings.SITE_TITLE = "Tea & Cards", "Tea & Cards solitaire"
    pages = [*mapped(client), *others, "/offline", "/nowhere", "/api/v1/docs"]
    texts = {address: client.get(address).text for address in pages}
    assert [address for address, text in texts.items() if "Longwood" in text] == []
    assert all("Tea &amp; Cards" in text for text in texts.values())
    assert client.get("/manifest.webmanifest").json()["name"] == "Tea & Cards"


def test_the_app_link_files_come_from_the_settings(client, settings):
    apple, android = "/.well-known/apple-app-site-association", "/.well-known/assetlinks.json"
    assert client.get(apple).status_code == client.get(android).status_code == 404
    settings.APPLE_APPS, settings.ANDROID_APPS = ["ABCDE12345.org.example"], {"org.example": ["0A"]}
    [details] = client.get(apple).json()["applinks"]["details"]
    assert details["appIDs"] == ["ABCDE12345.org.example"]
    assert {"/": "/leagues/*/join/*"} in details["components"]
    assert client.get(android).json()[0]["target"] == {
        "namespace": "android_app",
        "package_name": "org.example",
        "sha256_cert_fingerprints": ["0A"],
    }


def test_an_app_that_is_opened_by_an_invitation_can_see_where_it_leads(member, visitor):
    league = ok(member.post("/leagues", {"name": "Sunday"}), 201)
    path = f"/leagues/{league['code']}/join?invite="
    assert ok(visitor.get(path + league["invite"])) == {
        "code": league["code"],
        "name": "Sunday",
        "full": False,
    }
    assert visitor.get(path + league["code"]).status_code == 404
