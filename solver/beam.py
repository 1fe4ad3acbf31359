"""One pass of the beam."""

from solver.board import is_won, key_of
from solver.compiled import Flag, Index, Long, Short, compiled, entry_point
from solver.layout import HOME, WASTE
from solver.moves import (
    DRAW,
    MAX_NEW_CELLS,
    MOVE_BITS,
    list_moves,
    parts_of,
    play,
    settle,
)
from solver.score import cost_of, price

RUNNING, WON, FAILED = range(3)
NODE_BITS = 26
COST_SHIFT = NODE_BITS + MOVE_BITS


class Node:
    parent: Index
    move: Short
    spent: Short  # moves that were neither draws nor home
    recent: Short
    layer: Short


class Beam:
    width: Long
    last_width: Long
    move_cost: Long
    recent_cost: Long
    positions: Long
    nodes: Long
    layer_end: Long
    waiting: Long
    seeded: Long
    cut: Flag
    thorough: Flag


@compiled
def push(heap, size, entry):
    while size:
        parent = (size - 1) >> 1
        if heap[parent] <= entry:
            break
        heap[size] = heap[parent]
        size = parent
    heap[size] = entry


@compiled
def pop(heap, size):
    best = heap[0]
    size -= 1
    hole = 0
    child = 1
    while child < size:
        child += heap[child + 1] < heap[child]
        heap[hole] = heap[child]
        hole = child
        child = 2 * hole + 1
    push(heap, hole, heap[size])
    return best


@compiled
def price_new(game, judge, cells, first, move):
    in_waste = move == DRAW and not game.deals_rows
    for index in range(first, game.cells_used):
        price(judge, cells, index, in_waste)


@entry_point
def price_start(judge, cells, board, used):
    waste = board.tops[WASTE] - cells[board.tops[WASTE]].height if board.tops[WASTE] else used
    for index in range(1, used):
        price(judge, cells, index, index > waste)


@entry_point
def advance(beam, game, judge, cells, boards, nodes, heap, seeds, seen, moves, stop):
    ring = len(boards) - 2
    trial = boards[ring + 1]
    while True:
        if beam.positions >= stop:
            return RUNNING
        index = beam.nodes
        node = nodes[index]
        if index:
            if beam.waiting == 0 or index == beam.layer_end:
                beam.cut |= beam.waiting > 0
                if beam.seeded == 0:
                    return FAILED
                for i in range(beam.seeded):
                    push(heap, i, seeds[i])
                beam.waiting = beam.seeded
                beam.seeded = 0
                left = game.stock_size - boards[(index - 1) & ring].drawn
                beam.layer_end = index + (
                    beam.last_width if left <= (10 if game.deals_rows else 1) else beam.width
                )
            entry = pop(heap, beam.waiting)
            beam.waiting -= 1
            move = entry & ((1 << MOVE_BITS) - 1)
            parent = entry >> MOVE_BITS & ((1 << NODE_BITS) - 1)
            boards[index & ring] = boards[parent & ring]
            board = boards[index & ring]
            mark = game.cells_used
            play(game, cells, board, move)
            settle(game, cells, board)
            price_new(game, judge, cells, mark, move)
            node.parent = parent
            node.move = move
            charged = move != DRAW and parts_of(move)[2] != HOME
            node.spent = nodes[parent].spent + charged
            node.recent = 0 if move == DRAW else nodes[parent].recent + charged
        board = boards[index & ring]
        node.layer = board.drawn
        beam.nodes += 1
        if is_won(board):
            return WON
        if game.cells_used + 2 * MAX_NEW_CELLS > len(cells):
            beam.cut = True
            return FAILED
        count = list_moves(game, cells, board, moves)
        if board.drawn < game.stock_size:
            moves[count] = DRAW
            count += 1
        mark = game.cells_used
        for i in range(count):
            move = moves[i]
            boards[ring + 1] = board
            game.cells_used = mark
            play(game, cells, trial, move)
            settle(game, cells, trial)
            key = key_of(game, cells, trial)
            slot = key >> 20 & (len(seen) - 1)
            if seen[slot] == key:
                continue
            seen[slot] = key
            beam.positions += 1
            price_new(game, judge, cells, mark, move)
            cost = cost_of(game, judge, cells, trial)
            charged = move != DRAW and parts_of(move)[2] != HOME
            cost += (node.spent + charged) * beam.move_cost
            if move == DRAW:
                seeds[beam.seeded] = cost << COST_SHIFT | index << MOVE_BITS | move
                beam.seeded += 1
            elif beam.waiting < len(heap):
                cost += (node.recent + charged) * beam.recent_cost
                push(heap, beam.waiting, cost << COST_SHIFT | index << MOVE_BITS | move)
                beam.waiting += 1
            else:
                beam.cut = True
        game.cells_used = mark
