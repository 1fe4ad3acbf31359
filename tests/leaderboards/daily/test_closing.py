"""A crowd is still playing when the daily closes."""

import pytest

from games import tidying
from games.models import Game, Step
from games.play import service
from leaderboards.models import Result
from tests.leaderboards.support import account
from tests.support.api import ok
from tests.support.deals import winning_deal

BOARD = "/dailies/emperor/2027-03-10/leaderboard"
LINE = winning_deal()[1]


def leave_open(daily, name, moves, late_ms=0):
    game = Game.objects.create(player=account(name), deal=daily, mode="daily", is_attempt=True)
    Step.objects.bulk_create(
        Step(game=game, version=n, type="move", moves=move, elapsed_ms=late_ms + 2000 * n)
        for n, move in enumerate(LINE[:moves], 1)
    )
    return game


def test_the_board_says_that_it_is_counting_and_a_reader_does_none_of_it(
    daily, clock, visitor, member, django_assert_max_num_queries
):
    crowd = [leave_open(daily, f"crowd{n}", n % 30) for n in range(120)]
    member.start("daily")
    assert not ok(visitor.get(BOARD))["counting"]
    clock.move_to(daily.deadline)
    with django_assert_max_num_queries(8):
        board = ok(visitor.get(BOARD))
    assert (board["closed"], board["counting"], board["total"]) == (True, True, 0)
    assert ok(member.get(BOARD))["me"]["rank"] == 1  # their own does not wait

    with django_assert_max_num_queries(len(crowd) + 100):
        assert tidying.keep_up(seconds=600)
    board = ok(visitor.get(BOARD))
    assert (board["counting"], board["total"]) == (False, 121)
    assert not Step.objects.exists()
    for game in crowd[::7]:
        state = service.open_game(game.player, game.id)
        result = Result.objects.get(game=game)
        assert (state.status, *state.result) == (
            "expired",
            result.home,
            result.moves,
            0,
            result.elapsed_ms,
        )


def test_a_reader_ends_the_last_few_if_no_worker_does(daily, clock, visitor):
    for number in range(service.FEW):
        leave_open(daily, f"crowd{number}", 3)
    clock.move_to(daily.deadline)
    board = ok(visitor.get(BOARD))
    assert (board["counting"], board["total"]) == (False, service.FEW)


@pytest.mark.parametrize("order", [("first", "copy"), ("copy", "first")])
@pytest.mark.usefixtures("no_foresight")
def test_a_copy_is_held_though_it_expires_together_with_its_source(daily, clock, check, order):
    games = {name: leave_open(daily, name, 230, late_ms=5000 * (name == "copy")) for name in order}
    clock.move_to(daily.deadline)
    assert service.expire_overdue(Game.objects.all(), most=10) == 2
    check()
    held = Result.objects.get(game__standing="held")
    assert (held.game, held.followed) == (games["copy"], games["first"].id)
