"""The counts, against a plain sort."""

from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from threading import Barrier
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import Player
from accounts.players import delete_player
from games.models import Game, Step
from games.play import service
from games.play.commands import Command
from leaderboards import moderation, seasons
from leaderboards.daily import boards
from leaderboards.daily.boards import Field
from leaderboards.daily.queries import TOP, Place
from leaderboards.models import Result, SeasonTotal, Tally
from tests.leaderboards.support import account, add_result, ranking
from tests.support.deals import make_daily, winning_deal

# Few values, so that ties are common, and on both sides of where the counts divide.
SCORES = st.fixed_dictionaries(
    {
        "home": st.sampled_from([0, 103, 104, 104]),
        "moves": st.sampled_from([255, 256, 257, 250_000]),
        "elapsed_ms": st.sampled_from([0, 511, 512, 4095, 4096, 2**14, 2**19, 93_600_000]),
        "undos": st.sampled_from([0, 2]),
    }
)
FIELDS = st.lists(SCORES, min_size=2, max_size=5).flatmap(
    lambda scores: st.lists(st.sampled_from(scores), min_size=5, max_size=9)
)
EVENTS = st.tuples(
    st.sampled_from(["disqualify", "clear", "ban", "unban", "delete"]), st.integers(0, 3)
)


def plain_ranking(scores, order, clean):
    later = ("moves", "elapsed_ms") if order == "moves" else ("elapsed_ms", "moves")
    keys = {
        name: (-score["home"], *(score[field] for field in later))
        for name, score in scores.items()
        if not (clean and score["undos"])
    }
    return [
        (1 + sum(other < keys[name] for other in keys.values()), name)
        for name in sorted(keys, key=keys.get)
    ]


def whole_board(field):
    rows, after = [], TOP
    while True:
        page = field.page(after)
        rows += ranking(page)
        if not page["next"]:
            return rows, page["total"]
        after = Place(*map(int, page["next"].split("cursor=")[1].split("-")))


def counts():
    tallies = Tally.objects.exclude(everyone=0, without_undo=0).values_list()
    totals = SeasonTotal.objects.exclude(played=0, points=0, won=0)
    return set(tallies), set(totals.values_list("player", "variant", "season", "points", "won"))


def rebuild():
    call_command("rebuild_boards", stdout=StringIO())


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(FIELDS, st.lists(EVENTS, min_size=3, max_size=8))
def test_ranks_are_those_of_a_plain_sort(daily, field, events):
    with transaction.atomic(), patch.multiple(boards, PAGE_SIZE=4, NEIGHBOURS=2):
        scores = {f"p{index}": score for index, score in enumerate(field)}
        results = {name: add_result(daily, name, **score) for name, score in scores.items()}
        disqualified, banned = set(), set()
        for event, index in events:
            if (name := f"p{index}") not in scores:
                continue
            result = results[name]
            if event == "delete":
                delete_player(result.player)
                del scores[name]
            elif event in ("ban", "unban"):
                result.player.user.is_active = event == "unban"
                result.player.user.save()
                (banned.add if event == "ban" else banned.discard)(name)
            else:
                getattr(moderation, event)(result)
                (disqualified.discard if event == "clear" else disqualified.add)(name)

        listed = {name: each for name, each in scores.items() if name not in disqualified | banned}
        for view in [(order, clean) for order in ("moves", "time") for clean in (False, True)]:
            expected = plain_ranking(listed, *view)
            assert whole_board(Field(daily, *view)) == (expected, len(expected))
            assert whole_board(Field(daily, *view, Player.objects.all()))[0] == expected
            own = Field(daily, *view).own([results[name].player_id for name in scores]).values()
            rows = [(part["me"]["rank"], part["me"]["username"]) for part in own if part["me"]]
            assert sorted(rows) == sorted(expected)
            if expected:
                index = len(expected) * 2 // 3
                around = Field(daily, *view).read(results[expected[index][1]].player, around=True)
                assert ranking(around) == expected[max(index - 2, 0) : index + 3]

        kept_up = counts()
        rebuild()
        assert counts() == kept_up
        transaction.set_rollback(True)


def test_one_command_mends_damaged_counts(daily):
    add_result(daily, "ada")
    add_result(make_daily("elba", days_ago=9), "ada", home=30)
    add_result(daily, "held", standing="held")
    whole = counts()
    Tally.objects.update(everyone=7)
    SeasonTotal.objects.filter(variant="all").delete()
    Result.objects.update(listed=True, by_moves=0, by_time=0)
    rebuild()
    assert counts() == whole


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("no_foresight")
def test_results_and_moderation_at_the_same_moment(check):
    dailies = [make_daily("emperor"), make_daily("deauville")]
    players = [account(f"p{index}") for index in range(4)]
    work = []
    for daily in dailies:
        for player in players:
            game = Game.objects.create(player=player, deal=daily, mode="daily", is_attempt=True)
            line = winning_deal(daily.variant)[1][:-1]
            Step.objects.bulk_create(
                Step(game=game, version=n, type="move", moves=move, elapsed_ms=3000 * n)
                for n, move in enumerate(line, 1)
            )
            work.append((service.submit, player, game.id, Command("resign", len(line))))
    gone = add_result(dailies[0], "gone").player
    banned = players[0].user
    banned.is_active = False
    work += [(banned.save,), (delete_player, gone), (moderation.set_withdrawn, dailies[1], True)]
    together = Barrier(len(work))

    def run(job):
        together.wait()
        try:
            job[0](*job[1:])
        finally:
            connection.close()

    with ThreadPoolExecutor(len(work)) as threads:
        list(threads.map(run, work))
    check()

    # All played one line, so only the first to start it is not held, whichever ended first.
    ranked = Result.objects.filter(game__standing="ranked")
    assert [result.player for result in ranked] == [players[0], players[0]]
    for result in Result.objects.all():
        moderation.clear(result)
    assert [Field(daily).page()["total"] for daily in dailies] == [3, 0]
    assert seasons.standings("all", seasons.find_season("week"), None)["total"] == 3
    kept_up = counts()
    rebuild()
    assert counts() == kept_up
