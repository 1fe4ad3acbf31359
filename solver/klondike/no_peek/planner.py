"""The search among the cards that are known, best first, for the best place to turn one up.

Its positions come from a layout in which no face-down card is named, so it has nothing to peek at.
"""

from typing import NamedTuple

from solver import heap
from solver.compiled import (
    Array,
    Long,
    compiled,
    count_bits,
    entry_point,
    integers,
    records,
)
from solver.klondike.cards import CARDS, KINGS
from solver.klondike.hands import carry, list_moves, settle
from solver.klondike.moves import take_move
from solver.klondike.no_peek.features import Notes, notice
from solver.klondike.position import Position, Setup, face_down, prospect_key, slot_for
from solver.network import SCALE, Rows, add_rows, blank_rows, log_odds

MAX_NODES = 1 << 13
ROOT, NO_PLAN = 0, -1
HOPELESS = -12 * SCALE
# For each card left in the talon. Of many stops that differ little, the network's errors would pick
# one with needless moves in it, and a card that has been played cannot be put back.
PATIENCE = SCALE // 6


class Node:
    before: Long
    move: Long
    length: Long  # in moves from the root, draws and all
    odds: Long  # their log, in parts of SCALE
    slot: Long


class Search:
    effort: Long  # positions to score. It goes on beyond that until it has some plan.
    noise: Long
    noise_seed: Long
    thrift: Long
    patience: Long
    nodes: Long


class Mind(NamedTuple):
    search: Array[Search]
    notes: Array[Notes]
    weights: Rows
    sums: Rows  # zeros, and then room for the network's units
    positions: Array[Position]
    nodes: Array[Node]
    waiting: Array[int]
    keys: Array[int]


def new_mind(weights: Rows) -> Mind:
    tables = records(Position, MAX_NODES), records(Node, MAX_NODES), integers(MAX_NODES)
    search = records(Search, 1)
    search[0].patience = PATIENCE
    scratch = search, records(Notes, 1), weights, blank_rows(2)
    return Mind(*scratch, *tables, integers(2 * MAX_NODES))


@entry_point
def make_plan(mind: Mind, setup: Setup) -> int:
    """The node at which to stop, from `positions[ROOT]`. NO_PLAN if no card can be turned up."""
    search, positions, nodes = mind.search[0], mind.positions, mind.nodes
    for node in range(search.nodes):
        mind.keys[nodes[node].slot] = 0
    nodes[ROOT].length = 0
    _admit(mind, setup, ROOT)
    search.nodes = 1
    if is_a_stop(positions[ROOT]):
        return ROOT

    goal, mind.waiting[0], waiting = NO_PLAN, ROOT, 1
    while waiting and search.nodes < (search.effort if goal >= 0 else MAX_NODES - 2 * CARDS):
        node = heap.pop(mind.waiting, waiting) & MAX_NODES - 1
        waiting -= 1
        here = positions[node]
        patient = here.talon & setup.at_hand if search.patience > 0 else 0
        to_pile, to_home = list_moves(setup, here, patient)
        while to_pile | to_home:
            move, to_pile, to_home = take_move(to_pile, to_home)
            new = search.nodes
            positions[new] = here
            nodes[new].before, nodes[new].move = node, move
            nodes[new].length = nodes[node].length + carry(setup, positions[new], move)
            if not _admit(mind, setup, new):
                continue
            search.nodes += 1
            if not is_a_stop(positions[new]):
                heap.push(mind.waiting, waiting, -appeal(mind, new) * MAX_NODES + new)
                waiting += 1
            elif goal < 0 or appeal(mind, new) > appeal(mind, goal):
                goal = new
    return goal


@compiled
def is_a_stop(position: Position) -> bool:
    return position.turning > 0 or not face_down(position)


@compiled
def appeal(mind: Mind, node: int) -> int:
    """The odds as the player reckons them, less what it would give to save those moves."""
    search = mind.search[0]
    mixed = (mind.keys[mind.nodes[node].slot] + search.noise_seed) * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D
    error = ((mixed >> 40 & 0xFFFF) - 0x8000) * search.noise >> 15
    kept = search.patience * count_bits(mind.positions[node].talon)
    return mind.nodes[node].odds + error + kept - search.thrift * mind.nodes[node].length


@compiled
def _admit(mind: Mind, setup: Setup, node: int) -> bool:
    """Scores the node's position, unless it has been seen."""
    key = prospect_key(setup, mind.positions[node])
    slot = slot_for(mind.keys, key)
    if mind.keys[slot]:
        return False
    mind.keys[slot], mind.nodes[node].slot = key, slot
    notes = mind.notes[0]
    notice(notes, setup, mind.positions[node])
    mind.sums[1] = mind.sums[0]
    add_rows(mind.sums[1], mind.weights, notes.features, notes.count)
    mind.nodes[node].odds = int(SCALE * log_odds(mind.sums[1]))
    return True


@compiled
def turn_up(setup: Setup, position: Position, card: int) -> None:
    """Goes on as if the card that is turning were this one."""
    setup.depth[card], setup.stride[card] = position.turning - 1, position.turning_stride
    if position.turning == 1 and 1 << card & KINGS:
        position.loose |= 1 << card
        position.dealt -= position.turning_stride
    else:
        position.roots |= 1 << card
    position.turning = 0
    settle(setup, position)
