"""How well the player plays. The lower levels err as people do, and never by a random move."""

from typing import NamedTuple

from solver.network import SCALE


class Level(NamedTuple):
    effort: int  # the most positions scored for a plan
    rows_effort: int  # where the stock is dealt in rows, which leaves fewer and longer plans
    noise: int  # the most by which it misjudges the log of the odds, in parts of SCALE
    counts_cards: bool = True
    looks_ahead: bool = False  # past the next card to be seen
    move_cost: int = 0  # the log of the odds that it would give to save a move, in parts of SCALE


LEVELS = {
    "beginner": Level(12, 25, SCALE // 3, counts_cards=False),
    "casual": Level(55, 70, SCALE // 5, counts_cards=False),
    "steady": Level(150, 200, SCALE // 6),
    "strong": Level(700, 1500, SCALE // 10),
    "best": Level(1500, 3000, SCALE // 10, looks_ahead=True),
}
JUDGE = Level(1000, 3000, 0, looks_ahead=True)
