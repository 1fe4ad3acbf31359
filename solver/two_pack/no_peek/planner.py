"""Choosing the moves to make before the next card is seen: a best-first search of the view.

A *stop* is a position where the player sees the card that is turning, or else draws. A position is
scored by the odds of a win from stopping there. So the search never has to imagine an unseen card:
the network has learned what one is worth on average.
"""

from typing import Annotated

import numpy as np

from solver.cards import RANK_BITS
from solver.compiled import Array, Long, compiled, count_bits, entry_point
from solver.network import SCALE, Rows, add_rows, log_odds
from solver.two_pack.layout import HOME, PILES, WASTE
from solver.two_pack.moves import DRAW, MAX_MOVES, list_moves, parts_of, play, settle
from solver.two_pack.no_peek.features import Notes, count_cards, notice_card, notice_position
from solver.two_pack.no_peek.view import UNSEEN
from solver.two_pack.position import ALL_CARDS, EMPTY, Cells, Position, Setup, is_won, key_of

MAX_EFFORT = 4096
MAX_NODES = MAX_EFFORT + MAX_MOVES
MOVE_COST = SCALE // 250  # so that no move is made for nothing
TAKE_BACK_COST = 3 * SCALE // 10
SPENT_STOCK_EFFORT = 3  # times the usual, as a game is mostly won or lost in those few searches
OUT_OF_FOCUS = SCALE // 2  # taken off a node's score when only moves outside its focus are left
ROOT = 0
CERTAIN = 12.0  # the log odds of a won game, and negated, of a lost one

# An entry is a score, with the number of its node in the low bits.
_NODE_BITS = 16
_NODE = (1 << _NODE_BITS) - 1
_NONE = -(1 << 62)
_WON = 1 << 30
_EVERYWHERE = -1  # a set of places is negative if it names all but a few
_SEEN = 4 * MAX_EFFORT
_SCRAMBLE = 0x2545F4914F6CDD1D


class Search:
    effort: Long  # the most positions to score
    noise: Long  # the most that is added to a score, in parts of SCALE
    noise_seed: Long
    move_cost: Long  # what each move costs beyond MOVE_COST, for a player who wants few moves
    tenacity: Long  # keeps up the effort where the odds are long, either way
    searches: Long  # added to the keys in `seen`, which then needs no clearing
    seen: Annotated[Array[int], np.int64, _SEEN]
    moves: Annotated[Array[int], np.int64, MAX_MOVES]

    nodes: Long
    parent: Annotated[Array[int], np.int32, MAX_NODES]
    move: Annotated[Array[int], np.int32, MAX_NODES]
    depth: Annotated[Array[int], np.int32, MAX_NODES]
    cost: Annotated[Array[int], np.int32, MAX_NODES]  # of the moves that lead to the node
    peak: Annotated[Array[int], np.int64, MAX_NODES]  # the best score on the way to the node
    focus: Annotated[Array[int], np.int32, MAX_NODES]  # the places whose moves are tried next
    waiting: Annotated[Array[int], np.int64, MAX_NODES]  # its entry, while it has moves to try
    stop: Annotated[Array[int], np.int64, MAX_NODES]  # its entry, if a plan may end there

    start: Long  # the progress made before this search
    best: Long  # the entry of the best node to stop at
    goal: Long  # and that node
    plan: Annotated[Array[int], np.int64, MAX_NODES]


@entry_point
def make_plan(
    search: Search,
    notes: Notes,
    weights: Rows,
    sums: Rows,
    setup: Setup,
    cells: Cells,
    positions: Array[Position],
) -> int:
    """Fills `search.plan` from the view in `positions[ROOT]`. Returns its length: 0 to give up."""
    view = positions[ROOT]
    count_cards(notes, setup, cells, view)
    search.searches += 1
    search.nodes, search.start = 0, _progress(cells, view)
    search.best = search.peak[ROOT] = _NONE
    key = key_of(setup, cells, view)
    _is_new(search, key)
    score = _score(notes, weights, sums, setup, cells, view, EMPTY + 1)
    _add_node(search, setup, cells, view, score + _noise(search, key))

    effort = min(search.effort * (1 if setup.stock_size else SPENT_STOCK_EFFORT), MAX_EFFORT)
    while search.nodes < effort * _effort_share(search.best, search.tenacity):
        parent, focus = _take_best(search)
        if not focus:
            break
        for index in range(list_moves(setup, cells, positions[parent], search.moves)):
            node, move, mark = search.nodes, search.moves[index], setup.cells_used
            if not _places(move) & focus:
                continue
            positions[node] = positions[parent]
            position = positions[node]
            play(setup, cells, position, move)
            settle(setup, cells, position)
            key = key_of(setup, cells, position)
            if not _is_new(search, key):
                setup.cells_used = mark
                continue
            search.parent[node], search.move[node] = parent, move
            search.depth[node] = search.depth[parent] + 1
            cost = _cost(setup, move) + search.move_cost
            steps = _steps(setup, cells, positions[parent], move)
            search.cost[node] = search.cost[parent] + steps * cost
            score = _score(notes, weights, sums, setup, cells, position, mark)
            _add_node(search, setup, cells, position, score + _noise(search, key))

    if search.best == _NONE:
        return 0
    return plan_to(search, setup, cells, positions, search.best & _NODE)


@entry_point
def plan_to(
    search: Search, setup: Setup, cells: Cells, positions: Array[Position], node: int
) -> int:
    """Fills `search.plan` with the way to one of its stops, and any draw. Returns the length."""
    search.goal = node
    length = search.depth[node]
    search.plan[length] = DRAW
    while node != ROOT:
        search.plan[search.depth[node] - 1] = search.move[node]
        node = search.parent[node]
    return length + (setup.stock_size > 0 and not _is_turning(cells, positions[search.goal]))


