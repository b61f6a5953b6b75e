"""What every distribution can do."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Protocol, TypeVar, overload

import numpy as np
from scipy import special

from ..checks import InputError, require, require_count, require_inside_unit
from ..data import Summary, Trials
from ..numerics.arrays import Array, Real, as_column
from ..numerics.roots import FAR, TINY, solve, turning_points
from ..records import as_numbers, checked_methods

Seed = int | np.random.Generator | None


@checked_methods
class Distribution(ABC):
    """A belief about one number. Subclasses give five things; the rest follows from them."""

    is_symmetric_hump: ClassVar[bool] = False  # if so, equal tails give the shortest interval
    is_count: ClassVar[bool] = False  # if so, `pdf` is the probability of a whole number
    learns_from: ClassVar[type[Summary] | None] = None  # the kind of data that `update` takes
    why_no_update: ClassVar[str] = "it has no model of the data."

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
    def array_shape(self) -> tuple[int, ...]:
        """() for a single belief. If the parameters are arrays, the shape of the beliefs."""
        return np.shape(self.mean)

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
        wanted = probability + np.zeros(self.array_shape)
        grid, below = self._cdf_table()
        extra = tuple(range(1, wanted.ndim + 2 - grid.ndim))
        grid, below = np.expand_dims(grid, extra), np.expand_dims(below, extra)
        above = np.clip((below < wanted).sum(axis=0, keepdims=True), 1, len(grid) - 1)
        low, high = (np.take_along_axis(grid, row, 0)[0] for row in (above - 1, above))
        # As normal scores, most CDFs are nearly straight lines.
        score = special.ndtri(wanted)
        return solve(
            lambda x: special.ndtri(self.cdf(x).clip(0, 1)) - score, low, high, tolerance=1e-11
        )

    def _cdf_table(self) -> tuple[Array, Array]:
        """Increasing values that reach past all of the mass, and the CDF at each."""
        points = self.points(16)
        reach = 20 * (points[-1] - points[0])
        ends = np.clip([points[0] - reach, points[-1] + reach], *self.support)
        grid = np.concatenate([ends[:1], points, ends[1:]])
        return grid, self.cdf(grid)

    def interval(self, level: float = 0.95) -> tuple[Real, Real]:
        """The equal-tailed interval that holds `level` of the probability."""
        require_inside_unit("The level", level)
        require(np.ndim(level) == 0, "Ask for one level at a time.")
        tails = np.array([1 - level, 1 + level]) / 2
        low, high = self.quantile(as_column(tails, np.empty(self.array_shape)))
        return low, high

    def update(self, data: Any) -> "Distribution":
        """The posterior, which can be updated in its turn."""
        raise InputError(f"{type(self).__name__} cannot be updated: {self.why_no_update}")

    @overload
    def draw(self, count: int, seed: Seed = None) -> Array: ...

    @overload
    def draw(self, generator: np.random.Generator, count: int, /) -> Array: ...

    def draw(self, count: Any, seed: Any = None) -> Array:
        """`count` random values, down the first axis. The same seed gives the same values.

        The seed is a whole number or a numpy Generator. A Generator may also come first.
        """
        if isinstance(count, np.random.Generator):
            count, seed = seed, count
        require(np.ndim(count) == 0, "The number of draws must be one whole number.")
        require_count("The number of draws", as_numbers(count))
        return self._draw(np.random.default_rng(seed), (int(count), *self.array_shape))

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        """The quantile of a uniform draw will do for any distribution. Most know a quicker way."""
        return self.quantile(generator.uniform(TINY, 1, size)) if size[0] else np.empty(size)

    def to_scipy(self) -> Any:
        """The same distribution as a frozen one from scipy.stats."""
        raise InputError(
            f"scipy.stats has no twin for this {type(self).__name__}. "
            "Use its own pdf, cdf, quantile and draw."
        )

    @property
    def modes(self) -> tuple[float, ...]:
        """The peaks of a single distribution, from left to right. A flat stretch has none."""
        require_density(self)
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

    learns_from = Trials

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, 1.0


class FarTailed(Distribution):
    """A record of parameters whose tails can be followed past the smallest float."""

    @abstractmethod
    def log_far_tail(self, x: Real, upper: bool) -> Array:
        """log P(X > x) if `upper`, or else log P(X ≤ x), for an x far out in that tail."""


def require_density(*beliefs: Distribution) -> None:
    has_count = any(belief.is_count for belief in beliefs)
    require(not has_count, "A count has no density: use its pdf at whole numbers, or its draws.")


def scipy_twin(name: str, *shapes: Real, **placing: Real) -> Any:
    """A frozen scipy.stats distribution."""
    from scipy import stats  # here, because importing it takes longer than all of core

    return getattr(stats, name)(*shapes, **placing)


def draw_rows(generator: np.random.Generator, weights: Array, size: tuple[int, ...]) -> Array:
    """Row numbers, each drawn with the probabilities that run down the first axis of `weights`."""
    chances, rows = generator.random(size), np.zeros(size, dtype=int)
    for passed in weights.cumsum(axis=0)[:-1]:
        rows += chances >= passed
    return rows
