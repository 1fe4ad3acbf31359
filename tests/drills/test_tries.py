"""Tries at a drill: who may make one, what passes, and when a miss comes back."""

import json
import re
import subprocess
import sys
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from config.celery import app
from core import queues
from core.clock import today
from drills import judging, tries
from drills.models import Drill, Verdict
from games import rules
from games.insight.analyst import Analyst
from games.insight.stretches import Turn, shows_a_card
from games.models import Game, Heartbeat
from games.play.snapshot import table_view
from tests.drills.support import SEED, random_plays, send, verdict
from tests.races.grid import at_once
from tests.support.api import Api, ok, refusal
from tests.support.deals import winning_deal
from tests.support.server import ROOT


def judged(player, drill, moves, judge):
    assert send(player, drill, moves).status_code in (200, 202)
    judge()
    return ok(verdict(player, drill))


def drill_after(player, variant, seed, moves, **mistake):
    """A drill at the end of these moves, whatever the judge would say of them."""
    game = player.start(variant=variant, seed=seed)
    player.resign(player.play(game, moves + mistake["played"]))
    culprit = {"version": len(moves), "move": mistake["played"][0]}
    known = {"version": len(moves), "cost": 0.5, "kind": "ending", "culprit": culprit}
    return Drill.objects.create(
        game_id=game["id"],
        version=len(moves),
        kind="ending",
        auto_home="off",
        mistake=known | mistake,
        due_on=today(),
    )


def test_it_is_for_its_owner_alone(visitor, member, drill):
    def replies(player, key):
        path = f"/drills/{key}"
        tried = player.post(f"{path}/try", {"moves": []})
        return set(map(refusal, (player.get(path), player.get(f"{path}/try"), tried)))

    stranger = Api().become_guest()
    assert replies(stranger, drill.id) == {(404, "not_found")}
    assert ok(stranger.get("/drills"))["results"] == []
    assert replies(visitor, drill.id) == {(401, "login_required")}
    assert refusal(visitor.get("/drills")) == (401, "login_required")
    assert replies(member, uuid4()) == replies(member, "7") == {(404, "not_found")}
    assert ok(member.get(f"/drills/{drill.id}"))["is_due"]


def test_it_shows_what_could_be_seen_and_no_answer(member, drill):
    position = rules.replay(
        rules.deal(rules.VARIANTS["emperor"], SEED), [rules.DRAW] * drill.version
    )
    shown, table = ok(member.get(f"/drills/{drill.id}")), json.dumps(table_view(position))
    assert json.loads(table).items() <= shown.items()
    assert re.findall(r'"\w[CDHS]"', json.dumps(shown)) == re.findall(r'"\w[CDHS]"', table)
    assert shown["verdict"] is None
    assert refusal(verdict(member, drill)) == (404, "not_found")


def test_a_stock_that_has_been_gone_through_is_given(member):
    drill = drill_after(member, "klondike", "1", ["d"] * 26, played=["d"], better=["d"])
    seen = rules.deal(rules.VARIANTS["klondike"], "1").stock
    assert ok(member.get(f"/drills/{drill.id}"))["seen_stock"] == list(seen[1:])


def test_the_better_line_passes_with_no_worker_and_ends_the_drill(member, drill):
    Heartbeat.objects.all().delete()
    found = ok(send(member, drill, drill.mistake["better"]))
    assert (found["passed"], found["due_on"]) == (True, None)
    assert found["mistake"]["better"] == drill.mistake["better"]
    assert found["mistake"]["reason"].endswith(".")
    with time_machine.travel(timezone.now() + timedelta(days=30)):
        summary = ok(member.get("/drills"))
    assert summary["passed"] == 1
    assert str(drill.id) not in [each["id"] for each in summary["results"]]


