"""The no-peek players' evaluation: a network with one hidden layer of ReLU units.

Each feature of a position picks a row of weights, and the rows add up to the hidden units. The log
of the odds of a win is the first half of the units less the second. `training/` learns the weights.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeAlias, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from solver.compiled import Array, compiled, records

WEIGHTS = Path(__file__).parent / "weights"
UNITS = 32
SCALE = (
    4096  # for fixed point: weights are stored, and log odds compared, as multiples of 1 / SCALE
)


class Row:
    units: Annotated[Array[float], np.float32, UNITS]


Rows: TypeAlias = Array[Row]


def _add_rows(typing_context: Any, total: Any, rows: Any, chosen: Any, count: Any) -> Any:
    """Adds the first `count` of the chosen rows to the total.

    This is where the player's time goes. Numba would add a unit at a time; this adds whole vectors.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.FloatType(), UNITS)
        target = builder.bitcast(arguments[0], vector.as_pointer())
        first_row = context.make_array(rows)(context, builder, arguments[1]).data
        table = builder.bitcast(first_row, vector.as_pointer())
        indices = context.make_array(chosen)(context, builder, arguments[2]).data
        with builder.goto_entry_block():
            running = builder.alloca(vector)
        builder.store(builder.load(target, align=4), running)
        with cgutils.for_range(builder, arguments[3]) as loop:
            index = builder.load(builder.gep(indices, [loop.index]))
            row = builder.load(builder.gep(table, [index]), align=4)
            builder.store(builder.fadd(builder.load(running), row), running)
        builder.store(builder.load(running), target, align=4)

    return numba.void(total, rows, chosen, numba.int64), generate


add_rows = cast(Callable[[Row, Rows, Array[int], int], None], intrinsic(_add_rows))


@compiled
def log_odds(total: Row) -> float:
    balance = 0.0
    for unit in range(UNITS // 2):
        balance += max(total.units[unit], 0.0) - max(total.units[unit + UNITS // 2], 0.0)
    return balance


def blank_rows(count: int) -> Rows:
    """Rows of zeros, aligned to cache lines."""
    blank = np.asarray(records(Row, count + 1))
    start = -blank.ctypes.data % blank.itemsize
    return blank.view(np.uint8)[start:][: count * blank.itemsize].view(blank.dtype)


def as_matrix(rows: Rows) -> NDArray[np.float32]:
    """The same memory, as rows by units."""
    return np.asarray(rows).view(np.float32).reshape(-1, UNITS)


@cache
def load_weights(variant: str) -> Rows:
    stored = np.load(WEIGHTS / f"{variant}.npz")["weights"]
    weights = blank_rows(len(stored))
    as_matrix(weights)[:] = stored / SCALE
    return weights
