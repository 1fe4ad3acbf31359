"""A table follows its players: a ban, a ruling, a block, a guest who signs in, and a deletion."""

import re
from datetime import timedelta

import pytest

from accounts.models import Player, User
from games import tidying
from games.models import Game
from tests.support.api import Api, ok, refusal
from tests.tournaments.support import begin, look, make, path, play_round, table
from tournaments import results
from tournaments.models import Entry


@pytest.fixture
def evening(ada, ben, cleo):
    tournament = make(ada, rounds=1)
    for player, home in ((ada, 3), (ben, 2), (cleo, 1)):
        play_round(player, tournament, home)
    return tournament


def set_active(username, is_active):
    user = User.objects.get(username=username)
    user.is_active = is_active
    user.save()


@pytest.mark.parametrize("hours", [0, 3], ids=["while it is on", "after it"])
def test_a_banned_player_leaves_the_table_and_everyone_s_scores(evening, cleo, clock, hours):
    clock.shift(timedelta(hours=hours))
    before = table(cleo, evening)
    set_active("ada", False)
    assert table(cleo, evening) == [("ben", 1, 100), ("cleo", 2, 0)]
    set_active("ada", True)
    assert table(cleo, evening) == before == [("ada", 1, 100), ("ben", 2, 50), ("cleo", 3, 0)]


def test_a_disqualified_player_is_told_and_plays_no_more(ada, ben):
    tournament = make(ada)
    play_round(ben, tournament)
    results.set_disqualified(Entry.objects.get(), True)
    page = look(ben, tournament)
    assert (page["players"], page["you"]["disqualified"], page["you"]["rank"]) == ([], True, None)
    assert refusal(ben.post(path(tournament, "/play"))) == (403, "forbidden")


def test_a_blocked_player_has_an_alias(evening, ben, cleo):
    alias = ok(cleo.post("/me/blocks", {"username": "ada"}), 201)["alias"]
    assert (table(cleo, evening)[0][0], table(ben, evening)[0][0]) == (alias, "ada")


def test_a_deleted_account_leaves_only_an_alias_and_nobody_s_score_changes(evening, ben, clock):
    number = Player.objects.get(user__username="ada").pk
    User.objects.get(username="ada").delete()
    clock.shift(timedelta(hours=3))
    look(ben, evening)
    tidying.tidy()
    page = ben.get(path(evening))
    # The tournament's code and the games' ids are random, and can spell her name.
    assert "ada" not in re.sub(rf"{evening['code']}|[0-9a-f-]{{36}}", "", page.text)
    assert table(ben, evening) == [
        (f"Former player {number}", 1, 100),
        ("ben", 2, 50),
        ("cleo", 3, 0),
    ]
    assert page.json()["players"][0]["rounds"][0]["game"] is None
    assert Game.objects.count() == 2


def test_a_banned_account_does_not_come_back_by_being_deleted(evening, ben):
    set_active("ada", False)
    User.objects.get(username="ada").delete()
    results.relist(Entry.objects.all())
    assert [name for name, _, _ in table(ben, evening)] == ["ben", "cleo"]


def test_a_round_whose_player_is_deleted_still_ends(ada, ben, clock):
    tournament = make(ada)
    begin(ben, tournament)
    User.objects.get(username="ben").delete()
    tidying.tidy()
    clock.shift(timedelta(hours=3))
    assert look(ada, tournament)["status"] == "finished"


def test_a_guest_who_signs_in_keeps_their_entry_and_their_tournament(ada):
    guest = Api().become_guest()
    tournament = make(guest)
    ok(ada.post(path(tournament, "/enter")))
    game = begin(guest, tournament)
    guest.sign_in("ada")
    assert begin(ada, tournament)["id"] == game["id"]
    assert (table(ada, tournament), look(ada, tournament)["is_organiser"]) == (
        [("ada", 1, 0)],
        True,
    )


def test_where_a_guest_and_its_account_have_both_played_only_the_account_counts(ada, ben, clock):
    tournament, guest = make(ben), Api().become_guest()
    play_round(ada, tournament)
    play_round(guest, tournament, 3)
    scouted = begin(guest, tournament)
    guest.sign_in("ada")
    assert table(ben, tournament) == [("ada", 1, 25)]
    assert ada.reload(scouted)["seed"] is None
    assert play_round(ada, tournament)["id"] != scouted["id"]
    clock.shift(timedelta(hours=3))
    assert (look(ben, tournament)["status"], table(ben, tournament)) == (
        "finished",
        [("ada", 1, 50)],
    )


def test_the_export_has_the_player_s_entries(evening, ben):
    (entry,) = ok(ben.get("/me/export"))["tournaments"]
    assert (entry["name"], entry["score"], entry["results"][0]["home"]) == ("Club night", 50, 2)