@pytest.mark.parametrize("moves", [["d"], []], ids=["the same mistake", "giving up"])
def test_a_miss_comes_back_after_three_days_and_practice_changes_nothing(member, drill, moves):
    back = str(today() + timedelta(days=3))
    for _ in range(2):  # as by a double tap
        found = ok(send(member, drill, moves))
        assert (found["passed"], found["due_on"], found["misses"]) == (False, back, 1)
    practice = ok(send(member, drill, drill.mistake["better"]))
    assert (practice["passed"], practice["due_on"]) == (True, back)
    summary = ok(member.get("/drills"))
    assert (summary["passed"], summary["coming_back"], summary["next_due_on"]) == (0, 1, back)

    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert not ok(member.get(f"/drills/{drill.id}"))["is_due"]
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        assert ok(member.get("/drills"))["results"][0]["id"] == str(drill.id)
        assert refusal(verdict(member, drill)) == (404, "not_found")
        assert ok(send(member, drill, drill.mistake["better"]))["due_on"] is None


def test_of_two_misses_at_once_only_one_counts(transactional_db, member, drill):
    replies = at_once(lambda: send(member, drill, []), lambda: send(member, drill, ["d"]))
    assert [ok(each)["misses"] for each in replies] == [1, 1]


@pytest.mark.slow
def test_any_play_near_the_best_passes_and_no_other(member, drill, judge):
    start, outcomes = Turn(0, drill.position, rules.AutoHome.OFF), set()
    for moves in random_plays(drill, 40):
        turn = start._replace(moves=rules.parse_line(" ".join(moves)))
        cost, passed = (
            Analyst([start]).assess([turn]).cost,
            judged(member, drill, moves, judge)["passed"],
        )
        assert passed or cost > 0.02
        assert not passed or cost <= drill.mistake["cost"] / 2
        outcomes.add(passed)
    assert False in outcomes


def test_the_judge_itself_passes_the_better_line_and_fails_the_mistake(drill):
    def verdict_on(name):
        drill.moves = " ".join(drill.mistake[name])
        return judging.judge(drill)

    assert (verdict_on("better"), verdict_on("played")) == (Verdict.PASSED, Verdict.MISSED)


def test_a_good_play_passes_though_another_is_stored_as_the_better(member, drill, judge):
    good = drill.mistake["better"]
    drill.mistake["better"] = random_plays(drill, 1)[0]
    drill.save()
    ok(send(member, drill, good), 202)
    judge()
    assert ok(verdict(member, drill))["due_on"] is None


def test_no_verdict_depends_on_a_hidden_card(drill):
    position, plays = drill.position, [*random_plays(drill, 10), drill.mistake["better"]]
    hidden = iter(
        sorted([*position.stock, *(card for pile in position.piles for card in pile.down)])
    )
    piles = [pile._replace(down=tuple(next(hidden) for _ in pile.down)) for pile in position.piles]
    verdicts = []
    for drill.position in (position, position._replace(piles=tuple(piles), stock=tuple(hidden))):
        verdicts.append([])
        for moves in plays:
            drill.moves = " ".join(moves)
            verdicts[-1].append(judging.judge(drill))
    assert verdicts[0] == verdicts[1]
    assert len(set(verdicts[0])) == 2


def test_a_harmless_move_is_no_answer(member, drill):
    start = drill.position
    harmless = next(move for move in rules.legal_moves(start) if not shows_a_card(start, move))
    assert refusal(send(member, drill, [harmless])) == (400, "invalid")
    assert ok(member.get(f"/drills/{drill.id}"))["verdict"] is None


def test_no_refusal_tells_what_the_next_card_is(member, drill):
    after = [f"w-{place}" for place in drill.position.variant.places if place[0] in "tf"]
    replies = {send(member, drill, ["d", move]).content for move in [*after, "d"]}
    assert [json.loads(each)["error"]["code"] for each in replies] == ["invalid"]


@pytest.mark.parametrize("moves", [None, "d", [7], [None], ["sideways"], ["d\0"], ["d"] * 1001])
def test_bad_input_is_refused_and_is_no_miss(member, drill, moves):
    assert refusal(member.post(f"/drills/{drill.id}/try", {"moves": moves})) == (400, "invalid")
    assert refusal(send(member, drill, ["t0-t0"])) == (422, "illegal_move")
    assert ok(member.get(f"/drills/{drill.id}"))["misses"] == 0


