"""What every distribution can do."""

from abc import ABC, abstractmethod
from typing import ClassVar, Protocol, TypeVar

import numpy as np
from scipy import special

from ..checks import require_inside_unit
from ..numerics.arrays import Array, Real, as_column
from ..numerics.roots import FAR, solve, turning_points


class Distribution(ABC):
    """A belief about one number. Subclasses give five things; the rest follows from them."""

    is_symmetric_hump: ClassVar[bool] = False  # if so, equal tails give the shortest interval

    @property
    @abstractmethod
    def mean(self) -> Real: ...

    @property
    @abstractmethod
    def variance(self) -> Real: ...

    @abstractmethod
    def log_pdf(self, x: Real) -> Array:
        """The log of the density at x."""

    @abstractmethod
    def cdf(self, x: Real) -> Array:
        """P(X ≤ x)."""

    @abstractmethod
    def points(self, count: int) -> Array:
        """About `count` increasing values that cover the mass, however narrow it is."""

    @property
    def support(self) -> tuple[float, float]:
        """The lowest and highest values that X can take."""
        return -np.inf, np.inf

    @property
    def has_mean(self) -> bool:
        """Tails as heavy as a Cauchy's leave a distribution without one."""
        try:
            return bool(np.isfinite(self.mean).all())
        except ArithmeticError:
            return False

    @property
    def sd(self) -> Real:
        return np.sqrt(self.variance)

    @property
    def median(self) -> Real:
        return self.quantile(0.5)

    @np.errstate(over="ignore")
    def pdf(self, x: Real) -> Array:
        """The density at x: infinite at a pole."""
        return np.exp(self.log_pdf(x))

    def sf(self, x: Real) -> Array:
        """P(X > x). Subclasses that can, keep the digits of a tiny tail."""
        return 1 - self.cdf(x)

    def quantile(self, probability: Real) -> Array:
        """The x with P(X ≤ x) = probability."""
        require_inside_unit("A quantile's probability", probability)
        wanted = probability + np.zeros_like(self.mean)
        grid, below = self._signposts()
        extra = tuple(range(1, wanted.ndim + 2 - grid.ndim))
        grid, below = np.expand_dims(grid, extra), np.expand_dims(below, extra)
        above = np.clip((below < wanted).sum(axis=0, keepdims=True), 1, len(grid) - 1)
        low, high = (np.take_along_axis(grid, row, 0)[0] for row in (above - 1, above))
        # As normal scores, most CDFs are nearly straight lines.
        score = special.ndtri(wanted)
        return solve(lambda x: special.ndtri(self.cdf(x).clip(0, 1)) - score, low, high, 1e-11)

    def _signposts(self) -> tuple[Array, Array]:
        """Increasing values that reach past all of the mass, and the CDF at each."""
        points = self.points(16)
        reach = 20 * (points[-1] - points[0])
        ends = np.clip([points[0] - reach, points[-1] + reach], *self.support)
        grid = np.concatenate([ends[:1], points, ends[1:]])
        return grid, self.cdf(grid)

    def interval(self, level: float = 0.95) -> tuple[Real, Real]:
        """The equal-tailed interval that holds `level` of the probability."""
        require_inside_unit("The level", level)
        low, high = self.quantile(as_column(np.array([1 - level, 1 + level]) / 2, self.mean))
        return low, high

    @property
    def modes(self) -> tuple[float, ...]:
        """The peaks of a single distribution, from left to right. A flat stretch has none."""
        grid = np.unique(self.points(400))
        x = np.union1d(grid, turning_points(self.log_pdf, grid))
        heights = np.pad(self.log_pdf(x), 1, constant_values=-np.inf)
        is_peak = (heights[1:-1] >= heights[:-2]) & (heights[1:-1] > heights[2:])
        gaps = np.maximum(np.diff(x, prepend=x[0]), np.diff(x, append=x[-1]))
        peaks, nudge = x[is_peak], np.maximum(gaps / 100, 4 * np.spacing(abs(x)))[is_peak]
        for end in filter(np.isfinite, self.support):
            is_end = (abs(peaks - end) < nudge) & (self.log_pdf(end) > self.log_pdf(peaks) - 1e-12)
            peaks = np.where(is_end, end, peaks)
        # The corner of a flat stretch is no peak, and nor is a bump too low for a float.
        sides = np.maximum(self.log_pdf(peaks - nudge), self.log_pdf(peaks + nudge))
        return tuple(np.unique(peaks[self.log_pdf(peaks) > np.maximum(sides, -FAR)]).tolist())


Data = TypeVar("Data", contravariant=True)


class Prior(Protocol[Data]):
    """A distribution that can learn from one kind of data."""

    def update(self, data: Data) -> Distribution:
        """The posterior."""

    def log_evidence(self, data: Data) -> Real:
        """The log of the probability (or density) that this prior gave to the data."""


class Proportion(Distribution):
    """A belief about a number from 0 to 1."""

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, 1.0
