"""A depth-first search of the easier game, with a table of what it has found.

Every move frees a card or draws one, so no position comes twice in a line. A position can therefore
be entered in the table as lost when it is first met, and corrected if the search ends beneath it.
"""

from typing import NamedTuple

from solver.cards import LANE, ONE_LANE, PACK, SUITS
from solver.compiled import Array, Long, compiled, count_bits, entry_point, record, records
from solver.two_pack.easier.game import Loose, loosen
from solver.two_pack.easier.moves import Homing, expand
from solver.two_pack.layout import WASTE, Layout
from solver.two_pack.position import ALL_CARDS, Cell, Cells, Position, Setup, scramble, set_up

PAUSED, OPEN, LOST = range(3)  # OPEN: the easier game can be won, or the search has given up

MAX_DEPTH = 2 * ALL_CARDS  # each card is drawn once and freed once
MAX_WAITING = 1 << 14  # untried along one line, where a few hundred is usual

_HEIGHT_BITS = 7
_GUARDS = sum(16 << _HEIGHT_BITS * foundation for foundation in range(2 * len(SUITS)))
_IS_OPEN = 1 << 62


class Entry:
    key: Long  # of the cards that are not freed
    heights: Long  # of the foundations, with _IS_OPEN unless it is lost


class Descent:
    positions: Long  # expanded so far
    waiting: Long
    entries: Long


class Memory(NamedTuple):
    descent: Descent
    setup: Setup
    waiting: Array[Loose]
    homings: Array[Homing]
    table: Array[Entry]


class Prover:
    """Searches from a position. The beam uses its memory to ask about those that follow."""

    def __init__(self, layout: Layout, largest_table: int) -> None:
        self._cells, self._largest_table = records(Cell, ALL_CARDS + MAX_DEPTH), largest_table
        unaided = layout._replace(rules=layout.rules._replace(auto_home="off"))
        setup, position = set_up(unaided, self._cells)
        self.memory = Memory(
            record(Descent),
            setup,
            records(Loose, MAX_WAITING),
            records(Homing, 2 * ALL_CARDS),
            records(Entry, 1 << 10),
        )
        begin(self.memory, self._cells, position, int(setup.cells_used))

    @property
    def positions(self) -> int:
        return int(self.memory.descent.positions)

    def run(self, positions: int) -> int:
        """Goes on for that many more positions at most."""
        if not self.make_room(positions):
            return OPEN
        return descend(self.memory, self._cells, self.positions + positions)

    def make_room(self, positions: int) -> bool:
        """Grows the table, which is quicker while it is small. False if it is full."""
        old, wanted = self.memory.table, self.memory.descent.entries + positions
        size = len(old)
        while size < min(2 * wanted, self._largest_table):
            size *= 4
        if size > len(old):
            self.memory = self.memory._replace(table=records(Entry, size))
            _copy_entries(old, self.memory.table)
        return 4 * wanted < 3 * size


@entry_point
def begin(memory: Memory, cells: Cells, position: Position, cells_used: int) -> None:
    """Starts a search, which keeps the table of those before it."""
    loosen(memory.setup, cells, position, memory.waiting[0])
    memory.waiting[0].cells_used = cells_used
    memory.descent.waiting = 1


@entry_point
def descend(memory: Memory, cells: Cells, pause_at: int) -> int:
    descent, setup, waiting, homings, table = memory
    while descent.waiting:
        here = waiting[descent.waiting - 1]
        state = LOST if here.is_expanded else _look_up(table, cells, here)
        if state == LOST:
            descent.waiting -= 1
            continue
        if state == OPEN or here.freed_twice == PACK:
            give_up(memory, cells)
            return OPEN
        if descent.positions >= pause_at:
            return PAUSED
        descent.positions += 1
        _enter(descent, table, cells, here, 0)
        descent.waiting = expand(setup, cells, here, homings, waiting, descent.waiting)
        here.is_expanded = True
        if descent.waiting == len(waiting):
            give_up(memory, cells)
            return OPEN
    return LOST


@compiled
def give_up(memory: Memory, cells: Cells) -> None:
    """Ends the search. The positions of its last line are not proved lost after all."""
    for index in range(memory.descent.waiting):
        if memory.waiting[index].is_expanded:
            _enter(memory.descent, memory.table, cells, memory.waiting[index], _IS_OPEN)
    memory.descent.waiting = 0


@compiled
def _look_up(table: Array[Entry], cells: Cells, loose: Loose) -> int:
    """LOST, OPEN or else PAUSED. A position is lost if one with fewer cards home is.

    One just after a draw has few moves, and is not worth an entry.
    """
    if loose.has_just_drawn:
        return PAUSED
    key, heights = _key_of(cells, loose), _heights_of(loose)
    slot, state = key >> 32 & len(table) - 1, PAUSED
    while table[slot].key:
        if table[slot].key == key:
            if not table[slot].heights & _IS_OPEN:
                if _is_within(table[slot].heights, heights):
                    return LOST
            elif _is_within(heights, table[slot].heights):
                state = OPEN
        slot = slot + 1 & len(table) - 1
    return state


@compiled
def _enter(descent: Descent, table: Array[Entry], cells: Cells, loose: Loose, flag: int) -> None:
    """Takes the place of its own entry, or else of a lost one that it stands for."""
    if loose.has_just_drawn:
        return
    key, heights = _key_of(cells, loose), _heights_of(loose)
    slot = key >> 32 & len(table) - 1
    while table[slot].key:
        there = table[slot].heights
        is_covered = not flag and not there & _IS_OPEN and _is_within(heights, there)
        if table[slot].key == key and (there == heights or is_covered):
            break
        slot = slot + 1 & len(table) - 1
    descent.entries += not table[slot].key
    table[slot].key, table[slot].heights = key, heights | flag


@compiled
def _key_of(cells: Cells, loose: Loose) -> int:
    return loose.piles_key + scramble(cells[loose.tops[WASTE]].key - loose.drawn - 1)


@compiled
def _heights_of(loose: Loose) -> int:
    heights = 0
    for suit in range(len(SUITS)):
        heights = heights << _HEIGHT_BITS | count_bits(loose.once >> suit * LANE & ONE_LANE)
        heights = heights << _HEIGHT_BITS | count_bits(loose.twice >> suit * LANE & ONE_LANE)
    return heights


@compiled
def _is_within(lower: int, higher: int) -> bool:
    """Whether no foundation is higher in the first. A subtraction that borrows takes its guard."""
    return (higher + _GUARDS - lower) & _GUARDS == _GUARDS


@entry_point
def _copy_entries(old: Array[Entry], new: Array[Entry]) -> None:
    for index in range(len(old)):
        if old[index].key:
            slot = old[index].key >> 32 & len(new) - 1
            while new[slot].key:
                slot = slot + 1 & len(new) - 1
            new[slot] = old[index]
