import pytest

from tests.support.api import Api, ok, refusal


def test_guests_race_under_their_nicknames_and_no_two_names_are_the_same(guest):
    rival, account = Api().become_guest(), Api().sign_up("Ann")
    ids = [ok(each.patch("/me", {"nickname": " Ann "}))["id"] for each in (guest, rival)]
    code = ok(guest.post("/races", {"variant": "elba"}), 201)["code"]
    ok(rival.post(f"/races/{code}/join"))
    race = ok(account.post(f"/races/{code}/join"))
    names = [f"Ann (guest {ids[0]})", f"Ann (guest {ids[1]})", "Ann"]
    assert [player["name"] for player in race["players"]] == names


def test_a_nickname_can_be_dropped_and_ends_with_signing_up(guest):
    assert ok(guest.patch("/me", {"nickname": "Тётя Маша"}))["nickname"] == "Тётя Маша"
    me = ok(guest.patch("/me", {"nickname": ""}))
    assert me["name"] == f"Guest {me['id']}"
    ok(guest.patch("/me", {"nickname": "Ann"}))
    me = ok(guest.sign_up("ada").get("/me"))
    assert (me["name"], me["nickname"]) == ("ada", "")
    assert refusal(guest.patch("/me", {"nickname": "Ann"})) == (403, "forbidden")


@pytest.mark.parametrize("nickname", ["<b>", "a" * 21, "Ann (guest 3)", "a\u202eb", "a\0", 7, None])
def test_a_bad_nickname_changes_nothing(guest, nickname):
    change = {"nickname": nickname, "settings": {"theme": "dark"}}
    assert refusal(guest.patch("/me", change)) == (400, "invalid")
    me = ok(guest.get("/me"))
    assert (me["nickname"], me["settings"]["theme"]) == ("", "system")
