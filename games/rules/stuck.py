"""Stuck: the stock is spent, and no line turns a card up or gets more cards home than now."""

from collections import deque
from collections.abc import Hashable

from games.rules.choices import legal_moves
from games.rules.notation import FOUNDATIONS
from games.rules.position import Position, apply, turns_a_card


def may_be_stuck(position: Position) -> bool:
    """A look that costs nothing. While the stock has cards, drawing them might help."""
    return not position.stock


def is_stuck(position: Position, limit: int) -> bool | None:
    """None if looking at `limit` positions did not settle it. No hidden card matters."""
    if not may_be_stuck(position) or position.is_won:
        return False
    seen = {_identity(position)}
    waiting = deque([position])
    for _ in range(limit):
        current = waiting.popleft()
        moves = legal_moves(current)
        none_taken_back = current.home == position.home
        for move in moves:
            if turns_a_card(current, move) or (none_taken_back and move.target in FOUNDATIONS):
                return False
        for move in moves:
            following = apply(current, move)
            if (identity := _identity(following)) not in seen:
                seen.add(identity)
                waiting.append(following)
        if not waiting:
            return True
    return None


def _identity(position: Position) -> Hashable:
    """With no row left to deal, the order of the piles makes no difference."""
    piles = tuple(sorted((len(down), up) for down, up in position.piles))
    return piles, position.foundations, position.waste, position.stock
