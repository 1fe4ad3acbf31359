"""Reviews: advice that this player could have followed, and what happens when there is none."""

import random
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games import rules
from games.advice import review_search, waiting
from games.engine import solving
from games.models import Game, HintLine, Job
from games.play import step_log
from games.rules import AutoHome
from solver.verdict import Verdict
from tests.support.advice import review
from tests.support.api import ok, refusal
from tests.support.deals import make_daily, winning_deal

SEED, LINE = winning_deal("emperor")
# Its last draw uncovers a 5 of hearts that auto home then sends home, which loses the game.
ELBA_127 = """t3-t0 t6-t0 t3-t6 t7-t6 t3-t7 t6-t5x3 t0-t9x2 d t3-t1 t8-t5 t6-t1 t0-t6 d t8-t4x2
    t1-t4 t4-t8x2 d t4-t3 t5-t1 t2-t6 t2-t3x2 t2-t3 t4-t0x2 t7-t0 t7-t1 t7-t3 t5-t3 t8-t6 d t9-t8
    t7-t3 t0-t7 t8-t0x2 t8-t2 t6-t9 d t5-t2x4 t5-t0 t9-t5 t2-t3x6 t9-t0 t0-t1x2 d"""


def elba_127(player, last="always"):
    """The game, still open, with its last move made under that auto home."""
    *moves, draw = ELBA_127.split()
    game = player.play(player.start(variant="elba", seed="127"), moves, auto_home="always")
    return player.play(game, [draw], auto_home=last)


def assert_true_of_the_game(found, game):
    """Judges the review by the game's stored steps, and plays its advice out."""
    history = step_log.history(Game.objects.get(pk=game["id"]))
    state, after = history[found["last_winnable"]], history[found["last_winnable"] + 1 :]
    auto_home, better = AutoHome(found["auto_home"]), rules.parse_move(found["better"])
    assert better in rules.legal_moves(state.position)
    assert found["played"] != found["better"]
    if found["played"]:
        step = after[0].latest
        assert (step.type, step.moves.split()[0]) == ("move", found["played"])
        assert step.aids.split()[0] == auto_home
    elif found["changed_to"]:
        assert after[0].latest.aids.split()[0] == found["changed_to"] != auto_home
    else:
        assert (after, found["verdict_after"]) == ([], None)
    line = state.progress.line()
    assert history[-1].progress.line()[: len(line)] == line  # nothing that was undone is judged

    # The review's own line is kept on an open daily. Played as the player would, it must win.
    kept = rules.parse_line(HintLine.objects.get(game=game["id"]).moves)
    assert kept[: len(line) + 1] == (*line, better)
    position, rest = state.position, kept[len(line) :]
    while rest:
        assert rest[0] in rules.legal_moves(position)
        position, automatic = rules.play_aids(rules.apply(position, rest[0]), auto_home)
        rest = rest[1 + len(automatic) :]
    assert position.is_won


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


def test_a_review_that_cannot_settle_the_next_move_finds_a_later_one_that_is_lost(
    guest, worker, monkeypatch
):
    monkeypatch.setattr(review_search, "QUICK_POSITIONS", 50_000)
    monkeypatch.setattr(review_search, "THOROUGH_POSITIONS", 50_000)
    game = guest.play(guest.start(variant="deauville", seed="7"), ["d"] * 64)
    found = review(guest, guest.resign(game), worker)
    assert found["verdict_after"] == "unknown"
    first_lost = min(found["first_lost"], 64)  # resigning adds a version, and moves no card
    assert found["last_winnable"] + 1 < first_lost
    start = rules.deal(rules.VARIANTS["deauville"], "7")
    before, lost = (
        solving.solve(rules.replay(start, [rules.DRAW] * draws), positions=50_000).verdict
        for draws in (first_lost - 1, first_lost)
    )
    assert (before, lost) == (Verdict.UNKNOWN, Verdict.UNWINNABLE)


def test_a_loss_is_not_called_certain_before_a_change_of_auto_home(guest, worker, monkeypatch):
    monkeypatch.setattr(review_search, "QUICK_POSITIONS", 50_000)
    monkeypatch.setattr(review_search, "THOROUGH_POSITIONS", 50_000)
    game = guest.play(guest.start(variant="deauville", seed="7"), ["d"] * 64)
    changed = ok(guest.command(game, "auto", auto_home="safe"))
    found = review(guest, guest.resign(changed), worker)
    assert found["verdict_after"] == "unknown"
    assert found["first_lost"] > game["version"]


def test_a_review_stored_without_the_first_lost_version_still_opens(guest, worker):
    game = guest.resign(guest.play(guest.start(seed=SEED), LINE[:3]))
    found = review(guest, game, worker)
    job = Job.objects.get(kind=Job.Kind.REVIEW)
    del job.answer["first_lost"]
    job.save()
    assert ok(guest.get(f"/games/{game['id']}/review")) == found


