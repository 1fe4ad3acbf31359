"""One pass of a beam that is layered by stock position.

The stock only shrinks, so positions fall into layers by how many cards have been drawn. Within a
layer the search is best-first, for a fixed number of expansions. The draw from every position that
it expands is a seed of the next layer. A pass that never had to leave a position waiting has seen
them all, so the same code gives proofs of both kinds. Once the stock is spent, it skips positions
that are lost even in the easier game.
"""

from typing import NamedTuple

from solver import heap
from solver.compiled import Array, Flag, Index, Long, Short, compiled, entry_point, leading_zeros
from solver.two_pack.easier import proof
from solver.two_pack.layout import HOME, PILES, WASTE
from solver.two_pack.moves import DRAW, MAX_NEW_CELLS, MOVE_BITS, list_moves, parts_of, play, settle
from solver.two_pack.position import Cells, Position, Setup, is_won, key_of, scramble
from solver.two_pack.score import Scorer, cost_of, price

PAUSED, WON, ENDED = range(3)

# A position waits as one integer: its cost, then its parent's node, then the move from there.
_NODE_BITS = 21
MAX_NODES = 1 << _NODE_BITS
_COST_SHIFT = _NODE_BITS + MOVE_BITS

# An entry of the table of positions seen is a key, with room beneath for the spare moves it took.
_SPARE_BITS = 10
MAX_SPARE = (1 << _SPARE_BITS) - 1

# The sizes of that table, and of the one that counts similar positions (see `_crowding`).
SEEN_PER_NODE = 16
SEEN_PER_CROWD = 2

QUESTION = 20_000  # the most positions of the easier game that are searched to skip one


class Node:
    """A position that has been expanded, and how it was reached."""

    parent: Index
    move: Short
    spare: Short  # moves so far beyond those that every win needs: the draws and the moves home
    recent: Short  # those of them that were made in this layer


class Beam:
    """The settings of a pass, and then how far it has got."""

    width: Long  # expansions in a layer
    last_width: Long  # and once the stock is spent
    spare_cost: Long  # of each spare move
    recent_cost: Long  # extra, for each spare move in this layer
    last_recent_cost: Long
    crowd_cost: Long  # each time that the seeds of one kind double
    rut_cost: Long  # each time that the positions of one kind within a layer double
    last_rut_cost: Long
    alike_crowd_cost: Long  # the same three, for positions with the same cards built or home
    alike_rut_cost: Long
    last_alike_rut_cost: Long
    asking_share: Long  # the most hundredths of its positions that go to the easier game
    spare_limit: Long  # below MAX_SPARE, only lines this short are wanted
    position_limit: Long
    thorough: Flag  # whether to try every take-back

    positions: Long  # scored so far, or searched in the easier game
    asked: Long  # the second kind
    nodes: Long
    drawn: Long  # cards, in this layer
    layer_start: Long  # its first node
    layer_end: Long
    seen_mask: Long
    waiting: Long  # the size of the queue
    seeded: Long
    cut: Flag  # whether any position was dropped for want of room


class Memory(NamedTuple):
    cells: Cells
    nodes: Array[Node]
    positions: Array[Position]  # a ring for the latest nodes, and one more for trying moves on
    queue: Array[int]
    seeds: Array[int]
    seen: Array[int]  # a new entry replaces an old one, which at worst repeats some work
    crowds: Array[int]
    moves: Array[int]
    easier: proof.Memory


@entry_point
def advance(beam: Beam, setup: Setup, scorer: Scorer, memory: Memory, pause_at: int) -> int:
    """Expands positions until one is won, the pass ends or `pause_at` positions are scored."""
    while beam.positions < pause_at:
        first_cell = setup.cells_used
        if beam.nodes == 0:
            _open_layer(beam, setup, memory, memory.positions[0].drawn)
        elif not _take_next(beam, setup, scorer, memory):
            return ENDED
        elif _is_lost(beam, setup, memory, position_of(memory, beam.nodes)):
            setup.cells_used = first_cell
            continue
        beam.nodes += 1
        if is_won(position_of(memory, beam.nodes - 1)):
            return WON
        _expand(beam, setup, scorer, memory, beam.nodes - 1)
    return PAUSED


