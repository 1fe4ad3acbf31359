"""Which mistakes become drills, whose they are, and when they go."""

from datetime import timedelta

import pytest
from django.utils import timezone

from core import uptime
from drills import making
from drills.models import Drill
from games import tasks
from games.models import Deal, Game, Job
from tests.drills.support import DRAWS, SEED, careless, drills_from, drills_from_a_game, send
from tests.races.grid import Grid
from tests.support.advice import analysis, hint
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily


def listed(player, query=""):
    return [each["id"] for each in ok(player.get(f"/drills{query}"))["results"]]


def test_each_large_mistake_of_a_game_becomes_a_drill_though_nobody_asks(member, worker):
    game = careless(member)
    assert listed(member) == []
    tasks.sweep()
    worker()
    mistakes = ok(member.get(f"/games/{game['id']}/analysis"))["mistakes"]
    # Its piles never change, so a better line that comes again is the same drill. The worst stays.
    different = {tuple(each["better"]): each for each in reversed(mistakes)}.values()
    large = {(each["version"], each["kind"]) for each in different if each["cost"] >= 0.05}
    shown = [ok(member.get(f"/drills/{key}")) for key in listed(member)]
    assert large
    assert {(each["version"], each["kind"]) for each in shown} == large


def test_a_small_mistake_gives_none(member, worker, monkeypatch):
    monkeypatch.setattr(making, "LEAST_COST", 1)
    assert drills_from_a_game(member, worker) == []


def test_another_analysis_or_the_same_mistake_again_adds_none(member, worker, drill):
    ok(send(member, drill, drill.mistake["better"]))
    before = listed(member)
    Job.objects.all().delete()  # as the nightly tidying does
    analysis(member, {"id": drill.game_id}, worker)
    assert drills_from_a_game(member, worker) == []
    assert listed(member) == before


def test_a_second_go_and_a_game_with_hints_give_none(member, worker):
    make_daily(days_ago=2)  # so that a hint needs no search
    first = member.resign(member.start(seed=SEED))
    assert drills_from_a_game(member, worker, mode="again", game=first["id"]) == []
    hinted = hint(member, member.start(seed=SEED), worker)["game"]
    assert analysis(member, member.resign(member.play(hinted, DRAWS)), worker)["mistakes"]
    assert not Drill.objects.exists()


def test_none_can_be_passed_by_a_draw_that_costs_nothing(member, worker, drill):
    klondike = member.start(variant="klondike", seed="1")
    start = Game.objects.get(pk=klondike["id"]).deal.start
    assert making._can_be_put_off(start)
    assert not making._can_be_put_off(start._replace(is_redealt=True))
    assert not making._can_be_put_off(drill.position)


def test_an_open_daily_gives_none_anywhere_until_it_closes(member, worker, client, time_machine):
    make_daily()
    drill, *_ = drills = drills_from_a_game(member, worker, mode="daily")
    client.cookies["sessionid"] = member.token
    summary = ok(member.get("/drills"))
    assert (summary["results"], summary["kinds"]) == ([], [])
    assert ok(member.get("/me/export"))["drills"] == []
    replies = [member.get(f"/drills/{drill.id}{end}") for end in ("", "/try")]
    assert set(map(refusal, [*replies, send(member, drill, [])])) == {(404, "not_found")}
    assert client.get(f"/drills/{drill.id}").status_code == 404
    assert "commonest" not in client.get(f"/players/{member.username}").text

    time_machine.move_to(timezone.now() + timedelta(days=2))
    assert set(listed(member)) == {str(each.id) for each in drills}


def test_a_race_gives_none_until_it_has_ended(visitor, worker, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    uptime.note_an_outage()  # the server starts now
    grid = Grid().start(time_machine)
    first, second = grid.racers
    grid.play(first, DRAWS)
    grid.resign(first)
    tasks.sweep()
    worker()
    assert listed(first) == []
    grid.resign(second)
    tasks.sweep()
    worker()
    assert listed(first)


def test_a_deal_that_stays_secret_for_longer_keeps_its_drills_back(member, drill):
    """As a tournament's does, which is revealed by code and never by the clock."""
    Deal.objects.update(secret_until=timezone.now() + timedelta(days=9000))
    assert listed(member) == []
    Deal.objects.update(secret_until=timezone.now())
    assert str(drill.id) in listed(member)


def test_the_oldest_make_way_but_not_a_miss(member, worker, monkeypatch):
    monkeypatch.setattr(making, "MOST_KEPT", 1)
    [missed] = drills_from_a_game(member, worker)
    ok(send(member, missed, []))
    assert drills_from_a_game(member, worker, seed="3")
    [latest] = drills_from_a_game(member, worker, seed="2")
    assert set(Drill.objects.all()) == {missed, latest}


def test_an_analysis_stands_if_its_drills_cannot_be_made(member, worker, monkeypatch, skipped_rows):
    monkeypatch.setattr(making, "_drop_the_oldest", None)
    assert analysis(member, game := careless(member), worker)["mistakes"]
    assert (drills_from(game), len(skipped_rows)) == ([], 1)


@pytest.mark.parametrize("is_new", [True, False], ids=["signing up", "signing in"])
def test_a_guests_drills_and_misses_pass_to_the_account(guest, member, worker, is_new):
    drill, *others = drills_from_a_game(guest, worker)
    ok(send(guest, drill, []))
    account = guest.sign_up() if is_new else guest.sign_in(member.username)
    assert ok(account.get(f"/drills/{drill.id}"))["misses"] == 1
    assert set(listed(account)) == {str(each.id) for each in others}


def test_they_are_exported_and_then_deleted_with_the_account(member, drill, worker):
    others = drills_from_a_game(Api().become_guest(), worker)
    ok(send(member, drill, ["d"]))
    [found] = (e for e in ok(member.get("/me/export"))["drills"] if e["id"] == str(drill.id))
    assert (found["game"], found["moves"]) == (str(drill.game_id), ["d"])
    assert (found["verdict"], found["misses"]) == ("missed", 1)
    assert member.delete("/me").status_code == 204
    assert set(Drill.objects.all()) == set(others)
