"""Klondike as most people play it: each card as it comes, with no plan and no memory."""

import random

from games import rules
from games.rules import DRAW, FOUNDATIONS, RANK, WASTE, Line, Move, Position

OVERSIGHTS = 0.06  # the share of moves that go unnoticed
IDLE_ROUNDS = 3  # of the stock, before giving up


def line_by_habit(position: Position, chance: random.Random) -> Line:
    line: list[Move] = []
    idle = 0
    while idle < IDLE_ROUNDS and not position.is_won:
        noticed = [each for each in rules.legal_moves(position) if chance.random() > OVERSIGHTS]
        appeals = {move: _appeal(position, move, idle) * chance.uniform(1, 2) for move in noticed}
        move = max(appeals, key=appeals.__getitem__, default=DRAW)
        if appeals.get(move, 0) > 0:
            idle = 0
        else:
            move, idle = DRAW, idle + (not position.stock)
        if not rules.objection_to(position, move):
            position = rules.apply(position, move)
            line.append(move)
    return tuple(line)


def _appeal(position: Position, move: Move, idle: int) -> float:
    """Nothing for a move that could be reversed, so that it never goes round in circles."""
    if move == DRAW or move.source in FOUNDATIONS:
        return 0
    if rules.turns_a_card(position, move):
        return 4 + len(position.piles[rules.PILES[move.source]].down)
    cards = position.face_up(move.source)
    if move.target in FOUNDATIONS:
        lead = RANK[cards[-1]] - min(position.foundations)
        return 9 if lead <= 2 else 2 if lead <= 4 or idle else 0
    if move.source == WASTE:
        return 3
    return 2 if move.size == len(cards) and position.face_up(move.target) else 0
