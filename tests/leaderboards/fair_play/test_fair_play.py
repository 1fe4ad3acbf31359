"""What is held for review, and what must not be."""

from uuid import uuid4

import pytest
from django.db import connection

from games import rules
from games.models import Game
from leaderboards import moderation, tasks
from leaderboards.fair_play import LEAST_HOME, choices, fingerprints
from leaderboards.models import Fingerprint, Result
from tests.leaderboards.support import march, play_daily, standing_of
from tests.support.api import Api, ok, refusal
from tests.support.deals import make_daily, winning_deal

SEED, LINE = winning_deal("emperor")
BOARD = "/dailies/emperor/2027-03-10/leaderboard"


@pytest.fixture
def other(visitor):
    return Api().sign_up()


def reason_for(game):
    return Result.objects.get(game=game["id"]).reason


def test_a_win_at_a_machines_pace_is_held_and_its_player_told(daily, clock, member, visitor):
    game = play_daily(member, LINE, clock, seconds=0.05)
    assert (game["status"], game["result"]["under_review"]) == ("won", True)
    assert "quickest player" in reason_for(game)
    board = ok(member.get(BOARD))
    assert (board["total"], board["me"], board["unlisted"]) == (0, None, "held")
    clock.move_to(march(12))
    assert refusal(visitor.get(f"/games/{game['id']}/replay")) == (404, "not_found")


def test_dawdling_after_the_best_point_does_not_hide_the_pace(daily, clock, member):
    game = play_daily(member, LINE[:-1], clock, seconds=0.05)
    clock.shift(3600)
    assert standing_of(member.resign(game)) == "held"


def test_waiting_and_then_sending_the_whole_game_is_held(daily, clock, member):
    game = play_daily(member, LINE, clock, seconds=lambda step: 900 if step == 1 else 0.01)
    assert "turned up" in reason_for(game)


def test_a_quick_player_is_not_held(daily, clock, member):
    assert standing_of(play_daily(member, LINE, clock, seconds=0.5)) == "ranked"


def test_a_queue_sent_after_a_dropped_connection_is_not_held(daily, clock, member):
    def seconds(step):
        return 100 if step == 50 else 0.002 if 50 < step < 150 else 1

    assert standing_of(play_daily(member, LINE, clock, seconds)) == "ranked"


def test_two_who_find_the_same_opening_are_not_held(daily, clock, member, other):
    play_daily(other, LINE, clock)
    game = member.resign(play_daily(member, LINE[:80], clock))
    assert game["home"] >= LEAST_HOME  # so it was checked
    assert standing_of(game) == "ranked"


def test_a_short_line_is_known_though_another_was_first_to_its_opening(clock, member, other):
    line = winning_deal("josephine")[1]
    make_daily("josephine")
    third = Api().sign_up()
    third.resign(play_daily(third, line[:100], clock, game=third.start("daily", "josephine")))
    games = [
        play_daily(caller, line, clock, game=caller.start("daily", "josephine"))
        for caller in (other, member)
    ]
    assert list(map(standing_of, games)) == ["ranked", "held"]


def test_following_another_account_is_held_even_once_it_is_deleted(daily, clock, member, other):
    first = play_daily(other, LINE, clock)
    assert standing_of(first) == "ranked"
    other.delete("/me")
    game = play_daily(member, LINE, clock)
    assert "another account" in reason_for(game)
    assert str(Result.objects.get().followed) == first["id"]
    assert Game.objects.get(player=None).steps.count() == len(LINE)


def test_following_a_line_given_as_a_hint_is_held(daily, clock, member, other):
    hinted = other.start("daily")
    ok(other.post(f"/games/{hinted['id']}/hint", {"version": 0, "accept_unranked": True}))
    assert "hint" in reason_for(play_daily(member, LINE, clock))


