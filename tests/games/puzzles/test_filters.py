"""Puzzles chosen by game and by idea, through the API and on the page."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Listing
from games.puzzles.models import Puzzle
from games.rules import VARIANTS
from tests.frontend.reading import words
from tests.support.api import ok, refusal
from tests.support.puzzles import first_try, make_tagged, start_puzzle

pytestmark = pytest.mark.django_db


@pytest.fixture
def browser_of_guest(client, guest):
    client.cookies["sessionid"] = guest.token
    return client


def next_id(caller, query=""):
    return ok(caller.get(f"/puzzles/next?{query}"))["id"]


def why_not(caller, query):
    reply = caller.get(f"/puzzles/next?{query}")
    return *refusal(reply), reply.json()["error"]["message"]


def offered(caller):
    return [tuple(each.values()) for each in ok(caller.get("/puzzles/choices"))]


def test_the_nearest_that_fits_is_given(visitor):
    nearest = make_tagged("emperor", "space")
    elba = make_tagged("elba", "holding_back", rating=1700)
    twins = make_tagged("emperor", "twins", "space", rating=2000)
    both = make_tagged("elba", "take_back", "twins", rating=2600)
    assert next_id(visitor, "variant=&idea=") == nearest.pk
    assert next_id(visitor, "variant=elba") == elba.pk
    assert next_id(visitor, "idea=twins") == twins.pk
    assert next_id(visitor, "variant=elba&idea=twins") == both.pk


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("variant=chess", "variant"),
        ("idea=luck", "idea"),
        ("idea=%25", "idea"),
        ("variant=klondike-three", "no puzzles"),
        ("variant=klondike&idea=twins", "rules of Klondike"),
        ("variant=deauville&idea=take_back", "rules of Deauville"),
    ],
)
def test_what_can_never_fit_is_invalid(visitor, client, query, named):
    puzzle = make_tagged("emperor", "space")
    status, code, message = why_not(visitor, query)
    assert (status, code, named in message) == (400, "invalid", True)
    page = client.get(f"/puzzles?{query}")
    assert "Find a puzzle" in words(page, 400)
    assert client.get(f"/puzzles/{puzzle.pk}?{query}").context["page"]["query"] == ""


def test_none_yet_is_told_from_all_tried(guest, browser_of_guest):
    make_tagged("elba", "space")
    for days_ago in (0, -1):  # today's has its own address, and tomorrow's is secret
        make_tagged("elba", "twins", days_ago=days_ago)
    assert why_not(guest, "idea=twins") == (404, "not_found", "No puzzle fits this choice yet.")
    assert offered(guest) == [("elba", None, 1), ("elba", "space", 1)]

    guest.resign(start_puzzle(guest, make_tagged("elba", "twins")))
    all_tried = "You have tried every puzzle that fits this choice."
    assert why_not(guest, "idea=twins") == (404, "not_found", all_tried)
    page = browser_of_guest.get("/puzzles?idea=twins")
    assert all_tried in words(page, 404)


def test_a_small_one_must_fit_too(visitor):
    small, elba = make_tagged("klondike", "space", is_small=True), make_tagged("elba", "space")
    assert next_id(visitor, "small=true&idea=space") == small.pk
    assert next_id(visitor, "small=true&variant=elba") == elba.pk


def test_a_hidden_game_comes_only_by_name(visitor, client):
    elba, emperor = make_tagged("elba", "twins"), make_tagged("emperor", "space", rating=2500)
    Listing.objects.create(variant="elba", state="hidden")
    assert (next_id(visitor), next_id(visitor, "variant=elba")) == (emperor.pk, elba.pk)
    assert offered(visitor) == [("emperor", None, 1), ("emperor", "space", 1)]
    for query, keys in [("", ["emperor"]), ("variant=elba", ["emperor", "elba"])]:
        chooser = client.get(f"/puzzles?{query}", follow=True).context["chooser"]
        assert [each.key for each in chooser["variants"]] == keys


def test_with_every_game_hidden_there_are_still_puzzles(visitor):
    puzzle = make_tagged("elba")
    Listing.objects.bulk_create(Listing(variant=key, state="hidden") for key in VARIANTS)
    assert next_id(visitor) == puzzle.pk


def test_a_damaged_one_is_passed_over(visitor, skipped_rows):
    damaged, sound = make_tagged("elba", "space"), make_tagged("elba", "space", rating=2500)
    Puzzle.objects.filter(pk=damaged.pk).update(ideas=["space", 7])
    assert next_id(visitor, "idea=space") == sound.pk
    assert offered(visitor) == [("elba", None, 1), ("elba", "space", 1)]
    assert skipped_rows == [("puzzles_puzzle", str(damaged.pk))]


def test_an_open_try_comes_first_if_it_fits_and_otherwise_waits(guest, browser_of_guest):
    left, elba = make_tagged("emperor", "space", rating=2500), make_tagged("elba", "space")
    start_puzzle(guest, left)
    for query, puzzle in [("?variant=elba", elba), ("?idea=space", left), ("", left)]:
        assert browser_of_guest.get(f"/puzzles{query}").url == f"/puzzles/{puzzle.pk}{query}"
    assert first_try(guest, left)["outcome"] == "open"


def test_changing_the_choice_leaves_no_more_open_than_usual(guest):
    games = ("emperor", "deauville", "elba", "klondike")
    puzzles = [make_tagged(variant) for variant in games]
    for variant in games:
        start_puzzle(guest, next_id(guest, f"variant={variant}"))
    assert [first_try(guest, each)["outcome"] for each in puzzles] == ["missed", *["open"] * 3]


def test_the_page_does_not_tell_whether_its_puzzle_has_the_idea(client):
    daily, _ = make_tagged("elba", "twins", days_ago=0), make_tagged("elba", "twins", "space")
    before = words(client.get("/puzzles/daily?idea=twins"))
    Puzzle.objects.filter(pk=daily.pk).update(ideas=["space"])
    assert words(client.get("/puzzles/daily?idea=twins")) == before


def test_the_number_of_queries_does_not_grow_with_the_pool(guest):
    def queries():
        with CaptureQueriesContext(connection) as made:
            next_id(guest, "variant=elba&idea=twins")
            offered(guest)
        return len(made)

    make_tagged("elba", "twins", rating=2500)
    queries()  # fills the caches
    few = queries()
    for _ in range(20):
        make_tagged("elba", "space")
    assert queries() == few
