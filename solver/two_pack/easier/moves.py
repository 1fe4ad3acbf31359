"""The moves of the easier game.

A real move that frees a card has a moment at which the card has been put down, and what it covered
is of no use yet. The move is allowed here if the built cards fit at that moment, once enough of
them have gone home.
"""

from solver.cards import ACES, KINGS, LANE, ONE_LANE, PACK, RANK_BITS
from solver.compiled import Array, Long, compiled, count_bits, leading_zeros, lowest_bit, signed
from solver.two_pack.easier.bags import Bag, add, less, unplaced
from solver.two_pack.easier.game import Loose, free, freed_of, home_of, shown_of
from solver.two_pack.layout import WASTE
from solver.two_pack.moves import next_home
from solver.two_pack.position import Cells, Setup, stack

_LANE_STARTS = ACES >> 1


class Homing:
    """A choice of cards to have home, which may yet be added to."""

    once: Long
    twice: Long
    barred: Long  # the set of cards of which no more are to go


@compiled
def expand(
    setup: Setup,
    cells: Cells,
    here: Loose,
    homings: Array[Homing],
    children: Array[Loose],
    count: int,
) -> int:
    """Adds the positions one move on to the children, and returns the new count.

    If that is the length of the array, there was no room for some. A move from a pile that follows
    a draw could as well have come before it, so it is left out.
    """
    start, first = count, WASTE if here.has_just_drawn else 0
    home, homeward = home_of(here), next_home(here.once, here.twice)
    for place in range(first, WASTE + 1):
        card = cells[here.tops[place]].card
        if homeward >> card & 1 and not setup.waits_for[card] & ~home.twice:
            children[count] = here  # nothing can need it, so no other move is better
            free(setup, cells, children[count], place)
            return count + 1

    if here.drawn < setup.stock_size:
        setup.cells_used = here.cells_used
        waste = stack(setup, cells, here.tops[WASTE], setup.stock[here.drawn], False)
        here.cells_used += 1  # so that no other child reuses that cell
        children[count] = here
        children[count].tops[WASTE] = waste
        children[count].drawn += 1
        children[count].has_just_drawn = True
        count += 1

    for place in range(first, WASTE + 1):
        if here.tops[place]:
            count, is_plain = _add_moves(setup, cells, here, place, homings, children, count)
            if is_plain and _is_harmless(setup, cells, here, place):
                children[start] = children[count - 1]
                return start + 1
    return count


@compiled
def _is_harmless(setup: Setup, cells: Cells, here: Loose, place: int) -> bool:
    """Whether a card that is freed now can never be in the way, so that no other move is better.

    One from a run can go on lying where it did. In suit, a card whose two bases are both out always
    has one, since neither goes home before one of its twins. Where cards move singly, a base that
    is still to be freed must be bare by then, so it does not count.
    """
    cell = cells[here.tops[place]]
    bases = here.shown_twice if setup.moves_runs else here.freed_twice
    has_both_bases = setup.in_suit and bases >> (cell.card + 1) & 1 == 1
    return has_both_bases or (place != WASTE and cell.run > 1)


@compiled
def _add_moves(
    setup: Setup,
    cells: Cells,
    here: Loose,
    place: int,
    homings: Array[Homing],
    children: Array[Loose],
    count: int,
) -> tuple[int, bool]:
    """Frees the card to a pile, or else to its foundation, in every way that makes room for it.

    Returns the new count, and whether the card went to a pile with no card sent home for good.

    If a real choice of cards home makes room where this one does not, it has home some card that is
    among those left over here. So it is enough to try each of those both ways: home, and barred.
    """
    card = signed(cells[here.tops[place]].card)
    home, freed, shown = home_of(here), freed_of(here), shown_of(here)
    moved = add(freed, 1 << card)
    for goes_home in (False, True):
        start, bases = home, shown
        if goes_home:
            if not _reach(home, less(moved, home).once) >> card & 1:
                break
            start, bases = _home_up_to(home, card), add(shown, (place == WASTE) << card)
        elif place != WASTE and not setup.moves_runs:
            bases = less(shown, Bag(1 << card, 0))  # a card that moves alone has nothing on it

        homings[0].once, homings[0].twice, homings[0].barred = start.once, start.twice, 0
        waiting = 1
        while waiting and count < len(children):
            waiting -= 1
            homing = homings[waiting]
            homed, barred = Bag(homing.once, homing.twice), homing.barred
            lacking, among = _lacking(setup, less(moved, homed), less(bases, homed), here.spaces)
            if lacking <= 0:
                children[count] = here
                if not setup.take_back:
                    children[count].once, children[count].twice = homed
                free(setup, cells, children[count], place)
                count += 1
                if setup.take_back or homed == home:
                    return count, not goes_home  # this child stands for any other
                continue
            built = less(moved if goes_home else freed, homed)
            useful = _reach(homed, built.once & ~barred) & among
            if count_bits(useful) + count_bits(useful & built.twice) >= lacking:
                chosen, after = _highest(useful), homings[waiting + 1]
                homing.barred = barred | 1 << chosen
                (after.once, after.twice), after.barred = _home_up_to(homed, chosen), barred
                waiting += 2
    return count, False


@compiled
def _lacking(setup: Setup, built: Bag, bases: Bag, spaces: int) -> tuple[int, int]:
    """How many built cards have neither a base nor a space, and the set that they are among."""
    count, among = unplaced(built, bases, setup.in_suit)
    if setup.fillers != PACK:
        spaces = min(spaces, count_bits(built.once & KINGS) + count_bits(built.twice & KINGS))
    return count - spaces, among


@compiled
def _reach(home: Bag, spare: int) -> int:
    """The set of cards of which one more could go home, if only the spare ones can be used."""
    first, second = home.once | spare, home.twice | home.once & spare
    return first & ~(first + ACES) & ~home.once | second & ~(second + ACES) & ~home.twice


@compiled
def _home_up_to(home: Bag, card: int) -> Bag:
    """With one more of the card home, and so all that must go before it."""
    up_to = (2 << card) - (2 << (card & ~RANK_BITS))
    if home.once >> card & 1:
        return Bag(home.once, home.twice | up_to)
    return Bag(home.once | up_to, home.twice)


@compiled
def _highest(cards: int) -> int:
    """One of the highest rank. Sending it home settles those beneath it, so few ways are tried."""
    ranks = (cards | cards >> LANE | cards >> 2 * LANE | cards >> 3 * LANE) & ONE_LANE
    return lowest_bit(cards & _LANE_STARTS << (63 - leading_zeros(ranks)))