def test_a_hint_given_later_does_not_count_against_a_game(daily, clock, member, other):
    game = play_daily(member, LINE[:-1], clock)
    clock.shift(1)
    hinted = other.start("daily")
    ok(other.post(f"/games/{hinted['id']}/hint", {"version": 0, "accept_unranked": True}))
    assert standing_of(member.play(game, LINE[-1:])) == "ranked"


def test_following_another_accounts_second_go_is_held(daily, clock, member, other):
    attempt = other.resign(other.start("daily"))
    again = ok(other.post("/games", {"mode": "again", "game": attempt["id"]}), 201)
    play_daily(other, LINE, clock, game=again)
    assert standing_of(play_daily(member, LINE, clock)) == "held"
    assert standing_of(attempt) == "ranked"


def test_a_scout_who_never_finishes_is_found_out(
    daily, clock, member, other, django_capture_on_commit_callbacks
):
    scout = play_daily(other, LINE[:-1], clock)
    game = play_daily(member, LINE, clock)
    assert standing_of(game) == "ranked"
    with django_capture_on_commit_callbacks(execute=True):
        tasks.trace_games()
    assert member.reload(game)["result"]["under_review"]
    assert ok(member.get(BOARD))["total"] == 0
    assert standing_of(other.play(scout, LINE[-1:])) == "ranked"


def test_no_check_overrules_staff(daily, clock, member, other, django_capture_on_commit_callbacks):
    scout = play_daily(other, LINE[:-1], clock)
    game = play_daily(member, LINE, clock, seconds=0.05)
    moderation.clear(Result.objects.get())
    with django_capture_on_commit_callbacks(execute=True):
        other.resign(scout)
    assert standing_of(game) == "ranked"


def test_the_first_sighting_stands_when_two_games_overtake_a_third_at_once(daily):
    early, middle, late = (choices.Sighting(uuid4(), False, march(10, hour)) for hour in (1, 2, 3))
    fingerprints.note(daily.pk, {7: late})
    waiting, reads = [early], []

    def cut_in_after_the_first_read(execute, sql, *rest):
        if reads and waiting:
            fingerprints.note(daily.pk, {7: waiting.pop()})
        if sql.startswith("SELECT"):
            reads.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(cut_in_after_the_first_read):
        assert fingerprints.note(daily.pk, {7: middle}).first == {7: early}
    assert Fingerprint.objects.get().game_id == early.game_id


@pytest.mark.parametrize(
    ("variant", "home", "shared", "original", "is_hint", "is_held"),
    [
        ("emperor", 104, 62, 10, False, True),
        ("forty-thieves", 104, 62, 10, False, False),  # much the same way through
        ("forty-thieves", 56, 57, 0, False, False),  # the same dead end
        ("forty-thieves", 104, 57, 0, False, True),
        ("forty-thieves", 104, 92, 3, False, True),
        ("forty-thieves", 104, 62, 10, True, True),
    ],
)
def test_it_takes_more_to_be_held_where_every_card_is_face_up(
    variant, home, shared, original, is_hint, is_held
):
    source = choices.Source(uuid4(), is_hint, shared, original, out_of=95)
    assert source.was_followed(rules.VARIANTS[variant], home) == is_held


def test_a_choice_is_the_same_whichever_pile_and_foundation_took_the_cards():
    position = rules.replay(rules.deal(rules.VARIANTS["emperor"], SEED), rules.parse_line(LINE[0]))
    clubs, twin, *others = position.foundations
    mirrored = position._replace(piles=position.piles[::-1], foundations=(twin, clubs, *others))
    assert choices.digest_of(mirrored) == choices.digest_of(position)
    assert choices.digest_of(rules.play(position, rules.DRAW)) != choices.digest_of(position)


def test_fingerprints_are_kept_only_while_they_are_needed(daily, clock, member):
    play_daily(member, LINE, clock)
    for time, is_kept in ((march(11, 3), True), (march(11, 9), False)):
        clock.move_to(time)
        tasks.forget_fingerprints()
        assert Fingerprint.objects.exists() == is_kept
