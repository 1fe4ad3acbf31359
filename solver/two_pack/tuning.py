"""The solver's tuning for each variant: learnt weights, and the settings that go with them.

Both are files in `weights/`, written by `training/search.py`.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.two_pack.layout import Rules
from solver.two_pack.score import CARD_TERMS, TERMS, UNIT, pack_weights
from solver.two_pack.terms import (
    IN_WASTE,
    LEVEL,
    LIES,
    LOOSE,
    ON_FACE_DOWN,
    SIDE,
    SLOTS,
    TERM_NAMES,
)

WEIGHTS = Path(__file__).parent / "weights"


class Settings(NamedTuple):
    """Costs are in log odds. The defaults are where tuning starts from."""

    first_width: float = 8.0
    growth: float = 1.4  # of the width, from one pass to the next
    last_layer: float = 60.0  # how many times wider it is than the others
    take_back_width: float = 12.0  # narrower passes take no card back
    spare_cost: float = 0.005
    recent_cost: float = 0.04
    last_recent_cost: float = 0.01
    crowd_cost: float = 0.1
    rut_cost: float = 0.06
    last_rut_cost: float = 0.04
    alike_crowd_cost: float = 0.12
    alike_rut_cost: float = 0.06
    last_alike_rut_cost: float = 0.06
    asking: float = 0.7  # the most positions of the easier game for each that a pass scores
    asking_after: float = 100_000.0  # positions; an easy win is found sooner without it

    # Blame, which a failed pass lays on the cards of its best dead end.
    needed_in_waste: float = 0.2
    needed_in_pile: float = 0.05
    top_of_waste: float = 0.04
    in_the_way: float = 0.1
    memory: float = 0.8  # the share of it that is left after another pass

    # True odds are the same before and after an obvious move, so they give a best-first search no
    # gradient. Plain costs are added to give one, and make up most of the last layer's score.
    position_share: float = 1.0  # of the learnt weights of the position's terms
    card: float = 0.03
    face_down: float = 0.05
    loose: float = 0.02
    waste: float = 0.02
    over_lower: float = 0.02
    full_pile: float = 0.02
    last_card_share: float = 0.2
    last_position_share: float = 0.15
    last_card: float = 0.06
    last_face_down: float = 0.1
    last_loose: float = 0.04
    last_waste: float = 0.04
    last_over_lower: float = 0.04
    last_full_pile: float = 0.04


class Tuning(NamedTuple):
    settings: Settings
    card_weights: NDArray[np.int64]  # as `Scorer` holds them
    position_weights: NDArray[np.int64]


@cache
def tuning_for(rules: Rules) -> Tuning:
    """A variant may have separate files for an auto home setting."""
    special = f"{rules.name}-{rules.auto_home}"
    return blend(*load(special if (WEIGHTS / f"{special}.json").exists() else rules.name))


def load(name: str) -> tuple[Settings, NDArray[np.float64]]:
    """The settings, and the learnt weights by term, slot and phase: full stock, then its end."""
    settings = Settings(**json.loads((WEIGHTS / f"{name}.json").read_bytes()))
    with np.load(WEIGHTS / f"{name}.npz") as file:
        return settings, file["weights"] / UNIT


def save(name: str, settings: Settings, learnt: NDArray[np.float64]) -> None:
    rounded = {key: float(f"{value:.3g}") for key, value in settings._asdict().items()}
    (WEIGHTS / f"{name}.json").write_text(json.dumps(rounded, indent=2) + "\n")
    np.savez_compressed(WEIGHTS / f"{name}.npz", weights=np.round(learnt * UNIT).astype(np.int16))


def blend(settings: Settings, learnt: NDArray[np.float64]) -> Tuning:
    s = settings
    is_card_term = (np.arange(TERMS) < CARD_TERMS)[:, None]
    share = np.where(is_card_term, 1, s.position_share)
    last_share = np.where(is_card_term, s.last_card_share, s.last_position_share)
    plain = plain_costs(s.card, s.face_down, s.loose, s.waste, s.over_lower, s.full_pile)
    last_plain = plain_costs(
        s.last_card,
        s.last_face_down,
        s.last_loose,
        s.last_waste,
        s.last_over_lower,
        s.last_full_pile,
    )
    early, late = learnt[..., 0], learnt[..., 1]
    phases = share * early + plain, share * late + plain, last_share * late + last_plain
    packed = pack_weights(np.round(np.stack(phases, axis=-1) * UNIT))
    return Tuning(settings, packed[:CARD_TERMS].ravel(), packed[CARD_TERMS:].ravel())


def plain_costs(
    card: float, face_down: float, loose: float, waste: float, over_lower: float, full_pile: float
) -> NDArray[np.float64]:
    """Weights, by term and slot, that charge for each card not home and for how it lies."""
    tables = np.zeros((TERMS, SIDE, SIDE))
    by_rank = tables[TERM_NAMES.index("rank")]
    by_rank[:LIES] = card
    by_rank[[ON_FACE_DOWN, LOOSE, IN_WASTE]] += [[face_down], [loose], [waste]]
    tables[TERM_NAMES.index("over_lowest"), :LIES, LEVEL + 1 :] = over_lower
    tables[TERM_NAMES.index("empty_piles")] = -full_pile * np.arange(SIDE)
    return tables.reshape(TERMS, SLOTS)
