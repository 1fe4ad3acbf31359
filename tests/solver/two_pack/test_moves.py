"""The compiled position, against the rules, along random games."""

import random

import pytest

from games import rules
from games.engine.two_pack import to_layout, to_line
from games.rules import DRAW, FOUNDATIONS, AutoHome
from solver.compiled import entry_point, integers, records
from solver.two_pack.lines import spell_out
from solver.two_pack.moves import DRAW as DRAW_CODE
from solver.two_pack.moves import MAX_MOVES, list_moves
from solver.two_pack.position import NEVER, Cell, key_of, set_up
from tests.solver.two_pack.endings import VARIANTS, ending
from tests.support.pictures import position as picture


@entry_point
def look(setup, cells, compiled, moves):
    return list_moves(setup, cells, compiled, moves), key_of(setup, cells, compiled)


def moves_and_key(position, auto_home=AutoHome.OFF, piles_alike=True):
    cells, moves = records(Cell, 200), integers(MAX_MOVES)
    setup, compiled = set_up(to_layout(position, auto_home), cells)
    if not piles_alike:
        setup.alike_from = NEVER
    count, key = look(setup, cells, compiled, moves)
    return moves[:count].tolist() + [DRAW_CODE] * bool(position.stock), key


def key(position, auto_home=AutoHome.OFF):
    return moves_and_key(position, auto_home)[1]


def outcome(position, move):
    """Where a move leads, whichever of a suit's foundations it uses."""
    after = rules.apply(position, move)
    pairs = [sorted(after.foundations[first : first + 2]) for first in range(0, 8, 2)]
    return after._replace(foundations=tuple(rank for pair in pairs for rank in pair))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("auto_home", [AutoHome.SAFE, AutoHome.ALWAYS])
def test_moves_and_automatic_moves_are_those_of_the_rules(variant, auto_home):
    chance, took_back = random.Random(1), False
    for start in (rules.deal(variant, "5"), *(ending(variant, seed) for seed in range(4))):
        position, chosen, line = start, [], ()
        for _ in range(50):
            codes, _ = moves_and_key(position, auto_home, piles_alike=False)
            moves = [to_line(position, [code])[0] for code in codes]
            legal = rules.legal_moves(position)
            assert set(moves) <= set(legal)
            assert {outcome(position, m) for m in moves} == {outcome(position, m) for m in legal}
            if not moves:
                break
            code, move = chance.choice(list(zip(codes, moves, strict=True)))
            position, automatic = rules.play_aids(rules.apply(position, move), auto_home)
            chosen.append(code)
            line += (move, *automatic)
            took_back |= move.source in FOUNDATIONS
        assert to_line(start, spell_out(to_layout(start, auto_home), chosen)) == line
    assert took_back == variant.take_back


def test_piles_in_another_order_are_the_same_position():
    assert key(picture("emperor", "5H | 9S 8D")) == key(picture("emperor", "9S 8D | | 5H"))


def test_the_order_of_the_piles_matters_while_a_row_is_still_to_be_dealt():
    one, other = (picture("elba", piles, stock="2C") for piles in ("5H | 9S", "9S | 5H"))
    assert key(one) != key(other)
    assert key(one._replace(stock=())) == key(other._replace(stock=()))


def test_twins_that_carry_different_cards_make_different_positions():
    one = picture("emperor", "KH 9S 8D | QD 9S 8H")
    assert key(one) != key(picture("emperor", "KH 9S 8H | QD 9S 8D"))


def test_a_face_down_card_is_no_part_of_a_run():
    assert key(picture("elba", "9S / 8D")) != key(picture("elba", "9S 8D"))
    position = picture("elba", "9S / 8D | TH", stock="2C")
    assert to_line(position, moves_and_key(position)[0]) == (DRAW,)


def test_a_held_card_matters_only_under_auto_home():
    free = picture("elba", "5H", home="4H")
    held = free._replace(held=frozenset({"5H"}))
    assert key(free) == key(held)
    assert key(free, AutoHome.ALWAYS) != key(held, AutoHome.ALWAYS)
