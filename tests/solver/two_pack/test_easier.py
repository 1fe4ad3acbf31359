"""The easier game proves positions lost, and never one that can be won."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count, islice

import pytest

from benchmarks.solver_plain import depth_first
from games import rules
from games.engine.solving import solve
from games.engine.two_pack import to_layout
from games.rules import AutoHome
from solver.cards import CODES, NAMES
from solver.compiled import entry_point, integers
from solver.two_pack.easier import proof
from solver.two_pack.easier.bags import Bag, unplaced
from solver.verdict import Verdict
from tests.solver.two_pack.endings import VARIANTS, can_win, ending
from tests.support.pictures import position as picture
from training.losses import part_way

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def is_proved_lost(position, positions=20_000, largest_table=1 << 20):
    prover = proof.Prover(to_layout(position, AutoHome.OFF), largest_table)
    return prover.run(positions) == proof.LOST


def bag_of(cards):
    counts = Counter(CODES[card] for card in cards)
    return Bag(*(sum(1 << card for card in counts if counts[card] > n) for n in (0, 1)))


@entry_point
def compiled_unplaced(cards, bases, in_suit):
    return unplaced(cards, bases, in_suit)


@pytest.mark.parametrize("key", ["deauville", "josephine"])
def test_the_cards_left_over_are_those_that_the_rules_find_no_base_for(key):
    variant, chance = VARIANTS[key], random.Random(key)
    for _ in range(300):
        cards, bases = (chance.sample(rules.TWO_PACKS, chance.randrange(80)) for _ in range(2))
        left = list(cards)
        for base in bases:
            if fitting := [card for card in left if card in variant.builders[base]]:
                left.remove(fitting[0])
        number, among = compiled_unplaced(bag_of(cards), bag_of(bases), key == "josephine")
        alike = [each for each in variant.builders.values() if set(each) & set(left)]
        named = {name for card, name in NAMES.items() if among >> card & 1}
        assert number == len(left)
        assert {card for card in named if card[0] != "K"} == set().union(*alike)


@pytest.mark.slow
@each_variant
def test_it_agrees_with_a_search_that_prunes_nothing(variant):
    found = Counter()
    for seed in range(1500):
        position = ending(variant, seed)
        if position.variant.deals_rows:
            position = rules.apply(position, rules.DRAW) if position.stock else position
        layout, table = to_layout(position, AutoHome.OFF), integers(1 << 14)
        truth, *_ = depth_first(layout, 60, table, sends_home=False, piles_alike=False)
        found[truth, is_proved_lost(position)] += 1
    assert not found[Verdict.WINNABLE, True]
    assert found[Verdict.WINNABLE, False] >= 50, found
    assert found[Verdict.UNWINNABLE, True] >= max(50, found[Verdict.UNWINNABLE, False]), found


def narrow_wins(variant, auto_home):
    """The positions along wins from games that had gone wrong, where there is little to spare."""
    for number in count():
        start = rules.deal(variant, f"narrow{number}")
        position = part_way(start, auto_home, 0.5 + number % 5 / 10)
        if len(position.stock) > 30:
            continue
        line = solve(position, auto_home=auto_home, positions=100_000).line
        while line and position.home < 80:
            yield position
            position, automatic = rules.play_aids(rules.apply(position, line[0]), auto_home)
            assert line[1 : 1 + len(automatic)] == automatic
            line = line[1 + len(automatic) :]


@pytest.mark.slow
@each_variant
@pytest.mark.parametrize("auto_home", AutoHome)
def test_no_position_on_a_winning_line_is_called_lost(variant, auto_home):
    """700 for each of five variants and three settings. A card taken back can go home again."""
    taken_back = 0
    for position in islice(narrow_wins(variant, auto_home), 700):
        assert solve(position, auto_home=auto_home, positions=3000).verdict != Verdict.UNWINNABLE
        if variant.deals_rows and position.stock:
            continue
        assert not is_proved_lost(position)
        for move in rules.legal_moves(position):
            if move.source in rules.FOUNDATIONS:
                assert not is_proved_lost(rules.apply(position, move), 2000)
                taken_back += 1
    assert (taken_back > 100) == variant.take_back


def test_a_run_that_a_row_buried_moves_whole_once_it_is_uncovered():
    """The Jack of hearts has nowhere to go, except with the Queen that it is on."""
    position = picture("elba", "JS TH / QS JH KS | KH | QH", home="KC KC KD KD 9H KH TS KS")
    position = position._replace(variant=replace(position.variant, take_back=False))
    assert can_win(position)
    assert not is_proved_lost(position)


def test_a_full_table_proves_nothing():
    position = rules.replay(rules.deal(VARIANTS["deauville"], "7"), [rules.DRAW] * 64)
    assert is_proved_lost(position)
    assert not is_proved_lost(position, largest_table=1 << 10)


def test_a_line_with_no_room_for_its_choices_proves_nothing(monkeypatch):
    position = rules.replay(rules.deal(VARIANTS["deauville"], "7"), [rules.DRAW] * 64)
    monkeypatch.setattr(proof, "MAX_WAITING", 3)
    assert not is_proved_lost(position)
