"""How well the player plays. The lower levels err as people do, and never by a random move."""

from typing import NamedTuple

from solver.network import SCALE


class Lookahead(NamedTuple):
    """Past the next card to be seen."""

    stops: int  # the most that it looks ahead from
    margin: float  # within these log odds of the best
    effort: int  # the positions scored after each card that might come
    decisive: float  # log odds, either way, beyond which looking ahead is not worth its time


class Level(NamedTuple):
    effort: int  # the most positions scored for a plan
    rows_effort: int  # where the stock is dealt in rows, which leaves fewer and longer plans
    noise: int  # the most by which it misjudges the log of the odds, in parts of SCALE
    counts_cards: bool = True
    lookahead: Lookahead | None = None
    move_cost: int = 0  # the log of the odds that it would give to save a move, in parts of SCALE
    tenacity: int = 0  # see `planner.Search`


LEVELS = {
    "beginner": Level(12, 25, SCALE // 3, counts_cards=False),
    "casual": Level(55, 70, SCALE // 5, counts_cards=False),
    "steady": Level(150, 200, SCALE // 6),
    "strong": Level(700, 1500, SCALE // 10),
    "best": Level(1500, 3000, SCALE // 10, lookahead=Lookahead(4, 0.25, 40, 3)),
}
JUDGE = Level(1500, 3000, 0, lookahead=Lookahead(8, 0.4, 70, 5), tenacity=20)
PLAY_OUT = Level(180, 300, 0, tenacity=10)
