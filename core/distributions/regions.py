"""Credible regions: the values that hold a chosen share of the probability."""

import numpy as np

from ..checks import InputError, require_inside_unit
from ..numerics.arrays import Array, log
from ..numerics.roots import solve
from ..records import record
from .conjugate import Beta
from .distribution import Distribution, require_density
from .landscape import Landscape


@record
class Region:
    """One or more intervals, which run down the first axis. Read them with `pieces`.

    Each belief of an array has a column, filled out with empty intervals where it needs fewer.
    """

    lows: Array
    highs: Array
    is_one_of_many: Array | bool = False  # a flat density has many regions that are as short

    def __repr__(self) -> str:
        beliefs = np.ndindex(self.lows.T.shape[:-1])
        texts = (" and ".join(f"{a} to {b}" for a, b in self.pieces(*which)) for which in beliefs)
        return f"<Region: {'; '.join(texts)}>"

    def pieces(self, *which: int) -> list[tuple[float, float]]:
        """The (low, high) pairs. For an array of beliefs, say `which` one."""
        if len(which) != self.lows.ndim - 1:
            raise InputError("Use pieces() for one belief, or pieces(k) for the kth of an array.")
        lows, highs = self.lows.T[which].tolist(), self.highs.T[which].tolist()
        pairs = list(zip(lows, highs, strict=True))
        return [(low, high) for low, high in pairs if low < high] or pairs[:1]

    def has_rivals(self, *which: int) -> bool:
        """Whether other regions are as short. For an array of beliefs, say `which` one."""
        many = self.is_one_of_many
        return many if isinstance(many, bool) else bool(many.T[which])


def equal_tailed(belief: Distribution, level: float = 0.95) -> Region:
    """The interval that leaves the same probability out on each side."""
    low, high = belief.interval(level)
    return Region(np.array([low]), np.array([high]))


def highest_density(belief: Distribution, level: float = 0.95) -> Region:
    """The shortest region that holds `level`: everywhere that the density is above some height.

    Two humps or a U shape give two pieces. If that height falls on a flat stretch, many regions
    are as short. The one nearest the mean is given, and it `is_one_of_many`.
    """
    require_inside_unit("The level", level)
    require_density(belief)
    if belief.is_symmetric_hump:
        return equal_tailed(belief, level)
    # A density that only rises, as after a run of successes, needs no search.
    if isinstance(belief, Beta) and np.all((belief.b <= 1) & (belief.a > 1)):
        low = np.minimum(belief.quantile(1 - level), np.nextafter(1, 0))[None]
        return Region(low, np.ones_like(low))
    outer = np.array(belief.interval(1 - (1 - level) / 1e4))
    landscape = Landscape(belief, outer)

    def excess(lows: Array, highs: Array) -> Array:
        """Above 0 if these hold more than the level. It is nearly straight in log depth."""
        mass = landscape.masses(lows, highs).sum(axis=0)
        return log(log(1 - mass.clip(0, 1)) / np.log1p(-level))

    def excess_above(cut: Array) -> Array:
        return excess(*landscape.above(cut))

    def excess_at(log_depth: Array) -> Array:
        return excess_above(landscape.top - np.exp(log_depth))

    # Lower a cut from the top of the log density until what is above it holds the level. A
    # density of `too_low` is past that: spread over the whole range, it is under 1 - level.
    too_low = np.log((1 - level) / 10) - log(np.maximum(outer[1] - outer[0], 1e-300))
    deepest = np.log(np.maximum(landscape.top - too_low, 1))
    depth = np.exp(solve(excess_at, -36, deepest, tolerance=1e-9, resolution=1e-8))
    cut = landscape.top - depth
    lows, highs = landscape.above(cut)
    if (is_rough := ~(abs(excess(lows, highs)) < 1e-6)).any():
        # Where the density is nearly level, a tiny drop takes in much probability: search finely.
        margin = np.where(is_rough, 3e-8 * depth + 1e-15, 0)
        cut = solve(excess_above, cut - margin, cut + margin, tolerance=1e-8, steps=40)
        lows, highs = landscape.above(cut)
        # If no float is the right height, the ends make up the difference.
        most = np.where(is_rough & (belief.support == (0, 1)), 1e-3, 0)
        more = solve(
            lambda more: excess(lows - more, highs + more), -most, most, tolerance=1e-6, steps=40
        )
        lows, highs = lows - more, highs + more
    return Region(*landscape.as_values(lows, highs), landscape.is_flat_at(cut))