def test_a_review_keeps_an_open_dailys_par_secret(member, worker):
    make_daily()
    found = review(member, member.resign(member.play(member.start("daily"), LINE[:3])), worker)
    assert (found["par"], found["played"], found["better"]) == (None, None, LINE[3])


def test_a_loss_by_auto_home_is_laid_to_the_players_own_move(member, worker):
    make_daily("elba", seed="127")
    game = member.play(member.start("daily", "elba"), ELBA_127.split(), auto_home="always")
    found = review(member, member.resign(game), worker)
    assert (found["auto_home"], found["changed_to"]) == ("always", None)
    assert (found["played"], found["verdict_after"]) == ("d", "unwinnable")
    assert found["first_lost"] == game["version"] + 1  # as it lay when they resigned
    assert_true_of_the_game(found, game)


def test_a_change_of_auto_home_that_loses_is_named_and_no_move_is_blamed(guest, worker):
    game = elba_127(guest, last="off")
    found = review(guest, guest.resign(ok(guest.command(game, "auto", auto_home="always"))), worker)
    assert (found["last_winnable"], found["played"]) == (game["version"], None)
    assert (found["auto_home"], found["changed_to"]) == ("off", "always")
    assert found["better"] in game["legal"]
    assert found["verdict_after"] == "unwinnable"


def test_a_deal_is_not_called_lost_when_only_auto_home_loses_it(guest, worker, monkeypatch):
    def solve(position, auto_home=AutoHome.OFF, real=solving.solve, **limits):
        if auto_home is AutoHome.ALWAYS:
            return solving.Solution(Verdict.UNWINNABLE, (), 0, 0)
        return real(position, auto_home=auto_home, **limits)

    monkeypatch.setattr(solving, "solve", solve)
    game = guest.play(guest.start(variant="elba", seed="127"), ["d"], auto_home="always")
    found = review(guest, guest.resign(game), worker)
    assert (found["deal_verdict"], found["last_winnable"]) == ("winnable", None)
    assert found["auto_home"] == "always"


def play_carelessly(player, game, line, chance):
    """Along a winning line and then at random, with undos and changes of the aids."""
    aids = {"auto_home": chance.choice(list(AutoHome)), "auto_complete": chance.random() < 0.5}
    careful = list(line[: chance.randrange(80)])
    for _ in range(len(careful) + chance.randrange(5, 45)):
        roll = chance.random()
        if roll < 0.04:
            aids = {"auto_home": chance.choice(list(AutoHome)), "auto_complete": roll < 0.02}
            if chance.random() < 0.7:  # as our page does, and a program need not
                game = ok(player.command(game, "auto", **aids))
        elif roll < 0.15 and not careful:
            response = player.command(game, "undo")
            game = response.json() if response.status_code == 200 else game
        elif game["legal"]:
            while careful and careful[0] not in game["legal"]:
                careful.pop(0)
            move = careful.pop(0) if careful else chance.choice([*game["legal"], *"ddd"])
            game = player.play(game, [move], **aids) if move in game["legal"] else game
    return player.resign(game)


@pytest.mark.parametrize("number", range(15))
def test_the_advice_could_have_been_followed_whatever_the_aids(member, worker, number):
    variant = list(rules.VARIANTS)[number % 5]
    make_daily(variant)
    chance, (_, line) = random.Random(number), winning_deal(variant)
    game = play_carelessly(member, member.start("daily", variant), line, chance)
    assert_true_of_the_game(review(member, game, worker), game)


@pytest.fixture
def path(guest, worker):
    """Of a review that has been asked for."""
    path = f"/games/{guest.resign(guest.start(seed=SEED))['id']}/review"
    ok(guest.get(path), 202)
    return path


def test_a_review_that_failed_says_so_and_is_tried_again(guest, worker, path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(review_search, "find_turning_point", lambda game: 1 / 0)
        worker()
    assert refusal(guest.get(path)) == (503, "unavailable")
    ok(guest.get(path), 202)
    worker()
    assert ok(guest.get(path))["deal_verdict"] == "winnable"


@pytest.mark.parametrize(("seconds_late", "status"), [(1, 503), (600, 202)])
def test_a_review_that_timed_out_is_tried_again(guest, worker, path, seconds_late, status):
    with time_machine.travel(timezone.now() + waiting.PATIENCE + timedelta(seconds=seconds_late)):
        assert guest.get(path).status_code == status
        worker()
        ok(guest.get(path))


def test_trying_again_counts_against_the_limit_on_searches(guest, path, settings):
    settings.THROTTLE = True
    with time_machine.travel(timezone.now(), tick=False):
        statuses = []
        for _ in range(21):
            Job.objects.update(status="failed")
            statuses.append(guest.get(path).status_code)
    assert (statuses, Job.objects.get().status) == ([503] * 20 + [429], "failed")
