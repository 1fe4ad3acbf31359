"""When a simulated player's steps reach the server."""

import random
from itertools import accumulate
from typing import NamedTuple

from benchmarks.fair_play.honest import Steps
from games.rules import DRAW, FOUNDATIONS


class Hands(NamedTuple):
    """Median seconds for each kind of step, and the spread of their logarithms."""

    tap: float
    home: float
    build: float
    spread: float = 0.6
    drops: int = 0  # how often the connection goes for 20 s, and what was queued arrives at once
    wait: float = 0  # before the first step

    def times(self, steps: Steps, chance: random.Random) -> list[float]:
        medians = [
            self.tap
            if move in (None, DRAW)
            else self.home
            if move and move.target in FOUNDATIONS
            else self.build
            for move in steps
        ]
        gaps = (median * chance.lognormvariate(0, self.spread) for median in medians)
        times = [self.wait + at for at in accumulate(gaps)]
        for _ in range(self.drops):
            lost_at = chance.uniform(0, times[-1])
            times = [lost_at + 20 if 0 <= at - lost_at < 20 else at for at in times]
        return times


STEADY = Hands(1.0, 1.2, 3.0)
QUICK = Hands(0.25, 0.35, 0.8)
HONEST_HANDS = (STEADY, QUICK, QUICK._replace(drops=3))
SCRIPTS = {
    "30 ms a move": Hands(0.03, 0.03, 0.03, 0.2),
    "200 ms a move": Hands(0.2, 0.2, 0.2, 0.2),
    "waits and sends it all": Hands(0.03, 0.03, 0.03, 0.2, wait=600),
}
