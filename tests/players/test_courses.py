"""Where two games at one deal parted, and where the gap between them opened."""

import pytest

from games import rules
from games.insight.stretches import turns_of
from players.courses import Course, find_gap, find_parting, pair_chances
from tests.support.deals import winning_deal
from tests.support.pictures import position

# Two red cards can be built, and two piles are empty.
START = {"piles": "9C|8D|KS|QH|2C 3C/5S|||4H|4D|JC", "stock": "2H TS 5D 7C 7S 6H 6D 9H 9S TD TH"}


def course(line, chances=(), variant="emperor", start=None):
    """`chances` are at the deal, after each new card, and at the end."""
    turns = turns_of(start or position(variant, **START), rules.parse_line(line))
    versions = [mark.version for mark in Course(turns, []).marks]
    given = zip(versions, chances, strict=False)
    return Course(turns, [{"version": at, "chance": chance} for at, chance in given])


def moves_of(parting):
    return [(parting[side]["version"], parting[side]["move"]) for side in ("yours", "theirs")]


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("t1-t0 t3-t2 d", "t3-t2 t1-t0 d"),
        ("t4-t5 d", "t4-t6 d"),
        ("t1-t0 d d", "d d t1-t0"),
        ("t1-t5 t5-t0 d", "t1-t0 d"),
    ],
    ids=["order", "which empty pile", "meeting again", "a detour"],
)
def test_games_that_differ_in_nothing_that_lasts_have_not_parted(own, other):
    assert find_parting(course(own), course(other)) is None


def test_twin_foundations_are_alike():
    start = position("emperor", "AS|5D", stock="2H 3H")
    assert find_parting(course("t0-f6 d", start=start), course("t0-f7 d", start=start)) is None


def test_the_parting_is_the_first_move_that_the_other_did_not_make():
    parting = find_parting(course("d t3-t2 t1-t0 d d"), course("d t7-t4 t3-t2 d d"))
    assert moves_of(parting) == [(2, "t1-t0"), (1, "t7-t4")]
    assert (parting["yours"]["card"], parting["yours"]["onto"]) == ("8D", "9C")
    assert parting["cost"] is None


def test_one_who_made_no_move_of_their_own_went_on_sooner():
    parting = find_parting(course("t3-t2 d", [0.5, 0.4]), course("t1-t0 t3-t2 d", [0.5, 0.47]))
    assert moves_of(parting) == [(1, "d"), (0, "t1-t0")]
    assert (parting["cost"], parting["same_cards"]) == (0.07, True)


def test_turning_up_different_cards_is_noted_since_it_brings_in_luck():
    parting = find_parting(course("d", [0.5, 0.4]), course("t4-t5", [0.5, 0.6]))
    assert (parting["cost"], parting["same_cards"]) == (0.2, False)


def test_stopping_is_a_parting_with_no_cost_put_on_it():
    parting = find_parting(course("d", [0.5, 0.4]), course("d d", [0.5, 0.4, 0.9]))
    assert moves_of(parting) == [(1, None), (1, "d")]
    assert (parting["yours"]["chance"], parting["cost"]) == (0.4, None)


def test_which_empty_pile_matters_where_a_row_is_still_to_be_dealt():
    parting = find_parting(course("t1-t5 d", variant="elba"), course("t1-t6 d", variant="elba"))
    assert moves_of(parting) == [(0, "t1-t5"), (0, "t1-t6")]


def test_a_place_in_a_stock_that_is_drawn_singly_and_has_been_seen_is_no_difference():
    start = position("klondike", "2C/9C|8D", stock="2H 3H")
    assert find_parting(course("d d d", start=start), course("d d d d", start=start)) is None


def test_two_wins_part_although_they_end_alike():
    start = position("emperor", "KS|QS/KH|KS", home="KC KC KD KD KH QH JS QS")
    own = course("t0-f7 t1-f5 t1-f6 t2-f6", start=start)
    other = course("t1-t3 t1-f6 t0-f6 t2-f7 t3-f5", start=start)
    assert own.points[-1].position.is_won
    assert other.points[-1].position.is_won
    assert moves_of(find_parting(own, other)) == [(0, "t0-f7"), (0, "t1-t3")]


def test_a_win_does_not_part_from_itself():
    seed, line = winning_deal("klondike")
    win = course(" ".join(line), start=rules.deal(rules.VARIANTS["klondike"], seed))
    assert find_parting(win, win) is None


def test_chances_are_paired_by_cards_seen_for_as_long_as_both_games_lasted():
    pairs = pair_chances(
        course("d d d", [0.5, 0.4, 0.3, 0.2]), course("t1-t0 d d", [0.5, 0.6, 0.7])
    )
    assert [tuple(pair.values()) for pair in pairs] == [
        (0, 0, 0.5, 0.5),
        (1, 2, 0.4, 0.6),
        (2, 3, 0.3, 0.7),
    ]


@pytest.mark.parametrize(
    ("leads", "opened"),
    [
        ([0, 0.01, 0.02, 0.3, 0.35], (2, False)),
        ([0, 0.4, 0, 0.02, 0.2, 0.25], (3, False)),
        ([0, 0.05, 0.3, 0.5], (1, False)),
        ([0, -0.2, -0.25], (0, True)),
        ([0, 0.4, 0.05], None),
        ([0], None),
    ],
    ids=["late", "after a passing lead", "early", "yours", "closed again", "no card seen"],
)
def test_the_gap_is_where_a_lasting_lead_grew_most(leads, opened):
    pairs = [
        {"version": at, "their_version": at, "yours": 0.4, "theirs": 0.4 + lead}
        for at, lead in enumerate(leads)
    ]
    gap = find_gap(pairs, parted_at=0)
    assert (gap and (gap["before"]["version"], gap["is_yours"])) == opened
