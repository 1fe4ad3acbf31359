"""Turns the network's estimate into a calibrated chance: one that comes true as often as it says.

The network learned from a weaker player than the judge, so its raw estimates are biased.
"""

import numpy as np
from numpy.typing import NDArray

from games.engine.outlook import Outlook
from games.rules import Position

MAX_RECOVERED = 0.025  # the most of one decision's cost that later play is taken to recover


def calibrated(position: Position, chance: float) -> float:
    return float(_calibrated(position, np.array(chance)))


def luck_between(position: Position, before: Outlook, after: Outlook) -> float:
    """What a move's new cards brought: the chance with them, less the mean for all that might come.

    Each way is calibrated before the mean is taken, so luck averages zero however one plays.
    """
    expected, found = (
        each.likelihoods @ _calibrated(position, each.chances) for each in (before, after)
    )
    return float(found - expected)


def _calibrated(position: Position, chances: NDArray[np.float64]) -> NDArray[np.float64]:
    assert position.variant.no_peek_player
    fit, early = position.variant.no_peek_player.calibration, share_unseen(position)
    slope, lift = fit.slope + early * fit.early_slope, fit.lift + early * fit.early_lift
    chances = np.clip(chances, 1e-6, 1 - 1e-6)
    return np.asarray(1 / (1 + np.exp(-slope * np.log(chances / (1 - chances)) - lift)))


def lasting_cost(cost: float) -> float:
    """How much of what a play seems to cost is still lost once the next card has been seen.

    The judge often finds a way to make up for a slip, and so the player could have too.
    """
    return cost - min(cost / 2, MAX_RECOVERED)


def share_unseen(position: Position) -> float:
    """Of the cards that the deal hid. 0 if it hid none."""
    return position.unseen / (position.variant.unseen or 1)
