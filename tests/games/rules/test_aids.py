import pytest

from games import rules
from games.rules import AutoHome
from tests.support.pictures import position


def automatic(start, auto_home, auto_complete=False):
    return rules.format_line(rules.play_aids(start, auto_home, auto_complete)[1])


def after(start, moves):
    return rules.replay(start, rules.parse_line(moves))


def test_always_takes_the_waste_first_then_the_piles_in_order():
    start = position("emperor", "2C | 3C/AC | AD", waste="AC")
    assert automatic(start, AutoHome.ALWAYS) == "w-f0 t0-f0 t1-f1 t1-f0 t2-f2"
    assert automatic(start, AutoHome.OFF) == ""


@pytest.mark.parametrize(
    ("home", "expected"),
    [
        ("3C 3C 3D 3D 3H 3H 2S 2S", "t0-f0"),
        ("3C 2C 3D 3D 3H 3H 2S 2S", ""),
        ("3C 3C 3D 3D 3H 2H 2S 2S", ""),
        ("3C 3C 3D 3D 3H 3H 2S AS", ""),
    ],
)
def test_safe_waits_for_the_other_foundations(home, expected):
    assert automatic(position("emperor", "4C", home), AutoHome.SAFE) == expected


def test_a_card_taken_back_and_its_twin_are_held_until_one_is_sent_home():
    held = after(position("elba", "3H | 2C", home="2C AC"), "f0-t0")
    assert automatic(held, AutoHome.ALWAYS) == ""
    assert automatic(after(held, "t1-f0"), AutoHome.ALWAYS) == "t0-f1"


@pytest.mark.parametrize(
    ("picture", "completes"),
    [
        ({"piles": "KC QH | KH"}, True),
        ({"piles": "KH QH | KC"}, False),
        ({"piles": "KC/QH | KH"}, False),
        ({"piles": "KC QH", "waste": "KH"}, False),
        ({"piles": "KC QH", "stock": "KH"}, False),
    ],
)
def test_auto_complete_needs_everything_in_sight_and_in_order(picture, completes):
    start = position("emperor", home="KC QC KD KD KH JH KS KS", **picture)
    end, moves = rules.play_aids(start._replace(held=frozenset({"QH"})), AutoHome.OFF, True)
    assert len(moves) == (3 if completes else 0)
    assert end.is_won == completes


@pytest.mark.parametrize(
    ("variant", "auto_home", "sent"),
    [
        ("klondike", "safe", "w-f2 t0-f3"),
        ("klondike-three", "safe", "t0-f3"),
        ("klondike-three", "always", "w-f2 t0-f3 t1-f3"),
    ],
)
def test_safe_leaves_the_waste_alone_where_three_are_drawn(variant, auto_home, sent):
    start = position(variant, "AS | 2S", waste="AH")
    assert rules.format_line(rules.play_aids(start, rules.AutoHome(auto_home))[1]) == sent
