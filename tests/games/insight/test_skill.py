"""What decisions cost and cards brought."""

import random
from statistics import fmean

import pytest

from games import rules
from games.engine import grading
from games.insight import calibration, reasons, skill
from games.insight.analyst import Analyst
from games.insight.mistakes import LEAST_COST, MOST_MISTAKES
from games.insight.stretches import stretches, turns_of, up_to_a_card
from tests.support.lines import easy_seed, start_of
from tests.support.pictures import with_unseen_cards_shuffled


def a_game(variant, level="casual", length=None):
    start = start_of(variant, easy_seed(variant) if rules.VARIANTS[variant].is_graded else "3")
    return turns_of(start, grading.play(start, level, seed=1)[:length])


@pytest.mark.slow
@pytest.mark.parametrize("variant", rules.VARIANTS)
def test_shuffling_the_unseen_cards_changes_no_verdict(variant):
    turns, shuffler = a_game(variant, length=90), random.Random(1)
    analyst, costs = Analyst(turns), []
    for stretch in list(stretches(turns))[:-1]:
        line = tuple(move for turn in stretch for move in turn.moves)
        other = with_unseen_cards_shuffled(stretch[0].position, shuffler)
        said = [
            (
                each.chance,
                each.kept,
                each.better.moves,
                reasons.for_mistake(each.played, each.better),
            )
            for each in map(analyst.assess, (stretch, turns_of(other, line)[:-1]))
        ]
        assert said[0] == said[1]
        costs.append(said[0][0] - said[0][1])
    assert max(costs) > 0


@pytest.mark.parametrize("variant", ["emperor", "elba", "klondike-three"])
def test_both_plays_of_a_mistake_are_legal_and_end_at_the_first_new_card(variant):
    turns = a_game(variant, "beginner")
    mistakes = skill.analyse(turns)["mistakes"]
    assert 0 < len(mistakes) <= MOST_MISTAKES
    assert mistakes == sorted(mistakes, key=lambda each: -each["cost"])
    for mistake in mistakes:
        later = turns[mistake["version"] :]
        played, better = (rules.parse_line(" ".join(mistake[key])) for key in ("played", "better"))
        assert played == tuple(move for turn in later for move in turn.moves)[: len(played)]
        assert played != better
        for line in (played, better):
            rules.replay(later[0].position, line)
            assert up_to_a_card(later[0].position, line).moves == line


def test_a_game_ends_at_the_chance_that_its_result_gives():
    turns = a_game("deauville")
    assessments = Analyst(turns).assessments()
    assert assessments[-1].kept == turns[-1].position.is_won
    assert all(0 <= each.kept <= each.chance <= 1 for each in assessments)


@pytest.mark.parametrize("variant", ["emperor", "elba", "forty-thieves", "klondike-three"])
def test_luck_averages_nothing_over_the_cards_that_might_have_come(variant):
    turn = next(
        each
        for each in a_game(variant, "strong")[30:]
        if len(rules.cards_shown(each.position, *each.moves)) == 1
    )
    lucks = [
        Analyst([turn._replace(position=other)]).luck()
        for other in with_each_unseen_card_next(turn.position, *turn.moves)
    ]
    assert max(lucks) > 0 > min(lucks)
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)


def with_each_unseen_card_next(position, move):
    places = [list(down) for down, _ in position.piles] + [list(position.stock)]
    shown, at = (places[-1], 0) if move == rules.DRAW else (places[rules.PILES[move.source]], -1)
    for place in places if position.unseen_stock else places[:-1]:
        for index in range(len(place)):
            shown[at], place[index] = place[index], shown[at]
            piles = (rules.Pile(tuple(down), up) for down, (_, up) in zip(places, position.piles))  # noqa: B905
            yield position._replace(piles=tuple(piles), stock=tuple(places[-1]))
            shown[at], place[index] = place[index], shown[at]


@pytest.mark.slow
def test_accuracy_puts_the_levels_in_order():
    def accuracy(level):
        starts = [start_of("deauville", seed) for seed in "1234"]
        games = (turns_of(start, grading.play(start, level, seed=1)[:110]) for start in starts)
        return fmean(skill.accuracy_of(Analyst(turns).assessments()) for turns in games)

    assert accuracy("beginner") < accuracy("casual") < accuracy("best")


def test_drawing_the_whole_stock_is_not_accurate_for_soon_being_hopeless():
    turns = turns_of(start_of("emperor", easy_seed("emperor")), (rules.DRAW,) * 64)
    found = skill.analyse(turns)
    assert found["accuracy"] < 30
    assert found["chances"][0]["chance"] > 0.2 > 0.01 > found["chances"][-1]["chance"]


@pytest.mark.parametrize(("seed", "version"), [("20", 167), ("22", 127)])
def test_putting_off_a_long_play_that_can_still_be_made_is_no_mistake(seed, version):
    start = start_of("emperor", seed)
    turns = turns_of(start, grading.play(start, "casual", seed=1))
    assessment = Analyst(turns).assess(next(stretches(turns[version:])))
    assert len(assessment.better.moves) >= len(assessment.played.moves) + 4
    assert assessment.cost < LEAST_COST


def test_a_game_with_no_move_has_a_chance_and_no_accuracy():
    found = skill.analyse(turns_of(start_of("emperor", "1"), ()))
    assert (found["accuracy"], found["luck"], found["mistakes"]) == (None, 0, [])
    assert [0 < each["chance"] < 1 for each in found["chances"]] == [True]


def test_a_slip_is_not_charged_for_what_is_made_up_later_but_a_blunder_nearly_all_is():
    assert [calibration.lasting_cost(cost) for cost in (0, 0.02, 0.5)] == pytest.approx(
        [0, 0.01, 0.475]
    )