def test_an_ending_is_played_to_the_win(member):
    seed, line = winning_deal("klondike")
    made = len(line) - 2
    drill = drill_after(
        member, "klondike", seed, line[:made], played=line[made:-1], better=line[made:]
    )
    assert refusal(send(member, drill, line[made:-1])) == (400, "invalid")
    assert ok(send(member, drill, line[made:]))["passed"]


def test_a_try_waits_for_a_silent_worker_and_is_not_lost(member, drill, judge):
    Heartbeat.objects.all().delete()
    [moves] = random_plays(drill, 1)
    ok(send(member, drill, moves), 202)
    assert refusal(silence := verdict(member, drill)) == (503, "unavailable")
    assert "Your play is saved" in silence.json()["error"]["message"]
    summary = ok(member.get("/drills"))
    assert summary["waiting"] == [str(drill.id)]
    assert str(drill.id) not in [each["id"] for each in summary["results"]]
    judge()
    assert ok(verdict(member, drill))["moves"] == moves


def test_a_worker_that_is_up_but_stuck_is_not_waited_for_without_end(member, drill):
    ok(send(member, drill, *random_plays(drill, 1)), 202)
    ok(verdict(member, drill), 202)
    with time_machine.travel(timezone.now() + 2 * tries.PATIENCE):
        assert refusal(verdict(member, drill)) == (503, "unavailable")


def test_a_try_waits_behind_no_proof(member, drill, monkeypatch):
    sent = []
    monkeypatch.setattr(queues, "send", lambda task: sent.append(app.amqp.router.route({}, task)))
    ok(send(member, drill, *random_plays(drill, 1)), 202)
    assert [each["queue"].name for each in sent] == ["hints"]


def test_a_verdict_on_a_try_that_has_been_replaced_is_dropped(member, drill):
    first, second = random_plays(drill, 2)
    ok(send(member, drill, first), 202)
    in_hand = Drill.objects.get(pk=drill.pk)
    ok(send(member, drill, second), 202)
    tries.give_verdict(in_hand, Verdict.PASSED)
    ok(verdict(member, drill), 202)


def test_a_try_that_cannot_be_judged_holds_up_no_other(member, drill, judge, skipped_rows):
    bad = drill_after(member, "emperor", "1", [], played=["d"], better=["d"])
    Drill.objects.filter(pk=bad.pk).update(moves="up", verdict="waiting", tried_at=timezone.now())
    assert judged(member, drill, *random_plays(drill, 1), judge)["moves"]
    assert skipped_rows == [("drills_drill", bad.pk.hex)]


def test_a_drill_is_in_no_record(member, drill, judge):
    before = ok(member.get("/me/stats")), ok(member.get("/games")), Drill.objects.count()
    judged(member, drill, *random_plays(drill, 1), judge)
    assert (ok(member.get("/me/stats")), ok(member.get("/games")), Drill.objects.count()) == before
    assert Game.objects.count() == 1


def test_the_list_is_narrowed_by_kind_and_game(member, drill, django_assert_num_queries):
    ending = drill_after(member, "klondike", "1", [], played=["d"], better=["d"])
    Drill.objects.exclude(pk=ending.pk).update(kind="space")
    for query in ("kind=ending", "variant=klondike"):
        with django_assert_num_queries(2):
            found = ok(member.get(f"/drills?{query}"))
        assert found["results"] == [{"id": str(ending.id), "variant": "klondike", "kind": "ending"}]
        assert found["kinds"] == [{"kind": "ending", "name": "Missing a win", "total": 1, "due": 1}]
    assert refusal(member.get("/drills?kind=other")) == (400, "invalid")


@pytest.mark.slow
def test_neither_the_pages_nor_the_clock_load_the_solver():
    code = (
        "import sys, django; django.setup(); import config.urls, drills.tasks;"
        "assert 'numba' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
