"""The numbers that a mark stands for, however it is scaled, clipped or laid out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core.numerics.arrays import Array, Real

Points = ArrayLike | Sequence[Real]


class Quantity(NamedTuple):
    """Such as the "Density" of the "Prior" against "Proportion p", `at` each of many values.

    `values` and `at` are shaped like a mark's coordinates, and a NaN value is no value.
    """

    series: str
    measure: str
    values: Points
    against: str = ""
    at: Points = np.nan
    items: Sequence[str] = ()  # a name for each value
    logs: bool = False  # whether the values are natural logs, which can hold what a float cannot

    def in_frame(self, frame: int) -> tuple[Array, Array]:
        """`at` and `values`, as two flat arrays of one length."""
        at, values = columns(self.at, self.values)
        return at_frame(at, frame), at_frame(values, frame)


def at_frame(values: Array, frame: int) -> Array:
    """One frame's column. A single column serves every frame."""
    return values[:, frame if values.shape[1] > 1 else 0]


def columns(*coordinates: Points) -> tuple[Array, ...]:
    """Coordinates as arrays of one shape, (points, frames)."""
    arrays = [np.asarray(each, dtype=float) for each in coordinates]
    return np.broadcast_arrays(
        *(each if each.ndim == 2 else each.reshape(-1, 1) for each in arrays)
    )


def without_run_ends(flags: Array) -> Array:
    """Each run of flagged points on a line, less the two that join it to the rest of the line."""
    inner = flags.copy()
    inner[1:] &= flags[:-1]
    inner[:-1] &= flags[1:]
    return inner
