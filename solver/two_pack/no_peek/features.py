"""The features of a position, for the network.

A feature is a kind and three small numbers, which together pick one row of the network's weights.
None names a suit, so whatever is learned of one suit holds for all four.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import numpy as np
from numba.extending import register_jitable

from solver.cards import ACES, CARD_CODES, LANE, ONE_LANE, PACK, RANK_BITS
from solver.compiled import Array, Flag, Function, Long, compiled, count_bits, lowest_bit
from solver.two_pack.layout import PILES, WASTE
from solver.two_pack.moves import needed
from solver.two_pack.no_peek.view import UNSEEN
from solver.two_pack.position import EMPTY, Cell, Cells, Position, Setup

CARD_BASES, CARD_KIN, CARD_COVERS, CARD_BLOCKS, CARD_NEIGHBOUR = range(5)
PILE_SHAPE, PILE_HEAD, PILE_TOP, PILE_GAP, WASTE_FIT, WASTE_GAP = range(5, 11)
SUIT_PROGRESS, NEXT_HOME, NEXT_BUT_ONE = range(11, 14)
STOCK_LEFT, WASTE_SIZE, FACE_DOWN, CARDS_HOME, LUCK = range(14, 19)
READY_TOPS, VARIETY, BURIED, READY_WASTE, READY_RUNS = range(19, 24)
CARD_FOOTING, CARD_ON_RUN = range(24, 26)

SHAPE = (CARD_ON_RUN + 1, 8, 8, 16)  # the kind, then its third, second and first number
MAX_FEATURES = 800  # room for those of a position and all its cards

# How a card lies.
AT_BASE, ON_FACE_DOWN, BUILT, LOOSE, IN_WASTE = range(5)
SHALLOW = 6  # how many cards of the waste are near enough to be looked at one by one

# `compiled` would make a copy of a function for each constant that it is ever called with.
_helper: Callable[[Function], Function] = register_jitable(
    _nrt=False, no_cfunc_wrapper=True, error_model="numpy"
)


class Notes:
    """The features found so far, and what the player knows by counting cards."""

    features: Annotated[Array[int], np.int32, MAX_FEATURES]
    count: Long
    forgets: Flag  # does not count cards, so any card that is not home may yet come
    unseen_once: Long  # the set of cards of which at least one twin is face down or in the stock
    unseen_twice: Long
    bases: Annotated[Array[int], np.int64, CARD_CODES]  # the set that each card may go on


class Places(NamedTuple):
    """Sets of cards by where they lie, roughly from the easiest to reach to the hardest."""

    tops: int
    seconds: int  # just under the top of a pile
    waste_tops: int  # the top two of the waste
    piles: int
    shallow_waste: int
    waste: int


@compiled
def count_cards(notes: Notes, setup: Setup, cells: Cells, view: Position) -> None:
    """Works out which cards are unseen, from a view that has just been laid out."""
    once, twice = view.once, view.twice
    for index in range(EMPTY + 1, 0 if notes.forgets else setup.cells_used):
        card = 1 << cells[index].card
        twice |= once & card
        once |= card
    notes.unseen_once, notes.unseen_twice = PACK & ~twice, PACK & ~once


@compiled
def notice_card(notes: Notes, cells: Cells, cell: Cell, in_waste: bool) -> None:
    """Notes what stays true of a card until it moves or another card is seen."""
    card, base = cell.card, cells[cell.below]
    if card == UNSEEN:
        return
    if in_waste:
        lie = IN_WASTE
    elif cell.below == EMPTY:
        lie = AT_BASE
    elif base.card == UNSEEN:
        lie = ON_FACE_DOWN
    else:
        lie = BUILT if cell.run > 1 else LOOSE
    rank, beneath = card & RANK_BITS, base.cards & PACK

    _note(notes, CARD_BASES, rank, lie, _unseen(notes, notes.bases[card]))
    twins, forerunners = _unseen(notes, 1 << card), _unseen(notes, 1 << card - 1)
    _note(notes, CARD_KIN, rank, lie, 3 * twins + forerunners)

    lower = beneath & ((1 << rank) - 2) * (ACES >> 1)
    lowest = lowest_bit((beneath | beneath >> 16 | beneath >> 32 | beneath >> 48) & ONE_LANE)
    _note(notes, CARD_COVERS, max(rank - lowest + 3, 0), lie, _in_suit(lower, card))
    own_bases, own_twin = count_bits(beneath & notes.bases[card]), beneath >> card & 1
    _note(notes, CARD_BLOCKS, count_bits(lower), lie, 2 * own_bases + own_twin)

    if beneath:
        step = max(rank - (base.card & RANK_BITS) + 7, 0)
        suits = (card ^ base.card) // LANE  # 0 for one suit, 3 for one colour
        _note(notes, CARD_NEIGHBOUR, step, lie, 1 if suits == 2 else suits)
    if not in_waste:
        _note(notes, CARD_FOOTING, rank, lie, cell.down)
    if lie == LOOSE:
        _note(notes, CARD_ON_RUN, base.card & RANK_BITS, base.run, cell.down)


@compiled
def notice_position(notes: Notes, setup: Setup, cells: Cells, position: Position) -> None:
    """Notes all that depends on more than one pile."""
    tops = seconds = in_piles = wanted = empty = turning = face_down = 0
    for pile in range(PILES):
        top = cells[position.tops[pile]]
        tops |= 1 << top.card
        seconds |= 1 << cells[top.below].card
        in_piles |= top.cards
        wanted |= setup.builders[top.card]
        empty += top.height == 0
        turning += top.card == UNSEEN
        face_down += top.down

    cell = waste = cells[position.tops[WASTE]]
    waste_tops = shallow = 0
    for depth in range(min(waste.height, SHALLOW)):
        fit = _fit(notes, cell.card, wanted, waste_tops, in_piles)
        _note(notes, WASTE_FIT, cell.card & RANK_BITS, depth, fit + 4 * (empty > 0))
        bases = _unseen(notes, notes.bases[cell.card])
        _note(notes, WASTE_GAP, _gap(position, cell.card), depth, bases)
        waste_tops |= (depth < 2) << cell.card
        shallow |= 1 << cell.card
        cell = cells[cell.below]

    places = Places(tops, seconds, waste_tops, in_piles, shallow, waste.cards)
    heads = _notice_piles(notes, setup, cells, position, places, wanted)
    _notice_foundations(notes, position, places)

    stage, homeward = (setup.stock_size + 7) // 8, needed(position)
    luck = 20 * _unseen(notes, wanted | homeward) // max(_unseen(notes, PACK), 1)
    buried = homeward & waste.cards & ~in_piles & ~notes.unseen_once
    _note(notes, STOCK_LEFT, (setup.stock_size + 3) // 4, empty, turning)
    _note(notes, WASTE_SIZE, (waste.height + 2) // 3, stage, 0)
    _note(notes, FACE_DOWN, (face_down + 2) // 3, stage, 0)
    _note(
        notes, CARDS_HOME, (count_bits(position.once) + count_bits(position.twice)) // 6, stage, 0
    )
    _note(notes, LUCK, luck, empty, turning)
    _note(notes, READY_TOPS, count_bits(tops & wanted), count_bits(tops & homeward), turning)
    _note(notes, VARIETY, count_bits(wanted) // 2, stage, count_bits(position.held))
    _note(notes, BURIED, count_bits(buried), stage, count_bits(homeward & in_piles))
    _note(notes, READY_WASTE, count_bits(waste.cards & wanted), stage, 0)
    _note(notes, READY_RUNS, count_bits(heads & wanted), empty, turning)


@_helper
def _notice_piles(
    notes: Notes, setup: Setup, cells: Cells, position: Position, places: Places, wanted: int
) -> int:
    """Notes both ends of the run on top of each pile. Returns the heads that cover something."""
    heads = 0
    for pile in range(PILES):
        head = top = cells[position.tops[pile]]
        if top.height == 0 or top.card == UNSEEN:
            _note(notes, PILE_SHAPE, 0, top.height, 0)
            continue
        for _ in range(top.run - 1):
            head = cells[head.below]
        heads |= (head.height > 1) << head.card
        loose = top.height - top.down - top.run
        footing = min(top.down, 3) + 4 * (loose > 0)
        _note(notes, PILE_SHAPE, top.run, top.down, loose)
        _note(notes, PILE_GAP, _gap(position, top.card), footing, top.run)

        fit = _fit(notes, head.card, wanted, places.shallow_waste, places.piles)
        _note(notes, PILE_HEAD, head.card & RANK_BITS, footing, fit + 4 * (top.run > 1))

        builders = setup.builders[top.card]
        offer = (builders & places.waste != 0) + (builders & places.shallow_waste != 0)
        offer += (builders & places.waste_tops != 0) + 4 * (head.height == 1)
        _note(notes, PILE_TOP, top.card & RANK_BITS, _unseen(notes, builders), offer)
    return heads


@compiled
def _notice_foundations(notes: Notes, position: Position, places: Places) -> None:
    """Notes how far each foundation has got, and where its next two cards are."""
    for lane in range(0, CARD_CODES, LANE):
        ahead, behind = _in_suit(position.once, lane), _in_suit(position.twice, lane)
        _note(notes, SUIT_PROGRESS, ahead, (ahead - behind + 1) // 2, 0)
        for is_behind in range(2):
            reached = behind if is_behind else ahead
            first = 2 << lane + reached
            place, unseen = _nearest(places, first), _unseen(notes, first)
            _note(notes, NEXT_HOME, reached, place, unseen + 3 * is_behind)
            both = _unseen(notes, first << 1) + 3 * (unseen > 0)
            _note(notes, NEXT_BUT_ONE, place + 8 * is_behind, _nearest(places, first << 1), both)


@_helper
def _note(notes: Notes, kind: int, first: int, second: int, third: int) -> None:
    """The first number is capped at 15, and the others at 7."""
    feature = ((kind * 8 + min(third, 7)) * 8 + min(second, 7)) * 16 + min(first, 15)
    notes.features[notes.count] = feature
    notes.count += 1


@_helper
def _unseen(notes: Notes, cards: int) -> int:
    return count_bits(notes.unseen_once & cards) + count_bits(notes.unseen_twice & cards)


@_helper
def _in_suit(cards: int, card: int) -> int:
    """How many of the set are of this card's suit."""
    return count_bits(cards >> (card & ~RANK_BITS) & ONE_LANE)


@_helper
def _gap(position: Position, card: int) -> int:
    """How many cards of its suit must go home before this one."""
    home = position.twice if position.once >> card & 1 else position.once
    return (card & RANK_BITS) - 1 - _in_suit(home, card)


@_helper
def _fit(notes: Notes, card: int, wanted: int, near: int, far: int) -> int:
    """3 if a pile would take the card now, 2 if it has a base near, 1 if far, and otherwise 0."""
    bases = notes.bases[card]
    return max(3 * (wanted >> card & 1), 2 * (bases & near != 0), 1 * (bases & far != 0))


@_helper
def _nearest(places: Places, cards: int) -> int:
    """The first of the places that has any of the cards, or else the number of places."""
    found = 1 << len(places)
    for index in range(len(places)):
        found |= (places[index] & cards & PACK != 0) << index
    return lowest_bit(found)
