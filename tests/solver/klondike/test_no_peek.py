import random
from itertools import accumulate

import pytest

from games import rules
from games.engine import grading
from games.engine.klondike.lines import to_view
from games.rules import VARIANTS, AutoHome
from solver import network
from solver.klondike.no_peek import features
from tests.support.pictures import with_unseen_cards_shuffled

each_form = pytest.mark.parametrize("variant", ["klondike", "klondike-three"])


def a_game(variant, seed="1"):
    start = rules.deal(VARIANTS[variant], seed)
    return list(accumulate(grading.play(start, "steady"), rules.apply, initial=start))


@each_form
def test_it_is_told_of_no_card_until_that_has_been_seen_and_then_remembers_it(variant):
    seen = set()
    for now in a_game(variant):
        seen.update(card for place in now.variant.places for card in now.face_up(place))
        view = to_view(now, AutoHome.OFF)
        parts = (*view.down, *view.up, view.waste, view.stock, view.home)
        assert {card for part in parts for card in part} - {None} == seen
    assert len(seen) > 7 + 24


@each_form
def test_shuffling_the_unseen_cards_changes_no_opinion(variant):
    game, shuffler = a_game(variant), random.Random(1)
    judge = grading.judge_of(game[0], AutoHome.OFF)

    def opinions(now):
        line = judge.choose(now, with_care=True)
        for count, move in enumerate(line, 1):
            if rules.apply(now, move).unseen < now.unseen:
                return line[:count], judge.weigh(now, move), judge.prospects(now, move)
            now = rules.apply(now, move)
        return line

    for now in game[::6]:
        assert opinions(with_unseen_cards_shuffled(now, shuffler)) == opinions(now)


def test_it_wins_a_good_share_of_deals_and_its_lower_levels_fewer():
    """Far below its true share, but far above what weights that fit no features would win."""
    starts = [rules.deal(VARIANTS["klondike-three"], str(number)) for number in range(1, 61)]
    beginner, casual, strong = (
        sum(rules.replay(start, grading.play(start, level, seed=1)).is_won for start in starts)
        for level in ("beginner", "casual", "strong")
    )
    assert beginner < casual < strong >= 22


@each_form
def test_in_a_lost_game_it_leaves_no_card_that_could_go_straight_home(variant):
    end = a_game(variant, "18")[-1]
    assert not end.is_won
    for _ in range(26):
        assert all(move.target not in rules.FOUNDATIONS for move in rules.legal_moves(end))
        end = rules.apply(end, rules.DRAW)


@each_form
def test_the_weights_have_a_row_for_every_feature(variant):
    assert len(network.load_weights(variant)) == features.FEATURES
