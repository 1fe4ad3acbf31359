"""The list of drills, and the ways to it."""

from uuid import uuid4

import pytest

from drills.models import Drill
from tests.drills.support import drills_from_a_game, send
from tests.frontend.reading import words
from tests.support.api import Api, ok


@pytest.fixture
def own(client, member):
    client.cookies["sessionid"] = member.token
    return client


def test_with_none_the_page_says_where_they_come_from(client, member):
    assert "Have you played here before?" in words(client.get("/drills/next", follow=True))
    client.cookies["sessionid"] = member.token
    assert "You have no drills yet." in words(client.get("/drills"))
    assert 'href="/drills"' in client.get("/games").text
    assert "commonest" not in words(client.get(f"/players/{member.username}"))


def test_the_next_leads_through_them_all_and_back_to_the_list(own, member, worker):
    left = {f"/drills/{each.id}": each for each in drills_from_a_game(member, worker)}
    left |= {f"/drills/{each.id}": each for each in drills_from_a_game(member, worker, seed="3")}
    count = len(left)
    assert f"{count} drills are ready." in words(own.get("/drills"))
    while left:
        drill = left.pop(own.get("/drills/next?kind=nonsense").url)
        ok(send(member, drill, drill.mistake["better"] if left else []))
    page = words(own.get("/drills/next", follow=True))
    assert "No drill is ready now." in page
    assert f"You have passed {count - 1} drill" in page
    assert "The one that you missed comes back on" in page


def test_only_its_player_sees_the_commonest_mistake_which_leads_to_its_drills(own, member, worker):
    odd, *_ = drills_from_a_game(member, worker)
    for seed in ("2", "3"):
        drills_from_a_game(member, worker, seed=seed)
    total = Drill.objects.update(kind="space")
    Drill.objects.filter(pk=odd.pk).update(kind="covering")
    profile = own.get(f"/players/{member.username}")
    assert f"Wasting an empty pile That is {total - 1} of your {total} " in words(profile)
    assert 'href="/drills/next?kind=space"' in profile.text

    table = own.get("/drills/next?kind=covering", follow=True)
    assert table.redirect_chain == [(f"/drills/{odd.id}?kind=covering", 302)]
    assert 'href="/drills/next?kind=covering"' in table.text

    for token in ("", Api().sign_up().token):
        own.cookies["sessionid"] = token
        assert "mistake" not in words(own.get(f"/players/{member.username}"))
        for key in (odd.id, uuid4()):
            assert "This link leads to no drill" in words(own.get(f"/drills/{key}"), 404)
