import random
from collections import Counter

import pytest

from games import rules
from games.engine import solving
from tests.support.wrong_turns import careless_line


@pytest.mark.parametrize("variant", ["klondike", "klondike-three"])
def test_it_says_what_the_rules_own_search_does(variant):
    answers = Counter()
    for number in range(120):
        start = rules.deal(rules.VARIANTS[variant], str(number))
        end = rules.replay(start, careless_line(start, random.Random(number), 20 + 2 * number))
        answers[rules.is_stuck(end, 300), solving.is_stuck(end)] += 1
    assert set(answers) - {(None, True), (None, False)} == {(True, True), (False, False)}
