"""How far apart two beliefs are."""

import numpy as np

from ..numerics.arrays import Array, Real, merge
from ..numerics.roots import crossings, inside
from .distribution import Distribution, require_density


def total_variation(first: Distribution, second: Distribution) -> Real:
    """The most that the two can differ on the probability of any one statement, from 0 to 1.

    That is half the area between their densities. Between the points where the densities cross
    one stays above the other, so the area is a sum of differences of CDFs.
    """
    require_density(first, second)

    @np.errstate(invalid="ignore")
    def contrast(x: Array) -> Array:
        return np.nan_to_num(np.tanh((first.log_pdf(x) - second.log_pdf(x)) / 2))

    grid = inside(merge(first.points(24), second.points(24)), first.support)
    heights = contrast(grid)
    # The area is at its peak when the cuts are right, so a small miss costs only its square.
    size = np.maximum(abs(heights).mean(axis=0), 1e-9)
    cuts = crossings(lambda x: contrast(x) / size, grid, heights, first.support, 1e-6)
    gaps = first.cdf(cuts) - second.cdf(cuts)
    return abs(np.diff(gaps, axis=0, prepend=0, append=0)).sum(axis=0) / 2
