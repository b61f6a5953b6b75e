"""A belief that is torn between two humps."""

from typing import NamedTuple

import numpy as np

from core import Distribution
from core.numerics.arrays import Array

DIP = 0.1  # how far, in logs, a curve must sink between two humps
LEAST_MASS = 0.1  # a hump with less of the belief than this may go unseen


class LowerHump(NamedTuple):
    """For each frame, its log height and the dip that parts it from the tallest. NaN for none."""

    log_height: Array
    dip: Array


@np.errstate(invalid="ignore", over="ignore")
def lower_hump(x: Array, logs: Array) -> LowerHump:
    """From points and their log densities, of shape (points, frames)."""
    # Imagine water poured on the curve. It pools in each dip, up to the top of the lower hump.
    level = np.minimum(np.maximum.accumulate(logs), np.maximum.accumulate(logs[::-1])[::-1])
    is_flooded = level > logs + DIP
    if not is_flooded.any():
        none = np.full(logs.shape[1], np.nan)
        return LowerHump(log_height=none, dip=none)
    height = np.where(is_flooded, level, -np.inf).max(axis=0)
    frames = np.arange(logs.shape[1])
    in_highest_pool = is_flooded & (level == height)
    dip = x[np.where(in_highest_pool, logs, np.inf).argmin(axis=0), frames]
    peak = x[logs.argmax(axis=0), frames]
    is_beyond = (x > dip) != (
        peak > dip
    )  # on the other side of the dip from the peak != (x[logs.argmax(axis=0), frames] > dip)
    mass = np.trapezoid(np.where(is_beyond, np.exp(logs), 0), x, axis=0)
    is_hump = np.isfinite(height) & (mass >= LEAST_MASS)
    return LowerHump(np.where(is_hump, height, np.nan), np.where(is_hump, dip, np.nan))


def dip_of(belief: Distribution) -> float | None:
    """The lowest point between the two humps of one belief, if it has two."""
    x = belief.points(128)[:, None]
    (dip,) = lower_hump(x, belief.log_pdf(x)).dip.tolist()
    return None if np.isnan(dip) else dip
