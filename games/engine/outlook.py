"""The chances of a win, over the ways that the next cards might fall."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Outlook(NamedTuple):
    odds: NDArray[np.float64]  # the log odds of a win, for each way
    likelihoods: NDArray[np.float64]  # which add up to 1

    @classmethod
    def of_equals(cls, odds: NDArray[np.float64]) -> "Outlook":
        return cls(odds, np.full(len(odds), 1 / len(odds)))

    @property
    def chances(self) -> NDArray[np.float64]:
        return np.asarray(1 / (1 + np.exp(-np.clip(self.odds, -12, 12))))

    @property
    def chance(self) -> float:
        return float(self.likelihoods @ self.chances)
