"""Reports, from the player who makes one to the moderator who closes it."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission

from accounts import tasks
from accounts.models import User
from accounts.safety.models import Report, WithdrawnName
from leaderboards.leagues.models import League
from tests.accounts.support import browser_of, try_to
from tests.frontend.reading import words
from tests.leaderboards.leagues.club import Club
from tests.leaderboards.support import ranking
from tests.support.api import Api, ok, refusal
from tests.support.staff import act, signed_in

REPORTS = "/admin/safety/report/"


@pytest.fixture
def rude(clock, visitor):
    return Api().sign_up("Rudeness")


def report(reporter, username="rudeness", reason="name", **more):
    ok(reporter.post("/reports", {"username": username, "reason": reason, **more}), 201)
    return Report.objects.latest("pk")


def test_a_report_waits_in_the_queue_until_it_is_dismissed(rude, guest, staff):
    report(guest, note="<b>Look</b>"), report(guest, note="<b>Look</b>")
    made = report(guest, note="Again")
    assert (Report.objects.count(), made.note) == (1, "<b>Look</b>\nAgain")
    assert "RudenessName<b>Look</b> Again1" in words(staff.get(REPORTS))
    assert "Force a rename" in words(staff.get(f"{REPORTS}{made.pk}/change/"))

    act(staff, REPORTS, "dismiss", made)
    staff.get(REPORTS)  # which shows the message
    assert "Rudeness" not in words(staff.get(REPORTS))
    assert "Rudeness" in words(staff.get(f"{REPORTS}?outcome=any&player={made.player_id}"))


def test_what_cannot_be_reported(rude, member, visitor):
    for caller, body, expected in [
        (visitor, {}, (401, "login_required")),
        (member, {"reason": "dull"}, (400, "invalid")),
        (member, {"note": "a" * 501}, (400, "invalid")),
        (rude, {}, (400, "invalid")),
        *((member, {"username": name}, (404, "not_found")) for name in ("nobody", "Casual bot")),
        (member, {"username": "Guest " + "9" * 30}, (404, "not_found")),
        (member, {"username": "Blocked player 1"}, (404, "not_found")),
    ]:
        body = {"username": "Rudeness", "reason": "other", **body}
        assert refusal(caller.post("/reports", body)) == expected
    assert not Report.objects.exists()


def test_reports_are_limited(rude, member, settings):
    settings.THROTTLE, body = True, {"username": "Rudeness", "reason": "other"}
    assert [member.post("/reports", body).status_code for _ in range(21)] == [201] * 20 + [429]


def test_a_forced_rename_locks_nobody_out(rude, member, guest, staff, daily):
    rude.resign(rude.start("daily"))
    cheating, _ = report(member, reason="cheating"), report(member)
    act(staff, REPORTS, "force_rename", report(guest))

    me = ok(rude.get("/me"))
    assert (me["username"][:7], me["withdrawn_name"]) == ("player-", "Rudeness")
    assert ranking(ok(member.get("/dailies/emperor/today/leaderboard"))) == [(1, me["username"])]
    assert list(Report.objects.filter(outcome="open")) == [cheating]
    assert "has withdrawn your name, Rudeness" in words(browser_of(rude).get("/"))
    assert ok(Api().sign_in("RUDENESS").get("/me"))["id"] == me["id"]

    for name in ("Rudeness", "rudenеss"):
        assert try_to("signup", name).status_code == 400
        assert refusal(rude.patch("/me", {"username": name})) == (400, "invalid")
    assert ok(rude.patch("/me", {"username": "Polite"}))["withdrawn_name"] is None
    assert "withdrawn" not in words(browser_of(rude).get("/"))


def test_a_name_that_was_changed_since_the_report_is_left_alone(rude, member, staff):
    made = report(member)
    ok(rude.patch("/me", {"username": "Polite"}))
    act(staff, REPORTS, "force_rename", made)
    assert "that player is now called Polite" in words(staff.get(REPORTS))
    assert not WithdrawnName.objects.exists()


def test_a_second_tap_withdraws_no_stand_in(rude, staff):
    user = User.objects.get(username="Rudeness")
    for _ in range(2):
        act(staff, "/admin/accounts/user/", "force_rename", user)
    assert list(WithdrawnName.objects.values_list("name", flat=True)) == ["Rudeness"]


def test_a_guest_is_reported_by_name_and_loses_the_nickname(member, guest, staff):
    made = report(member, ok(guest.patch("/me", {"nickname": "Rude one"}))["name"])
    act(staff, REPORTS, "ban", made)
    assert "no account to ban" in words(staff.get(REPORTS))
    act(staff, REPORTS, "force_rename", made)
    assert ok(guest.get("/me"))["nickname"] == ""
    assert refusal(guest.patch("/me", {"nickname": "rude one"})) == (400, "invalid")
    assert staff.get("/admin/").status_code == 200  # with that in its list of recent actions


def test_leaving_frees_no_withdrawn_name(rude, member, staff):
    act(staff, REPORTS, "force_rename", report(member))
    assert rude.delete("/me").status_code == 204
    assert try_to("signup", "Rudeness").status_code == 400
    assert "Rudeness" in words(staff.get("/admin/safety/withdrawnname/"))


def test_an_account_keeps_a_name_that_a_guest_posed_under(rude, member, guest, staff):
    made = report(member, ok(guest.patch("/me", {"nickname": "Rudeness"}))["name"])
    act(staff, REPORTS, "force_rename", made)
    assert ok(rude.patch("/me", {"username": "RUDENESS"}))["withdrawn_name"] is None


def test_a_ban_closes_every_report_and_they_go_in_time(rude, member, guest, staff, clock):
    report(guest, reason="other")
    act(staff, REPORTS, "ban", report(member))
    assert refusal(rude.get("/me")) == (401, "login_required")
    report(guest, member.username)
    for days, outcomes in ((30, ["banned", "banned", "open"]), (151, ["open"])):
        clock.shift(timedelta(days))
        tasks.purge()
        assert sorted(Report.objects.values_list("outcome", flat=True)) == outcomes


def test_renaming_takes_the_right_to_change_accounts_and_spares_colleagues(rude, member, staff):
    moderator = signed_in(is_staff=True)
    grant = moderator.user.user_permissions.add
    grant(Permission.objects.get(codename="change_report"))
    moderator.post(REPORTS, {"action": "force_rename", "_selected_action": report(member).pk})
    grant(Permission.objects.get(codename="change_user"))
    act(moderator, REPORTS, "force_rename", report(member, staff.user.username))
    assert not WithdrawnName.objects.exists()
    assert moderator.get(f"{REPORTS}?reporter__user__password__startswith=m").status_code == 400


def test_a_leagues_name_is_withdrawn_and_its_invitation_never_shown(staff):
    club, page = Club(), "/admin/leagues/league/"
    made = report(club.elder, club.owner.username, "other")
    league = League.objects.get()
    for path in (f"{page}?member={made.player_id}", f"{page}{league.pk}/change/"):
        text = staff.get(path).text
        assert ("The Old Guard" in text, club.invite in text, club.code in text) == (
            True,
            False,
            False,
        )
    act(staff, page, "force_rename", league)
    assert ok(club.elder.get(club.path))["name"] == "Renamed by a moderator"
    back = club.owner.patch(club.path, {"name": "the old guard"})
    assert "withdrawn" in ok(back, 400)["error"]["message"]
