"""A client that knows five variants meets no other unless it asks."""

import json

import pytest

from games.models import Game
from tests.support.api import ok, refusal
from tests.support.deals import make_daily

LISTS = ["/variants", "/games", "/me", "/me/stats", "/me/export", "/calendar/month", "/players/{}"]


@pytest.fixture
def player(member):
    """Has played both forms in every way that leaves a trace."""
    for variant in ("emperor", "klondike", "klondike-three"):
        make_daily(variant)
        member.resign(member.play(member.start("daily", variant), ["d"]))
        member.start("random", variant)
        ok(member.patch("/me", {"settings": {"auto_home": {variant: "safe"}}}))
    Game.objects.update(accuracy=50)
    ok(member.post("/races", {"variant": "klondike"}), 201)
    return member


def text_of(response):
    assert response.status_code == 200
    return response.getvalue().decode()


@pytest.mark.parametrize("path", LISTS)
def test_a_list_has_klondike_only_when_asked_for_all(player, path):
    path = path.format(player.username)
    plain, whole = (text_of(player.get(path + query)) for query in ("", "?include=all"))
    assert "emperor" in plain
    assert "klondike" not in plain.lower()
    assert '"klondike"' in whole
    assert '"klondike-three"' in whole
    assert refusal(player.get(f"{path}?include=klondike")) == (400, "invalid")


def test_the_whole_export_lacks_nothing(player):
    export = json.loads(text_of(player.get("/me/export?include=all")))
    assert [len(export[part]) for part in ("games", "dailies", "races")] == [6, 3, 1]


def test_asking_by_name_needs_no_flag(player):
    games = ok(player.get("/games?variant=klondike"))["results"]
    assert [game["variant"] for game in games] == ["klondike"] * 2
    assert ok(player.get("/dailies/klondike-three/today"))["players"] == 1
    changed = ok(player.patch("/me", {"settings": {"auto_home": {"klondike": "always"}}}))
    assert changed["settings"]["auto_home"]["klondike"] == "always"
    assert "klondike-three" not in changed["settings"]["auto_home"]


def test_an_old_client_that_sends_its_profile_back_loses_no_setting(player):
    ok(player.patch("/me", ok(player.get("/me"))))
    assert ok(player.get("/me?include=all"))["settings"]["auto_home"]["klondike"] == "safe"


def test_the_next_page_keeps_the_flag(member):
    for _ in range(21):
        member.start("random", "klondike")
    following = ok(member.get("/games?include=all"))["next"].partition("/api/v1")[2]
    assert len(ok(member.get(following))["results"]) == 1
