"""A run that the search shifts as one is spelt out as moves that the rules allow."""

import pytest

from games import rules
from games.engine.two_pack import to_layout, to_line
from games.rules import AutoHome
from solver.cards import CODES
from solver.two_pack.lines import spell_out
from solver.two_pack.moves import pack
from tests.support.pictures import position as picture

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]


def shifted(position, card, auto_home=AutoHome.OFF):
    """The line that takes the run on that card from the first pile to the second."""
    return to_line(position, spell_out(to_layout(position, auto_home), [pack(CODES[card], 0, 1)]))


@pytest.mark.parametrize(
    ("spaces", "size"), [(n, k) for n in range(5) for k in range(1, 12)[: 2**n]]
)
def test_each_space_doubles_the_run_that_can_be_shifted(spaces, size):
    start = picture("deauville", " | ".join([" ".join(RUN[:size]), "KS", *["KD"] * (8 - spaces)]))
    end = rules.replay(start, shifted(start, "QH"))
    assert [pile.up for pile in end.piles[:2]] == [(), ("KS", *RUN[:size])]
    assert end.piles[2:] == start.piles[2:]


def test_a_card_that_goes_home_by_itself_in_the_middle_of_a_shift_is_left_there():
    """The Ace that turns up lets the 2 go home from the space where it is parked."""
    start = picture("deauville", "AH / 3S 2H | 4D", home="AH AC AC AS AS")
    line = shifted(start, "3S", AutoHome.SAFE)
    assert rules.format_line(line) == "t0-t2 t0-t1 t0-f5 t2-f4"
