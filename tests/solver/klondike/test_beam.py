from statistics import median

import pytest

from games import rules
from games.engine.klondike.lines import spelt_out, to_layout
from games.engine.solving import shorten, solve
from games.rules import VARIANTS, AutoHome
from solver.klondike.beam import LONGEST, search_beam
from solver.verdict import Verdict
from tests.games.engine.test_solving import as_a_player_gets_it

each_form = pytest.mark.parametrize("variant", ["klondike", "klondike-three"])


def deals(variant, count):
    return (rules.deal(VARIANTS[variant], f"beam-{number}") for number in range(count))


@each_form
@pytest.mark.parametrize("auto_home", [AutoHome.SAFE, AutoHome.ALWAYS])
def test_it_counts_moves_just_as_the_rules_make_them(variant, auto_home):
    wins = 0
    for start in deals(variant, 40):
        settled, _ = rules.play_aids(start, auto_home)
        layout = to_layout(settled, auto_home)
        if chosen := search_beam(layout, 16, LONGEST)[0]:
            line, wins = spelt_out(settled, chosen, auto_home), wins + 1
            assert as_a_player_gets_it(settled, line, auto_home) == line
            # A bound steers the beam too, so it need not find the same line again.
            for bound in (len(line), len(line) + 1):
                assert len(spelt_out(settled, search_beam(layout, 16, bound)[0], auto_home)) < bound
    assert wins >= 15


@each_form
def test_lines_are_fit_to_show_as_found_and_shorter_once_shortened(variant):
    found = {start: line for start in deals(variant, 12) if (line := solve(start).line)}
    short = [shorten(start, line, positions=200_000) for start, line in found.items()]
    assert median(map(len, short)) < median(map(len, found.values())) < 135


def test_a_win_that_auto_home_spoils_is_not_offered_and_no_loss_is_claimed():
    for start in deals("klondike-three", 200):
        verdict = solve(start, auto_home=AutoHome.ALWAYS, positions=50_000).verdict
        if verdict is Verdict.UNKNOWN and solve(start, positions=5_000).line:
            return
    pytest.fail("Auto home spoilt no deal.")
