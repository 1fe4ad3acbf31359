import pytest

from games import rules
from tests.support.pictures import position

KINGS = " | KC | KC | KD | KD | KH | KH"  # so that no pile is empty


@pytest.mark.parametrize(
    ("picture", "stuck"),
    [
        (position("deauville", "2C/9S | 2C/9S | 5D | 5D" + KINGS), True),
        (position("deauville", "2C/9S | 2C/9S | 5D | 5D" + KINGS, stock="QS"), False),
        # A card that only shuttles between two others.
        (position("deauville", "2C/9S 8H | 2C/9S | 5D | 5D" + KINGS), True),
        # Two moves turn a card.
        (position("deauville", "2C/7S 8H | 2C/9S | 5D | 5D" + KINGS), False),
        # Taking a card back and replaying it is no progress...
        (position("emperor", "2C/9S | 2C/9S | 5D | 5D" + KINGS, home="4S"), True),
        # ...but it may make a place for another.
        (position("emperor", "2C/3H | 2C/9S | 5D | 5D" + KINGS, home="4S"), False),
        (position("deauville", "2C/3H | 2C/9S | 5D | 5D" + KINGS, home="4S"), True),
        (position("deauville", "2C/9S | 2C/9S | 5D | 5D" + KINGS, waste="AS 4C"), False),
    ],
)
def test_stuck(picture, stuck):
    assert rules.is_stuck(picture, 1000) is stuck


def test_a_search_that_runs_out_proves_nothing():
    assert rules.is_stuck(position("deauville", "2C/9S 8H | 2C/9C | 5D | 5D" + KINGS), 1) is None
