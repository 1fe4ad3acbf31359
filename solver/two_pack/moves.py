"""Listing moves and making them. A move is one small integer: a card, its source and its target.

Where a run moves, the card is the one at its bottom. The two foundations of a suit are one place.
"""

from solver.cards import ACES, CARD_CODES, KING, NO_CARD, PACK
from solver.compiled import Array, compiled, count_bits, lowest_bit
from solver.two_pack.layout import HOME, PILES, STOCK, WASTE
from solver.two_pack.position import ALL_CARDS, EMPTY, Cells, Position, Setup, stack

_SOURCE_SHIFT = 6
_TARGET_SHIFT = 10
_PLACE_BITS = 15
MOVE_BITS = 14

NO_MOVE = 0
DRAW = STOCK << _SOURCE_SHIFT
MAX_MOVES = 512  # room for the moves of any position
MAX_NEW_CELLS = ALL_CARDS  # and for the cells that any move takes


def unpack(move: int) -> tuple[int, int, int]:
    """The card, the source and the target."""
    return move & (CARD_CODES - 1), move >> _SOURCE_SHIFT & _PLACE_BITS, move >> _TARGET_SHIFT


def pack(card: int, source: int, target: int) -> int:
    return card | source << _SOURCE_SHIFT | target << _TARGET_SHIFT


parts_of = compiled(unpack)
move_of = compiled(pack)


@compiled
def needed(position: Position) -> int:
    """The set of cards that could go home next."""
    return next_home(position.once, position.twice)


@compiled
def next_home(once: int, twice: int) -> int:
    return ((once << 1 | ACES) & ~once | (twice << 1 | ACES) & ~twice) & PACK


@compiled
def list_moves(setup: Setup, cells: Cells, position: Position, moves: Array[int]) -> int:
    """Fills `moves` with the legal moves, all but the draw, and returns how many there are.

    Where the order of the piles does not matter, one empty pile stands for them all. A run that
    is shifted to a space has one space fewer to pass through, so it can be half as long.
    """
    wanted = empty_piles = 0
    for pile in range(PILES):
        wanted |= setup.builders[cells[position.tops[pile]].card]
        empty_piles |= (position.tops[pile] == EMPTY) << pile
    # The longest run that can go to another pile. Each space doubles what can go a card at a time.
    longest = KING if setup.moves_runs else 1 << count_bits(empty_piles) * setup.shifts_runs
    if position.drawn >= setup.alike_from:
        empty_piles &= -empty_piles
    if empty_piles:
        wanted |= setup.fillers

    count = 0
    homeward = needed(position)
    for source in range(WASTE + 1):
        cell = cells[position.tops[source]]
        if homeward >> cell.card & 1:
            moves[count] = move_of(cell.card, source, HOME)
            count += 1
        for above in range(1 if source == WASTE else min(cell.run, longest)):
            if wanted >> cell.card & 1:
                spaces = empty_piles if setup.moves_runs or 2 * above < longest else 0
                count = _add_moves(setup, cells, position, cell.card, source, spaces, moves, count)
            cell = cells[cell.below]

    if setup.take_back:
        on_top = position.once & ~(position.once >> 1) | position.twice & ~(position.twice >> 1)
        returning = on_top & wanted
        while returning:
            card = lowest_bit(returning)
            returning &= returning - 1
            count = _add_moves(setup, cells, position, card, HOME, empty_piles, moves, count)
    return count


@compiled
def _add_moves(
    setup: Setup,
    cells: Cells,
    position: Position,
    card: int,
    source: int,
    empty_piles: int,
    moves: Array[int],
    count: int,
) -> int:
    """Adds a move to each pile that accepts the card, and returns the new count."""
    targets = empty_piles if setup.fillers >> card & 1 else 0
    for pile in range(PILES):
        targets |= (setup.builders[cells[position.tops[pile]].card] >> card & 1) << pile
    while targets:
        moves[count] = move_of(card, source, lowest_bit(targets))
        count += 1
        targets &= targets - 1
    return count


@compiled
def play(setup: Setup, cells: Cells, position: Position, move: int) -> None:
    """Makes a legal move, and no automatic ones."""
    card, source, target = parts_of(move)
    if source == STOCK:
        _draw(setup, cells, position)
    elif target == HOME:
        _send_home(cells, position, card, source)
    elif source == HOME:
        bit = 1 << card
        position.once ^= bit & ~position.twice
        position.twice &= ~bit
        position.held |= bit * setup.holds
        position.tops[target] = stack(setup, cells, position.tops[target], card, False)
    else:
        _move_run(setup, cells, position, card, source, target)


@compiled
def _draw(setup: Setup, cells: Cells, position: Position) -> None:
    first, count = (0, PILES) if setup.deals_rows else (WASTE, 1)
    for place in range(first, first + count):
        if position.drawn < setup.stock_size:
            card = setup.stock[position.drawn]
            position.tops[place] = stack(setup, cells, position.tops[place], card, False)
            position.drawn += 1


@compiled
def _send_home(cells: Cells, position: Position, card: int, source: int) -> None:
    bit = 1 << card
    position.tops[source] = cells[position.tops[source]].below
    position.twice |= position.once & bit
    position.once |= bit
    position.held &= ~bit


@compiled
def _move_run(
    setup: Setup, cells: Cells, position: Position, last: int, source: int, target: int
) -> None:
    """Moves the cards from the top of the source down to `last`, keeping their order."""
    lifted = 0  # a run has one card of each rank, so its set is enough to put it down again
    while not lifted >> last & 1:
        cell = cells[position.tops[source]]
        lifted |= 1 << cell.card
        position.tops[source] = cell.below
    next_up = 1 << last
    while next_up:
        card = lowest_bit(next_up)
        position.tops[target] = stack(setup, cells, position.tops[target], card, False)
        next_up = lifted & setup.builders[card]


@compiled
def automatic_move(setup: Setup, cells: Cells, position: Position) -> int:
    """The move home that is due without being asked for, or NO_MOVE. The waste goes first."""
    showing = 0
    for place in range(WASTE + 1):
        showing |= 1 << cells[position.tops[place]].card
    due = showing & needed(position) & ~position.held
    if not due:
        return NO_MOVE
    for turn in range(WASTE + 1):
        source = turn - 1 if turn else WASTE
        card = cells[position.tops[source]].card
        if due >> card & 1 and not setup.waits_for[card] & ~position.twice:
            return move_of(card, source, HOME)
    return NO_MOVE


@compiled
def settle(setup: Setup, cells: Cells, position: Position) -> None:
    """Makes every automatic move that is due."""
    while True:
        card, source, _ = parts_of(automatic_move(setup, cells, position))
        if card == NO_CARD:
            return
        _send_home(cells, position, card, source)
