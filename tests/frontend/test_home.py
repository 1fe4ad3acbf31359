import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils.html import strip_tags

from frontend.templatetags.clock import clock
from tests.frontend.reading import words
from tests.support.deals import make_daily, winning_deal
from tests.support.puzzles import make_puzzle, solve

pytestmark = pytest.mark.django_db


def main_buttons(page):
    return list(map(strip_tags, re.findall('<a class="button primary".*?</a>', page.text)))


def test_a_newcomer_is_offered_a_game_and_told_what_the_daily_needs(client):
    make_daily("emperor")
    page = words(client.get("/"))
    assert "Play Emperor" in page
    assert "Medium Sign up to play the Emperor daily" in page
    assert page.count("still proving today’s deal") == 6


def test_a_player_sees_where_each_daily_stands(signed_in, member):
    for variant in ("emperor", "deauville", "elba"):
        make_daily(variant)
    member.resign(member.start("daily", "emperor"))
    member.start("daily", "elba")

    page = words(response := signed_in.get("/"))
    assert "Daily streak 1" in page
    assert "Emperor 0 home 1st of 1" in page
    assert "Play the daily of Deauville" in page
    assert "Resume the Elba daily" in page
    assert main_buttons(response) == ["Resume the Elba daily"]


def test_a_win_is_shown_and_the_next_daily_offered(signed_in, member):
    make_daily("elba")
    make_daily("josephine")
    _, line = winning_deal("elba")
    member.play(member.start("daily", "elba"), line)

    page = words(signed_in.get("/"))
    assert f"Won {len(line)} moves" in page
    assert main_buttons(signed_in.get("/")) == ["Play the daily of Josephine"]


def test_the_puzzle_comes_first_until_it_is_solved(signed_in, member):
    make_daily("elba")
    puzzle = make_puzzle(days_ago=0)
    page = signed_in.get("/")
    assert "Send the 6 of diamonds home in 6 moves" in words(page)
    assert main_buttons(page) == ["Solve today’s puzzle"]
    solve(member, puzzle)
    page = signed_in.get("/")
    assert "Solved at the first try" in words(page)
    assert "Puzzle streak 1" in words(page)
    assert main_buttons(page) == ["Play the daily of Elba"]


@pytest.mark.parametrize("path", ["/", "/elba", "/elba/rules", "/elba/lesson", "/accounts/login/"])
def test_every_title_says_solitaire(client, path):
    assert re.search("<title>.+ · Longwood solitaire</title>", client.get(path).text)


def test_a_void_daily_is_offered_nowhere(signed_in, set_void):
    daily, pages = make_daily("emperor"), ["leaderboard", "standings", "archive"]
    for is_void in (True, False):
        set_void(daily, is_void)
        assert ("ranks nobody" in words(signed_in.get("/"))) == is_void
        for path in ("/", *(f"/emperor/{page}" for page in pages)):
            assert ("/emperor/daily" in signed_in.get(path).text) != is_void, path


def test_a_player_in_a_void_daily_may_finish_and_is_promised_no_rank(signed_in, member, set_void):
    daily, game = make_daily("emperor"), member.start("daily")
    set_void(daily, True)
    home, board = words(signed_in.get("/")), words(signed_in.get("/emperor/leaderboard"))
    assert "Finish your game of Emperor" in home
    assert main_buttons(signed_in.get("/")) == []
    assert "It will not be ranked" in board
    assert "joins the board" not in board
    member.resign(game)
    assert "See your game of Emperor" in words(signed_in.get("/"))
    assert "does not count as a loss" in words(signed_in.get("/emperor/leaderboard"))


def test_yesterdays_attempt_is_offered_until_the_close(signed_in, member):
    daily, game = make_daily("elba"), member.start("daily", "elba")
    assert "yesterday" not in words(signed_in.get("/"))
    with time_machine.travel(daily.deadline - timedelta(seconds=1), tick=False) as now:
        page = signed_in.get("/")
        assert "Resume yesterday’s Elba" in words(page)
        assert "Yesterday’s Elba You can finish it until 02:00 UTC." in words(page)
        assert f'href="/games/{game["id"]}"' in page.text
        now.shift(1)
        assert "yesterday" not in words(signed_in.get("/"))


def test_the_page_turns_over_at_midnight_utc(client):
    with time_machine.travel(datetime(2027, 3, 1, 23, 59, 30, tzinfo=UTC), tick=False) as now:
        make_daily("emperor")
        before = words(client.get("/"))
        now.shift(30)
        after = words(client.get("/"))
    assert re.search("Monday 1 March Today’s solitaire .* Next deals in 0:30", before)
    assert re.search("Tuesday 2 March Today’s solitaire .* Next deals in 24:00:00", after)
    assert after.count("still proving") == 7


def test_no_seed_is_in_the_page(signed_in):
    daily = make_daily("emperor", seed="a-secret-seed")
    assert daily.seed not in signed_in.get("/").text


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (247_000, "4:07"), (3_847_000, "1:04:07")])
def test_times_read_as_on_a_clock(ms, text):
    assert clock(ms) == text
