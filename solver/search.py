"""Wider and wider passes of the beam, until one wins or the budget is spent."""

from math import inf
from time import monotonic
from typing import NamedTuple

from solver.beam import FAILED, RUNNING, WON, Beam, Node, advance, price_start
from solver.board import Board, Cell, set_up
from solver.compiled import integers, record, records
from solver.layout import Layout
from solver.moves import MAX_MOVES
from solver.score import Judge, load_weights, study
from solver.verdict import Verdict


class Outcome(NamedTuple):
    verdict: Verdict
    moves: list[int]
    positions: int


def search(layout: Layout, positions: int | None, seconds: float | None) -> Outcome:
    deadline = monotonic() + (inf if seconds is None else seconds)
    spent, width = 0, 20
    while width < 100_000:
        cells = records(Cell, width * 200 + 1000)
        game, board = set_up(layout, cells)
        judge = record(Judge)
        judge.weights = load_weights(layout.rules)
        study(game, judge)
        price_start(judge, cells, board, game.cells_used)
        beam = record(Beam)
        beam.width = beam.layer_end = width
        beam.last_width, beam.move_cost, beam.recent_cost = width * 8, 15, 60
        beam.positions = spent
        boards = records(Board, (1 << (width * 9).bit_length()) + 1)
        boards[0] = board
        nodes = records(Node, width * 73)
        seen = integers(1 << (width * 64).bit_length())
        lists = integers(width * 100), integers(width), seen, integers(MAX_MOVES)
        state = RUNNING
        while state == RUNNING:
            stop = min(spent + 20_000, (positions or 1 << 60) - MAX_MOVES)
            if spent >= stop or monotonic() > deadline:
                return Outcome(Verdict.UNKNOWN, [], spent)
            state = advance(beam, game, judge, cells, boards, nodes, *lists, stop)
            spent = int(beam.positions)
        if state == WON:
            index, moves = beam.nodes - 1, []
            while index:
                moves.append(int(nodes[index].move))
                index = nodes[index].parent
            return Outcome(Verdict.WINNABLE, moves[::-1], spent)
        if state == FAILED and not beam.cut:
            return Outcome(Verdict.UNKNOWN, [], spent)
        width *= 3
    return Outcome(Verdict.UNKNOWN, [], spent)