@compiled
def position_of(memory: Memory, node: int) -> Position:
    return memory.positions[node & (len(memory.positions) - 2)]


@compiled
def _open_layer(beam: Beam, setup: Setup, memory: Memory, drawn: int) -> None:
    width = beam.width if drawn < setup.stock_size else beam.last_width
    beam.drawn = drawn
    beam.layer_start, beam.layer_end = beam.nodes, beam.nodes + width
    beam.seen_mask = len(memory.seen) - 1
    while beam.seen_mask > 2 * SEEN_PER_NODE * width:  # so that it stays in the processor's cache
        beam.seen_mask >>= 1
    for index in range(beam.seen_mask // SEEN_PER_CROWD + 1):
        memory.crowds[index] = 0


@compiled
def _take_next(beam: Beam, setup: Setup, scorer: Scorer, memory: Memory) -> bool:
    """Makes a node of the best position waiting in this layer, or else in the next, if any is."""
    if setup.cells_used + 2 * MAX_NEW_CELLS > len(memory.cells):
        beam.cut = True
        return False
    if beam.waiting == 0 or beam.nodes == beam.layer_end:
        beam.cut |= beam.waiting > 0
        if beam.seeded == 0:
            return False
        for index in range(beam.seeded):
            heap.push(memory.queue, index, memory.seeds[index])
        beam.waiting, beam.seeded = beam.seeded, 0
        _open_layer(beam, setup, memory, beam.drawn + (PILES if setup.deals_rows else 1))

    entry = heap.pop(memory.queue, beam.waiting)
    beam.waiting -= 1
    move, parent = entry & ((1 << MOVE_BITS) - 1), entry >> MOVE_BITS & (MAX_NODES - 1)
    node, before = memory.nodes[beam.nodes], memory.nodes[parent]
    node.parent, node.move = parent, move
    node.spare = min(before.spare + _spare_moves(move), MAX_SPARE)
    node.recent = 0 if move == DRAW else before.recent + _spare_moves(move)

    slot, first_cell = beam.nodes & (len(memory.positions) - 2), setup.cells_used
    memory.positions[slot] = position_of(memory, parent)
    play(setup, memory.cells, memory.positions[slot], move)
    settle(setup, memory.cells, memory.positions[slot])
    _price_since(setup, scorer, memory.cells, first_cell, move)
    return True


@compiled
def _is_lost(beam: Beam, setup: Setup, memory: Memory, position: Position) -> bool:
    """Whether the easier game shows it to be. Past its share, only its table is read."""
    if position.drawn < setup.stock_size or not beam.asking_share:
        return False
    if beam.nodes == beam.layer_start:
        return False  # blame needs a dead end to look at
    easier, before = memory.easier, memory.easier.descent.positions
    may_search = 100 * beam.asked <= beam.asking_share * beam.positions
    allowed = may_search * min(QUESTION, beam.position_limit - beam.positions)
    proof.begin(easier, memory.cells, position, setup.cells_used)
    state = proof.descend(easier, memory.cells, before + allowed)
    if state == proof.PAUSED:
        proof.give_up(easier, memory.cells)
    searched = easier.descent.positions - before
    beam.asked += searched
    beam.positions += max(searched, state == proof.LOST)  # so that skipping, too, ends in a pause
    return state == proof.LOST


@compiled
def _expand(beam: Beam, setup: Setup, scorer: Scorer, memory: Memory, index: int) -> None:
    """Scores and queues each new child of the node. Its position is not kept."""
    cells, moves, child = memory.cells, memory.moves, memory.positions[-1]
    node, position, first_cell = memory.nodes[index], position_of(memory, index), setup.cells_used
    can_draw = position.drawn < setup.stock_size
    recent_cost = beam.recent_cost if can_draw else beam.last_recent_cost
    rut_cost = beam.rut_cost if can_draw else beam.last_rut_cost
    alike_rut_cost = beam.alike_rut_cost if can_draw else beam.last_alike_rut_cost
    count = list_moves(setup, cells, position, moves)
    moves[count] = DRAW
    for choice in range(count + can_draw):
        move = moves[choice]
        spare = min(node.spare + _spare_moves(move), MAX_SPARE)
        if spare > beam.spare_limit or _is_idle(beam, setup, cells, position, move):
            continue
        memory.positions[-1] = position
        setup.cells_used = first_cell
        play(setup, cells, child, move)
        settle(setup, cells, child)
        if not _is_new(beam, memory.seen, key_of(setup, cells, child), spare):
            continue
        if beam.positions == beam.position_limit or beam.waiting == len(memory.queue):
            beam.cut = True
            continue
        beam.positions += 1
        _price_since(setup, scorer, cells, first_cell, move)
        cost = cost_of(setup, scorer, cells, child) + spare * beam.spare_cost
        crowding = _crowding(beam, memory, _kind_of(cells, child))
        alike = _crowding(beam, memory, _unbuilt_key_of(cells, child))
        way = index << MOVE_BITS | move
        if move == DRAW:
            cost += crowding * beam.crowd_cost + alike * beam.alike_crowd_cost
            memory.seeds[beam.seeded] = cost << _COST_SHIFT | way
            beam.seeded += 1
        else:
            cost += (node.recent + _spare_moves(move)) * recent_cost
            cost += crowding * rut_cost + alike * alike_rut_cost
            heap.push(memory.queue, beam.waiting, cost << _COST_SHIFT | way)
            beam.waiting += 1
    setup.cells_used = first_cell


@compiled
def _spare_moves(move: int) -> int:
    """A take-back counts twice, as the card must go home again."""
    _, source, target = parts_of(move)
    return 0 if move == DRAW or target == HOME else 1 + (source == HOME)


@compiled
def _is_idle(beam: Beam, setup: Setup, cells: Cells, position: Position, move: int) -> bool:
    """Whether it takes back a card that nothing is ready to go on. That is seldom of use."""
    card, source, _ = parts_of(move)
    if source != HOME or beam.thorough:
        return False
    ready = 1 << cells[position.tops[WASTE]].card
    for pile in range(PILES):
        cell = cells[position.tops[pile]]
        ready |= cell.in_run if setup.moves_runs else 1 << cell.card
    return not ready & setup.builders[card]


@compiled
def _is_new(beam: Beam, seen: Array[int], key: int, spare: int) -> bool:
    """Records the position. Where short lines are wanted, a shorter line to it counts as new."""
    slot = key >> 40 & beam.seen_mask
    entry = key << _SPARE_BITS | (spare if beam.spare_limit < MAX_SPARE else 0)
    if seen[slot] >> _SPARE_BITS == entry >> _SPARE_BITS and seen[slot] <= entry:
        return False
    seen[slot] = entry
    return True


@compiled
def _crowding(beam: Beam, memory: Memory, kind: int) -> int:
    """Counts one more position of a kind, and gives the logarithm of how many there have been.

    Without a cost for that, the beam fills up with one idea in many trivial arrangements.
    """
    slot = scramble(kind) & beam.seen_mask // SEEN_PER_CROWD
    memory.crowds[slot] += 1
    return 63 - leading_zeros(memory.crowds[slot])


@compiled
def _kind_of(cells: Cells, position: Position) -> int:
    """The same for positions with the same cards home and face down."""
    kind = scramble(scramble(position.once) + position.twice) + (position.drawn << 3 * PILES)
    for pile in range(PILES):
        kind += cells[position.tops[pile]].down << 3 * pile
    return kind


@compiled
def _unbuilt_key_of(cells: Cells, position: Position) -> int:
    """The same for positions that differ only in which cards are built where, or home."""
    key = cells[position.tops[WASTE]].key + position.drawn
    for pile in range(PILES):
        key += cells[position.tops[pile]].unbuilt_key
    return key


@compiled
def _price_since(setup: Setup, scorer: Scorer, cells: Cells, first_cell: int, move: int) -> None:
    for index in range(first_cell, setup.cells_used):
        price(scorer, cells, index, move == DRAW and not setup.deals_rows)
