"""An easier game, which can be won from every position that can really be won.

Real positions are many because the same cards can be arranged in many ways. This game forgets that,
and ignores auto home, which can only lose games. It differs from the real one in two ways.

**Built cards are a bag.** A card is *freed* once it is built on another, fills a space or is home.
Those that are not home are allowed if each can be given a base of its own, or else a space. Any
real arrangement is such a matching, so moves from one arrangement to another are no moves at all.
The moves left are to draw, and to free the top card of the waste or of a pile.

**Cards go home late.** Sending a built card home takes it out of the bag, and can be put off until
some move needs the room. So a position here stands for all the real ones that have the same cards
freed, and at least its cards home. With take-back, it counts as home only the cards that nothing
can need, and every move chooses afresh which of the others are.
"""

from solver.compiled import Flag, Long, compiled, lowest_bit
from solver.two_pack.easier.bags import Bag, add, less
from solver.two_pack.layout import PILES, WASTE
from solver.two_pack.moves import next_home
from solver.two_pack.position import EMPTY, Cells, Position, Setup


class Loose(Position):
    """A position of the easier game. Its tops are the highest cards that are not freed."""

    freed_once: Long
    freed_twice: Long
    shown_once: Long  # the freed cards and the tops of the piles: all that are or were bases
    shown_twice: Long
    spaces: Long  # piles that have only freed cards, or none
    piles_key: Long
    cells_used: Long  # by its waste, and those of the positions still to be tried
    has_just_drawn: Flag
    is_expanded: Flag


@compiled
def home_of(loose: Loose) -> Bag:
    return Bag(loose.once, loose.twice)


@compiled
def freed_of(loose: Loose) -> Bag:
    return Bag(loose.freed_once, loose.freed_twice)


@compiled
def shown_of(loose: Loose) -> Bag:
    return Bag(loose.shown_once, loose.shown_twice)


@compiled
def loosen(setup: Setup, cells: Cells, position: Position, loose: Loose) -> None:
    """Fills in the position that stands for a real one."""
    loose.freed_once = loose.shown_once = position.once
    loose.freed_twice = loose.shown_twice = position.twice
    loose.once, loose.twice = (0, 0) if setup.take_back else (position.once, position.twice)
    loose.drawn, loose.tops[WASTE] = position.drawn, position.tops[WASTE]
    loose.spaces = loose.piles_key = 0
    loose.has_just_drawn = loose.is_expanded = False
    for pile in range(PILES):
        _uncover(setup, cells, loose, pile, position.tops[pile])
    _settle(setup, loose)


@compiled
def free(setup: Setup, cells: Cells, loose: Loose, place: int) -> None:
    """Frees the top card of a pile or of the waste."""
    cell = cells[loose.tops[place]]
    loose.freed_once, loose.freed_twice = add(freed_of(loose), 1 << cell.card)
    loose.has_just_drawn = False
    if place == WASTE:
        loose.shown_once, loose.shown_twice = add(shown_of(loose), 1 << cell.card)
        loose.tops[WASTE] = cell.below
    else:
        loose.piles_key -= cell.key
        _uncover(setup, cells, loose, place, cell.below)
    _settle(setup, loose)


@compiled
def _uncover(setup: Setup, cells: Cells, loose: Loose, pile: int, index: int) -> None:
    """Shows a pile from this cell down.

    A run that lay buried is as free as one just built. Where cards move singly, those of a run stay
    in place until each could have been lifted, which keeps a long run from moving for nothing.
    """
    while index != EMPTY:
        cell = cells[index]
        loose.shown_once, loose.shown_twice = add(shown_of(loose), 1 << cell.card)
        fills_a_space = cell.below == EMPTY and setup.fillers >> cell.card & 1
        if not (fills_a_space or (cell.run > 1 and setup.moves_runs)):
            break
        loose.freed_once, loose.freed_twice = add(freed_of(loose), 1 << cell.card)
        index = cell.below
    loose.tops[pile] = index
    loose.spaces += index == EMPTY
    loose.piles_key += cells[index].key


@compiled
def _settle(setup: Setup, loose: Loose) -> None:
    """Sends home the built cards that nothing can need (see `position._tables`).

    In suit, one of two built twins goes as well. Just one card could still be built on either, and
    the other twin cannot go home before that card does.
    """
    tried = 0
    while True:
        home = home_of(loose)
        built = less(freed_of(loose), home)
        ready = built.once & next_home(loose.once, loose.twice) & ~tried
        if not ready:
            return
        card = lowest_bit(ready)
        tried |= 1 << card
        if not setup.waits_for[card] & ~home.twice or (setup.in_suit and built.twice >> card & 1):
            loose.once, loose.twice = add(home, 1 << card)
            tried = 0
