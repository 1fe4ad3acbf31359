"""Which move is blamed, which line is shown in its place, and which play is praised."""

import random
from functools import reduce
from types import SimpleNamespace

import pytest

from games import rules
from games.engine import grading, solving
from games.insight import mistakes, skill
from games.insight.analyst import Analyst, Assessment
from games.insight.explaining import explained
from games.insight.stretches import play_of, turns_of, up_to_a_card
from games.insight.thinning import without
from tests.support.lines import start_of
from tests.support.pictures import position, with_unseen_cards_shuffled

OFF = rules.AutoHome.OFF


@pytest.mark.parametrize(
    ("costs", "culprit"),
    [
        ([0.2, 0.15, 0.15, 0.15, 0.01, 0], 3),  # a slip, and the damage three moves later
        ([0.2, 0.03, 0.04, 0.03, 0.02], 0),
        ([0.2, 0.21, 0.18, 0.2], 3),
    ],
)
def test_the_move_over_which_the_chance_fell_most_is_blamed(costs, culprit):
    turns = turns_of(start_of("emperor", "1"), (rules.DRAW,) * len(costs))[:-1]

    def assess(rest):
        return Assessment(rest, play_of(rest), None, chance=0.3 + costs[rest[0].version], kept=0.3)

    found = mistakes._from_the_culprit(SimpleNamespace(assess=assess), assess(turns))
    assert found.turns[0].version == culprit


@pytest.mark.slow
def test_a_shorter_line_is_legal_and_keeps_most_of_the_gain():
    shortened = 0
    for variant, seed in ((key, seed) for key in ("emperor", "elba") for seed in "abc"):
        start = start_of(variant, seed)
        analyst = Analyst(turns_of(start, grading.play(start, "casual", seed=1)))
        for each in mistakes.worst(analyst, analyst.assessments()):
            turn, best = each.turns[0], analyst.best_play(each.turns[0])
            rules.replay(turn.position, each.better.moves)
            plays = each.played, each.better, best
            least, chance, most = (analyst.chance_after(p, turn.auto_home) for p in plays)
            assert chance - least > (most - least) / 2
            shortened += each.better.length < best.length
    assert shortened


@pytest.mark.parametrize(
    ("left_out", "rest"), [(0, "t3-f0 d"), (1, "t0-t1 t3-f0 d"), (2, "t0-t1 w-t1 d")]
)
def test_a_move_is_left_out_with_those_that_needed_it(left_out, rest):
    start = position("emperor", "KD 8H | 9S | KS | 5D AC", waste="7C", stock="KH QH")
    play = up_to_a_card(start, rules.parse_line("t0-t1 w-t1 t3-f0 d"))
    assert without(play, [left_out], OFF).moves == rules.parse_line(rest)


def test_the_draws_are_counted_again_when_a_card_stays_in_the_stock():
    start = position("klondike", "8S | 6S | KC / 4C", stock="7H KD 5H")._replace(is_redealt=True)
    play = up_to_a_card(start, rules.parse_line("d w-t0 d d w-t1 t2-t1"))
    assert without(play, [1], OFF).moves == rules.parse_line("d d d w-t1 t2-t1")


def test_good_play_has_best_moments_and_only_drawing_has_none():
    for start in (start_of("deauville", seed) for seed in "13456"):
        turns = turns_of(start, grading.play(start, "strong"))
        if moments := explained(turns, skill.analyse(turns))["best_moments"]:
            break
    assert moments
    for each in moments:
        played = [str(*turn.moves) for turn in turns[each["version"] :][: len(each["played"])]]
        assert each["played"] == played != each["obvious"]
        assert each["reason"].startswith("You ")
    assert skill.analyse(turns_of(start, (rules.DRAW,) * 30))["best_moments"] == []


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["deauville", "elba"])
def test_the_judges_games_are_legal_and_it_never_peeks_at_the_end(variant):
    starts, shuffler = [start_of(variant, str(seed)) for seed in range(1, 13)], random.Random(0)
    games = [(start, grading.judges_game(start)) for start in starts]
    assert {rules.replay(*game).is_won for game in games} == {True, False}
    for start, line in games:
        judge = grading.judge_of(start, start.variant.auto_home)
        for end in (len(line) - 8, len(line)):
            now = reduce(rules.apply, line[:end], start)
            one, other = (
                up_to_a_card(each, judge.choose(each, with_care=True)).moves
                for each in (now, with_unseen_cards_shuffled(now, shuffler))
            )
            assert one == other


def test_a_line_is_not_called_better_where_the_game_is_lost_either_way():
    start = start_of("deauville", "tune5")
    analyst = Analyst(turns_of(start, grading.play(start, "steady", seed=1)))
    [doubted] = [each for each in analyst.assessments() if each.cost > 0.3]
    position = doubted.turns[0].position
    assert position.unseen == 1  # so no shuffle can differ from the deal
    assert not solving.solve(position, positions=200_000).line
    shown = mistakes.worst(analyst, analyst.assessments())
    assert all(each.turns[0].position.unseen > 1 for each in shown)
