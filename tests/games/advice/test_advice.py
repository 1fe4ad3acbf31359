"""Hints, stuck notices and reviews. The worker's task is called here, where a broker would."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games import rules, tasks
from games.advice import answers, hints, jobs
from games.models import Deal, Heartbeat, HintLine, Job, Step
from tests.support.api import ok, refusal
from tests.support.deals import make_daily, stuck_deal, winning_deal

SEED, LINE = winning_deal("emperor")


@pytest.fixture
def worker(db, monkeypatch):
    """A worker that is up. Calling it answers every job."""
    monkeypatch.setattr(answers, "REVIEW_POSITIONS", (100_000, 1_000_000))
    monkeypatch.setattr(answers, "HINT_SECONDS", 30)  # so that a busy machine changes no verdict
    Heartbeat.objects.create(worker="test", at=timezone.now() + timedelta(hours=1))
    return lambda: [tasks.answer(job.pk) for job in jobs.unanswered()]


def ask(player, game, **more):
    return player.post(f"/games/{game['id']}/hint", {"version": game["version"], **more})


def hint(player, game, worker, **more):
    response = ask(player, game, **more)
    if response.status_code == 202:
        worker()
        response = ask(player, response.json()["game"], **more)
    return ok(response)


def review(player, game, worker):
    ok(player.get(f"/games/{game['id']}/review"), 202)
    worker()
    return ok(player.get(f"/games/{game['id']}/review"))


def test_a_ranked_game_asks_first_and_the_hint_is_recorded_once(member):
    make_daily()
    game = member.play(member.start("daily"), LINE[:5])
    assert refusal(ask(member, game)) == (409, "would_unrank")
    assert member.reload(game)["ranked"]

    for _ in range(2):  # with no worker up, and as if the first reply were lost
        given = ok(ask(member, game, accept_unranked=True))
        assert (given["move"], given["proved"], given["verdict"]) == (LINE[5], True, "winnable")
        assert given["game"]["version"] == 6
    game = ok(member.command(given["game"], "undo"))
    assert (game["ranked"], game["assisted"]) == (False, True)
    assert ok(ask(member, game))["game"]["version"] == game["version"]
    assert (HintLine.objects.get().moves.split(), HintLine.objects.get().given_from) == (LINE, 5)


@pytest.mark.parametrize(
    ("variant", "auto_home"),
    [("emperor", "off"), ("deauville", "safe"), ("elba", "always")],
)
def test_following_proved_hints_wins_and_never_circles(guest, worker, variant, auto_home):
    game, seen = guest.start(variant=variant, seed=winning_deal(variant)[0]), []
    while game["status"] == "playing":
        given = hint(guest, game, worker, auto_home=auto_home)
        assert given["proved"]
        game = guest.play(given["game"], [given["move"]], auto_home=auto_home, auto_complete=True)
        seen.append(repr((game["tableau"], game["foundations"], game["stock"])))
    assert game["status"] == "won"
    assert len(set(seen)) == len(seen)
    assert Job.objects.filter(kind="hint").count() == 1


def test_a_line_that_auto_home_would_spoil_is_not_used(member):
    make_daily()
    game = member.start("daily")
    response = ask(member, game, auto_home="always", accept_unranked=True)
    assert refusal(response) == (503, "unavailable")  # so a search was needed
    assert response.headers["Retry-After"]
    assert member.reload(game)["ranked"]
    assert not Step.objects.exists()


def test_with_no_proof_the_hint_says_so_and_shows_the_way_back(guest, worker, monkeypatch):
    monkeypatch.setattr(answers, "HINT_SECONDS", 0.2)
    seed, line = winning_deal("forty-thieves")
    Deal.objects.create(variant="forty-thieves", seed=seed, solution=" ".join(line))
    first_draw_missed = next(index for index, move in enumerate(line) if move != "d")
    game = guest.play(guest.start(variant="forty-thieves", seed=seed), ["d"] * 64)
    given = hint(guest, game, worker)
    assert (given["proved"], given["rewind"]) == (False, 64 - first_draw_missed)
    assert given["verdict"] != "winnable"
    assert given["move"] in [*game["legal"], None]


def test_nobody_waits_for_ever_on_a_worker(guest, worker):
    game = ok(ask(guest, guest.start(seed=SEED)), 202)["game"]
    assert game["assisted"]
    ok(ask(guest, game), 202)
    with time_machine.travel(timezone.now() + hints.PATIENCE):
        given = ok(ask(guest, game))
    assert (given["verdict"], given["proved"], given["move"]) == ("unknown", False, "t5-f0")


def test_a_player_has_one_search_at_a_time(guest, member, worker):
    for player in (guest, guest, guest, member):
        ok(ask(player, player.start(seed=SEED)), 202)
    assert Job.objects.count() == 2


def test_the_sweep_sends_a_lost_job_again(guest, worker):
    ok(ask(guest, guest.start(seed=SEED)), 202)
    sent_at = Job.objects.get().sent_at
    tasks.sweep()
    assert Job.objects.get().sent_at == sent_at
    with time_machine.travel(sent_at + jobs.LOST_AFTER * 2):
        tasks.sweep()
    assert Job.objects.get().sent_at > sent_at


def test_a_worker_proves_stuck_and_the_notice_ends_nothing(guest, worker):
    variant, seed, line = stuck_deal()
    game = guest.play(guest.start(variant=variant, seed=seed), line)
    assert not game["stuck"]
    worker()
    assert (guest.reload(game)["stuck"], game["status"]) == (True, "playing")
    assert not ok(guest.command(game, "undo"))["stuck"]


def test_the_review_of_a_win_compares_it_with_par(guest, worker):
    found = review(guest, guest.play(guest.start(seed=SEED), LINE), worker)
    assert (found["won"], found["moves"], found["last_winnable"]) == (True, len(LINE), len(LINE))
    assert found["played"] is found["better"] is None
    assert 104 + 64 <= found["par"] <= len(LINE)


def test_the_review_finds_the_turning_point(member, worker):
    daily, (_, line) = make_daily("deauville"), winning_deal("deauville")
    game = ok(member.command(member.play(member.start("daily", "deauville"), ["d"]), "undo"))
    played = line[:10] + ["d"] * (64 - line[:10].count("d"))
    found = review(member, member.resign(member.play(game, played)), worker)
    assert (found["deal_verdict"], found["played"]) == ("winnable", "d")
    assert found["verdict_after"] in ("unknown", "unwinnable")

    # The line behind the better move is kept, since the daily is open.
    winning = HintLine.objects.get().moves
    turn = found["last_winnable"] - 2  # the undone draw and its undo are not on the line
    assert winning.split()[: turn + 1] == [*played[:turn], found["better"]] != played[: turn + 1]
    assert rules.replay(daily.start, rules.parse_line(winning)).is_won


def test_a_review_keeps_an_open_dailys_par_secret(member, worker):
    make_daily()
    found = review(member, member.resign(member.play(member.start("daily"), LINE[:3])), worker)
    assert (found["par"], found["played"], found["better"]) == (None, None, LINE[3])
