"""Hints and stuck notices."""

import pytest
from django.db import connection

from games import rules
from games.advice import hint_search
from games.advice.hint_search import Stage
from games.advice.known_lines import KnownLine
from games.models import Deal, HintLine, Job, Step
from leaderboards import scoring
from leaderboards.models import Fingerprint
from tests.support.advice import ask, hint
from tests.support.api import ok, refusal
from tests.support.deals import make_daily, stuck_deal, winning_deal

SEED, LINE = winning_deal("emperor")


@pytest.fixture
def short_plan(monkeypatch):
    """Every kind of stage, without the longest searches."""
    plan = [Stage(aim, min(positions, 150_000)) for aim, positions in hint_search.PLAN]
    monkeypatch.setattr(hint_search, "PLAN", plan)


def go_back_and_win(player, given, worker, **aids):
    game = given["game"]
    for _ in range(given["rewind"]):
        game = ok(player.command(game, "undo"))
    while game["status"] == "playing":
        given = hint(player, game, worker, **aids)
        assert given["proved"]
        game = player.play(game, [given["move"]], auto_complete=True, **aids)
    assert (game["status"], Job.objects.filter(kind="hint").count()) == ("won", 1)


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


def test_a_line_that_the_release_stored_unpacked_is_not_recorded_again(member):
    make_daily()
    game = ok(ask(member, member.start("daily"), accept_unranked=True))["game"]
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_hintline SET moves = %s", [" ".join(LINE)])
    ok(ask(member, game))
    assert HintLine.objects.count() == 1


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


def test_a_worker_proves_stuck_and_the_notice_ends_nothing(guest, worker):
    variant, seed, line = stuck_deal()
    game = guest.play(guest.start(variant=variant, seed=seed), line)
    assert not game["stuck"]
    worker()
    assert (guest.reload(game)["stuck"], game["status"]) == (True, "playing")
    assert not ok(guest.command(game, "undo"))["stuck"]


@pytest.mark.slow
def test_the_way_back_is_searched_for_on_a_deal_with_no_known_line(guest, worker, short_plan):
    game = guest.play(guest.start(variant="deauville", seed="7"), ["d"] * 64)
    given = hint(guest, game, worker)
    assert (given["verdict"], given["proved"], given["unfinished"]) == ("unwinnable", False, False)
    assert given["move"] in game["legal"]
    assert 0 < given["rewind"] < 50
    go_back_and_win(guest, given, worker)


@pytest.mark.slow
def test_the_way_back_is_nearer_than_the_known_line_and_fair_play_knows_it(
    member, worker, short_plan
):
    daily = make_daily()
    on_the_line = next(index for index, move in enumerate(LINE) if move != "d")
    game = member.play(member.start("daily"), ["d"] * 64)
    given = hint(member, game, worker, accept_unranked=True)
    assert 0 < given["rewind"] < 64 - on_the_line - 5

    nearest = HintLine.objects.latest("given_from")
    noted = Fingerprint.objects.filter(daily=daily, is_hint=True).values_list("by_moves", flat=True)
    assert scoring.sort_keys(104, len(nearest.moves.split()), 0)["by_moves"] in noted
    go_back_and_win(member, given, worker)


def test_the_way_back_from_a_lost_game_counts_steps_and_allows_for_auto_home(
    guest, worker, short_plan
):
    game = guest.start(variant="elba", seed="21")
    game = ok(guest.command(guest.play(game, ["d"], auto_home="always"), "undo"))
    game = guest.play(game, ["d"] * 6, auto_home="always")
    given = hint(guest, game, worker, auto_home="always")
    assert given["verdict"] == "unwinnable"
    assert 0 < given["rewind"] <= 6
    go_back_and_win(guest, given, worker, auto_home="always")


def test_a_known_line_is_the_way_back_when_the_search_finds_none(guest, worker, monkeypatch):
    monkeypatch.setattr(hint_search, "PLAN", [Stage("here", 1), Stage("halve", 1)])
    seed, line = winning_deal("forty-thieves")
    Deal.objects.create(variant="forty-thieves", seed=seed, solution=" ".join(line))
    first_draw_missed = next(index for index, move in enumerate(line) if move != "d")
    game = guest.play(guest.start(variant="forty-thieves", seed=seed), ["d"] * 64)
    assert hint(guest, game, worker)["rewind"] == 64 - first_draw_missed


def test_a_line_is_joined_before_a_card_that_it_sends_home_and_takes_back():
    seed, line = winning_deal("emperor")
    start = rules.deal(rules.VARIANTS["emperor"], seed)
    position = start
    for index, move in enumerate(rules.parse_line(" ".join(line))):
        position, back = rules.apply(position, move), rules.Move(move.target, move.source)
        if move.target in rules.FOUNDATIONS and back in rules.legal_moves(position):
            known = KnownLine(start, " ".join([*line[: index + 1], str(back), *line[index:]]))
            before = rules.replay(start, known.line[:index])
            if before.piles == rules.apply(position, back).piles:
                assert known.join(before, rules.AutoHome.OFF) == index
                return
    pytest.fail("The line has no card that could be taken back.")
