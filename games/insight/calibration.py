"""From the network's opinion to a chance that comes true as often as it says.

The network learned from a quicker player than the judge, and so misjudges its chances.
"""

from math import exp, log
from typing import NamedTuple

from games.rules import Position


class Fit(NamedTuple):
    """The log of the true odds is `slope` times the network's, and a lift."""

    slope: float = 1.0
    lift: float = 0.0
    early_lift: float = 0.0  # more, in proportion to the cards still unseen
    early_slope: float = 0.0  # likewise


# As `python -m benchmarks.judge chances --prefix fit --deals 2000` prints them.
FITS = {
    "emperor": Fit(0.74, 1.05, 0.32, 0.96),
    "deauville": Fit(0.86, 0.52, 0.21, 0.65),
    "elba": Fit(0.88, 0.32, 0.15, 0.19),
    "forty-thieves": Fit(0.97, -1.86, 2.53, 0.36),
    "josephine": Fit(1.6, -1.78, 2.69, -0.69),
    "klondike": Fit(1.06, -0.16, 0.59, -0.42),
    "klondike-three": Fit(0.95, 0.0, 0.12, -0.09),
}
MOST_MADE_UP = 0.025  # of one decision's cost


def calibrated(position: Position, chance: float) -> float:
    fit, early = FITS.get(position.variant.key, Fit()), share_unseen(position)
    slope, lift = fit.slope + early * fit.early_slope, fit.lift + early * fit.early_lift
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    odds = slope * log(chance / (1 - chance)) + lift
    return 1 / (1 + exp(-odds))


def lasting(cost: float) -> float:
    """How much of what a play seems to cost is still lost once the next card has been seen.

    The judge often finds a way to make up for a slip. Charged in full, that part would come back as
    luck, and every weak player would be told that they had been lucky.
    """
    return cost - min(cost / 2, MOST_MADE_UP)


def share_unseen(position: Position) -> float:
    """Of the cards that the deal hid."""
    variant = position.variant
    return position.unseen / (variant.stock + sum(variant.hidden))
