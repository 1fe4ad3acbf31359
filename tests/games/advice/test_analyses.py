"""The analysis of a finished game, and the solver's win from any point of it."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from config.celery import app
from core import queues
from games import rules, tasks
from games.advice import jobs
from games.engine import solving
from games.models import Deal, Game, Job, Step
from tests.support.advice import analysis, ask, hint, review, when_ready
from tests.support.api import Api, ok, refusal
from tests.support.deals import lengthened, make_daily, winning_deal

SEED, LINE = winning_deal("emperor")
DRAWS = ["d"] * 12


def careless(player, **how):
    return player.resign(player.play(player.start(**how or {"seed": SEED}), DRAWS))


def test_it_is_for_the_owner_once_the_game_has_ended(guest, worker):
    game = guest.play(guest.start(seed=SEED), DRAWS)
    paths = [f"/games/{game['id']}/{route}" for route in ("analysis", "win?version=0")]
    assert {refusal(guest.get(path)) for path in paths} == {(403, "forbidden")}
    game, other = guest.resign(game), Api().become_guest()
    assert {refusal(other.get(path)) for path in paths} == {(404, "not_found")}

    found = analysis(guest, game, worker)
    assert set(found) == {"accuracy", "decisions", "luck", "chances", "mistakes", "best_moments"}
    assert [each["version"] for each in found["chances"]] == [*range(12), game["version"]]
    assert 0 <= found["accuracy"] < 60
    assert {tuple(each["played"]) for each in found["mistakes"]} == {("d",)}


def test_it_waits_neither_for_the_solver_nor_behind_proofs(guest, worker, monkeypatch):
    game, sent = careless(guest), []

    def send(task, *arguments, **options):
        sent.append(app.amqp.router.route({}, task)["queue"].name)

    monkeypatch.setattr(queues, "send", send)
    monkeypatch.setattr(solving, "solve", None)
    assert analysis(guest, game, worker)["chances"]
    assert sent == ["hints"]


def test_a_hint_is_served_in_the_middle_of_one(guest, worker):
    ok(guest.get(f"/games/{careless(guest)['id']}/analysis"), 202)
    waiting = ok(ask(guest, guest.start(seed=SEED)), 202)["game"]
    tasks.answer_quick(Job.objects.get(kind="analysis").pk)
    assert ok(ask(guest, waiting))["proved"]


def test_undone_moves_are_not_judged_and_versions_are_the_games_own(guest, worker):
    straight = analysis(guest, careless(guest), worker)
    game = ok(guest.command(guest.play(guest.start(seed=SEED), ["t5-f0"]), "undo"))
    found = analysis(guest, guest.resign(guest.play(game, DRAWS)), worker)
    assert found["accuracy"] == straight["accuracy"]
    assert straight["mistakes"]
    for each in straight["mistakes"]:
        each["version"] = each["culprit"]["version"] = each["version"] + 2
    assert found["mistakes"] == straight["mistakes"]


def test_reasons_are_not_stored_and_an_older_analysis_gains_them(guest, worker):
    game = careless(guest)
    found, job = analysis(guest, game, worker), Job.objects.get(kind="analysis")
    assert all(each["cards"] and each["reason"].endswith(".") for each in found["mistakes"])
    assert "The " not in str(job.answer)
    del job.answer["best_moments"]
    for each in job.answer["mistakes"]:
        del each["culprit"], each["kind"]
        each["reason"] = "turns up a card"
    job.save()
    assert ok(guest.get(f"/games/{game['id']}/analysis")) == found | {"best_moments": []}


def test_automatic_moves_follow_the_players_own_and_the_better_play_can_be_tried(guest, worker):
    game = guest.play(guest.start(variant="elba", seed="127"), ["d"] * 3, auto_home="always")
    mistakes = analysis(guest, guest.resign(game), worker)["mistakes"]
    assert mistakes
    for each in mistakes:
        tried = guest.start("again", game=game["id"], version=each["version"], moves=each["better"])
        assert tried["status"] == "playing"


def test_a_profile_shows_the_accuracy_of_first_goes_without_hints(member, visitor, worker):
    game = careless(member)
    accuracy = analysis(member, game, worker)["accuracy"]
    analysis(member, careless(member, mode="again", game=game["id"]), worker)
    hinted = hint(member, member.start(seed="1"), worker)["game"]
    analysis(member, member.resign(member.play(hinted, DRAWS)), worker)
    listed = ok(visitor.get(f"/players/{member.username}"))["accuracies"]
    assert [each["accuracy"] for each in listed] == [accuracy]


def test_a_deal_in_which_only_auto_home_has_moved_has_no_accuracy(member, worker):
    game = ok(member.command(member.start(variant="elba", seed="1"), "auto", auto_home="always"))
    assert game["home"]
    found = analysis(member, member.resign(game), worker)
    assert (found["accuracy"], found["decisions"]) == (None, 0)


@pytest.mark.parametrize(("draws", "is_told"), [(1, False), (4, False), (5, True)])
def test_too_few_decisions_give_no_accuracy_anywhere(member, worker, draws, is_told):
    game = member.resign(member.play(member.start(seed=SEED), ["d"] * draws))
    assert (analysis(member, game, worker)["accuracy"] is not None) == is_told
    assert ("Accuracy" in ok(member.get(f"/games/{game['id']}/share"))["text"]) == is_told
    assert bool(ok(member.get("/me/stats"))["accuracies"]) == is_told


def test_games_that_nobody_asked_about_are_analysed_once_and_in_their_turn(member, worker):
    games = [careless(member, seed=seed) for seed in "123"]
    careless(member, mode="again", game=games[0]["id"])
    tasks.sweep()
    tasks.sweep()  # which asks for no more while those wait
    assert {str(job.game_id) for job in Job.objects.all()} == {each["id"] for each in games[1:]}
    for _ in range(2):
        worker()
        tasks.sweep()
    assert (Job.objects.count(), jobs.unanswered().count()) == (3, 0)
    assert [each["decisions"] for each in ok(member.get("/me/stats"))["accuracies"]] == [12] * 3


def test_a_game_that_cannot_be_analysed_holds_up_no_other(member, worker, skipped_rows):
    good, *failing = (careless(member, seed=seed) for seed in "12345")
    for game in failing[:2]:
        Job.objects.create(game_id=game["id"], version=13, kind="analysis", status="failed")
    Step.objects.filter(game__in=[game["id"] for game in failing[2:]]).update(moves="sideways")
    for _ in range(2):
        tasks.sweep()
    assert [str(job.game_id) for job in jobs.unanswered()] == [good["id"]]
    assert len(skipped_rows) == 2


def test_a_profile_weighs_each_game_by_its_decisions(member, client):
    for seed, (accuracy, decisions) in enumerate([(10, 90), *[(60, 100)] * 6, *[(100, 1)] * 12]):
        game = member.resign(member.play(member.start(seed=str(seed)), ["d"]))
        Game.objects.filter(pk=game["id"]).update(accuracy=accuracy, decisions=decisions)
    assert (
        "<strong>61</strong> over the latest 18 " in client.get(f"/players/{member.username}").text
    )


def test_the_result_the_shared_text_and_the_profile_give_one_figure(member, worker, client):
    game = careless(member)
    accuracy = analysis(member, game, worker)["accuracy"]
    assert isinstance(accuracy, int)
    assert f"Accuracy {accuracy}" in ok(member.get(f"/games/{game['id']}/share"))["lines"]
    assert f"<strong>{accuracy}</strong>" in client.get(f"/players/{member.username}").text


@pytest.mark.parametrize("version", [0, 3])
def test_the_win_from_a_point_wins(guest, worker, version):
    found = when_ready(guest, f"/games/{careless(guest)['id']}/win?version={version}", worker)
    line = DRAWS[:version] + [move for step in found["steps"] for move in step["last"]]
    start = rules.deal(rules.VARIANTS["emperor"], SEED)
    assert found["verdict"] == "winnable"
    assert rules.replay(start, map(rules.parse_move, line)).is_won


def test_no_win_is_shown_from_a_lost_position_or_one_that_never_was(guest, worker):
    game = guest.play(guest.start(variant="elba", seed="21"), ["d"] * 6, auto_home="always")
    path = f"/games/{guest.resign(game)['id']}/win?version="
    assert when_ready(guest, f"{path}6", worker) == {"verdict": "unwinnable", "steps": []}
    assert {refusal(guest.get(f"{path}{bad}")) for bad in (8, -1, "x", "")} == {(400, "invalid")}


def test_an_open_daily_gives_away_no_par_by_hint_review_or_win(member, worker):
    daily, longer = make_daily(), lengthened("emperor", 6)
    Deal.objects.update(hint_line=" ".join(longer))
    game = hint(member, member.start("daily"), worker, accept_unranked=True)["game"]
    game = member.resign(game)
    review(member, game, worker)
    given = daily.games.get().hint_lines.values_list("moves", flat=True)
    assert {len(line.split()) for line in given} == {len(longer)}

    path = f"/games/{game['id']}/win?version=0"
    assert refusal(member.get(path)) == (403, "forbidden")
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert len(ok(member.get(path))["steps"]) <= len(LINE)


def test_a_hint_that_is_searched_for_on_an_open_daily_is_not_shortened(member, worker, monkeypatch):
    make_daily()
    monkeypatch.setattr(solving, "shorten", None)
    game = member.play(member.start("daily"), ["d"] * 3)
    assert hint(member, game, worker, accept_unranked=True)["proved"]
    assert Job.objects.get(kind="hint").status == "answered"