@compiled
def best_odds(search: Search) -> float:
    return -CERTAIN if search.best == _NONE else min(odds_of(search.best), CERTAIN)


@compiled
def best_cost(search: Search) -> float:
    """What the moves to the best stop took off `best_odds`."""
    is_settled = search.best == _NONE or odds_of(search.best) >= CERTAIN
    return 0.0 if is_settled else search.cost[search.best & _NODE] / SCALE


def candidates(search: Search, count: int, margin: float) -> list[tuple[int, float]]:
    """The best few stops and the logs of their odds, as far as they are near the very best."""
    entries = np.sort(np.asarray(search.stop)[: search.nodes])[::-1][:count].tolist()
    stops = [(entry & _NODE, _odds_of(entry)) for entry in entries if entry != _NONE]
    return [(node, odds) for node, odds in stops if odds > stops[0][1] - margin]


def _odds_of(entry: int) -> float:
    return (entry >> _NODE_BITS) / SCALE


odds_of = compiled(_odds_of)


@compiled
def _add_node(search: Search, setup: Setup, cells: Cells, position: Position, odds: int) -> None:
    node, parent = search.nodes, search.parent[search.nodes]
    search.nodes += 1
    score = (_WON if is_won(position) else odds) - search.cost[node]
    entry = score << _NODE_BITS | node

    # A move that gains nothing is worth making only for what it allows, so follow that up first.
    # Otherwise the effort goes on every combination of such moves.
    search.focus[node] = _EVERYWHERE if score > search.peak[parent] else _places(search.move[node])
    search.peak[node] = max(score, search.peak[parent])

    # Every plan turns a card, draws or makes progress, and so every game comes to an end.
    is_turning = _is_turning(cells, position)
    may_stop = is_turning or setup.stock_size > 0 or _progress(cells, position) > search.start
    search.stop[node] = entry if may_stop else _NONE
    search.best = max(search.best, search.stop[node])
    search.waiting[node] = _NONE if is_turning else entry


@compiled
def _take_best(search: Search) -> tuple[int, int]:
    """The best waiting node and its focus, which is empty if none waits.

    A node with a narrow focus waits again, further back, for the rest of its moves.
    """
    entry = _NONE
    for node in range(search.nodes):  # among so few, a scan is as quick as a heap
        entry = max(entry, search.waiting[node])
    node = entry & _NODE
    focus = 0 if entry == _NONE else search.focus[node]
    search.waiting[node] = _NONE
    if focus > 0:
        search.waiting[node] = entry - (OUT_OF_FOCUS << _NODE_BITS)
        search.focus[node] = ~focus
    return node, focus


@compiled
def _cost(setup: Setup, move: int) -> int:
    """Taking a card back must clearly pay, unless auto home never gave the choice to keep it."""
    card, source, _ = parts_of(move)
    return MOVE_COST + TAKE_BACK_COST * (source == HOME and setup.waits_for[card] != 0)


@compiled
def _steps(setup: Setup, cells: Cells, position: Position, move: int) -> int:
    """About how many moves it takes at the table: a shifted run's cards are parked on the way."""
    card, source, _ = parts_of(move)
    if setup.moves_runs or source >= PILES:
        return 1
    return 2 * ((card & RANK_BITS) - (cells[position.tops[source]].card & RANK_BITS)) + 1


@compiled
def _places(move: int) -> int:
    _, source, target = parts_of(move)
    return 1 << source | 1 << target


@compiled
def _score(
    notes: Notes,
    weights: Rows,
    sums: Rows,
    setup: Setup,
    cells: Cells,
    position: Position,
    first_new: int,
) -> int:
    """`sums` has, for each cell, the rows of its card and all beneath. Only new cells need work."""
    waste = position.tops[WASTE]
    for index in range(first_new, setup.cells_used):
        notes.count = 0
        notice_card(notes, cells, cells[index], waste - cells[waste].height < index <= waste)
        sums[index] = sums[cells[index].below]
        add_rows(sums[index], weights, notes.features, notes.count)
    notes.count = 0
    notice_position(notes, setup, cells, position)
    sums[setup.cells_used] = sums[EMPTY]
    total = sums[setup.cells_used]
    add_rows(total, sums, position.tops, WASTE + 1)
    add_rows(total, weights, notes.features, notes.count)
    return int(SCALE * log_odds(total))


@compiled
def _effort_share(best: int, tenacity: int) -> float:
    """The share of the effort worth spending: all at even odds, little if the end is certain."""
    if best == _NONE:
        return 1.0
    odds = odds_of(best)
    return 1 / (1 + odds * odds / (3 + tenacity))


@compiled
def _noise(search: Search, key: int) -> int:
    """The same for a position each time it is met in a game, as a person's misjudgements are."""
    return ((key ^ search.noise_seed) * _SCRAMBLE >> 40 & SCALE - 1) * search.noise // SCALE


@compiled
def _is_new(search: Search, key: int) -> bool:
    slot = key >> 20 & _SEEN - 1
    is_new = search.seen[slot] != key + search.searches
    search.seen[slot] = key + search.searches
    return is_new


@compiled
def _is_turning(cells: Cells, position: Position) -> bool:
    is_turning = False
    for pile in range(PILES):
        is_turning |= cells[position.tops[pile]].card == UNSEEN
    return is_turning


@compiled
def _progress(cells: Cells, position: Position) -> int:
    """A shorter waste, and then more cards home."""
    home = count_bits(position.once) + count_bits(position.twice)
    return home - ALL_CARDS * cells[position.tops[WASTE]].height
