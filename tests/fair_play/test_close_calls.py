"""The measure of one game's agreement with the no-peek player."""

import random
from functools import reduce
from itertools import chain

import pytest

from fair_play import close_calls
from fair_play.agreement import ENOUGH
from games.engine import grading, plans
from games.engine.klondike import playing
from games.insight.stretches import turns_of
from games.rules import DRAW, AutoHome, Pile, apply, legal_moves
from solver.network import load_weights
from solver.two_pack.no_peek import player
from tests.support.lines import start_of


def evidence(variant, level):
    starts = [start_of(variant, seed) for seed in "abcde"]
    games = (turns_of(start, grading.play(start, level, seed=987_654)) for start in starts)
    return sum(close_calls.measure(turns).evidence for turns in games)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["elba", "klondike-three"])
def test_it_is_our_network_that_counts_and_not_our_search(variant, monkeypatch):
    assert min(evidence(variant, "strong"), evidence(variant, "best")) > ENOUGH
    for module in (player, playing):
        monkeypatch.setattr(module, "load_weights", lambda key: load_weights(f"second/{key}"))
    assert evidence(variant, "strong") < -ENOUGH


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["emperor", "deauville", "elba"])
def test_following_the_judge_is_caught_too(variant):
    starts = [start_of(variant, seed) for seed in "abcde"]
    games = (turns_of(start, grading.judges_game(start)) for start in starts)
    assert sum(close_calls.measure(turns).evidence for turns in games) > ENOUGH


@pytest.mark.parametrize("variant", plans.SECOND_NETWORKS)
def test_no_unseen_card_sways_a_plan(variant):
    start = start_of(variant, "a")
    position = reduce(apply, grading.play(start, "steady")[:30], start)
    stock = position.stock[: position.unseen_stock]
    unseen = [*stock, *chain(*(pile.down for pile in position.piles))]
    cards = iter(random.Random(0).sample(unseen, len(unseen)))
    shuffled = position._replace(
        piles=tuple(Pile(tuple(next(cards) for _ in down), up) for down, up in position.piles),
        stock=tuple(cards) or position.stock,
    )
    assert shuffled != position
    for planner in (*plans.our_planners(start), plans.second_planner(start)):
        assert (
            planner.plans(position, AutoHome.SAFE) == planner.plans(shuffled, AutoHome.SAFE) != []
        )


def test_going_round_in_circles_counts_once():
    start = start_of("emperor", "a")
    line = grading.play(start, "strong")
    length, circle = next(
        (length, (there, back))
        for length, turn in enumerate(turns_of(start, line))
        for there in legal_moves(turn.position)
        for back in legal_moves(apply(turn.position, there))
        if reduce(apply, (there, back), turn.position) == turn.position
        and close_calls.leanings(turns_of(turn.position, (there, back)))[0].any()
    )
    once, often = (
        close_calls.measure(turns_of(start, line[:length] + circle * times)) for times in (1, 20)
    )
    assert once == often


def test_the_luckiest_honest_game_that_was_simulated_is_not_enough():
    luckiest = close_calls.weigh([close_calls.Tally(75, 57.4)], start_of("emperor", "a").variant)
    assert 1 < luckiest.evidence < ENOUGH


def test_passing_up_a_move_for_a_run_of_draws_counts_once():
    found = 0
    for seed in "abcdef":
        [leanings] = close_calls.leanings(turns_of(start_of("emperor", seed), (DRAW,) * 60))
        assert not (leanings[1:] * leanings[:-1] > 0).any()
        found += leanings.any()
    assert found


def test_a_game_with_no_moves_is_no_evidence():
    assert close_calls.measure([]) == (0, 0, 0)
