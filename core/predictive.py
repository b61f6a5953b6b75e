"""What a belief expects of data that it has not seen.

An outcome is the one number that sums up a sample: its successes, its events or its mean.
"""

from abc import abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from .checks import InputError, require, require_count, require_inside_unit
from .data import Data, Events, Measurements, Sample, Trials
from .distributions.conjugate import Beta, Gamma, Normal
from .distributions.distribution import Distribution, scipy_twin
from .distributions.heavy_tails import Symmetric
from .distributions.location import LocationPosterior
from .distributions.polyline import Polyline
from .distributions.tails import TwoTailed, both_sides, log_complement, normal_score
from .numerics.arrays import Array, Real, log
from .numerics.roots import solve
from .records import checked, of_kind, record
from .two_groups import Difference, log_exceeds, log_falls_short, log_sides

_PREDICTION = "it is a prediction of data. Update the belief that made it, and predict again."
_FEW = 250  # trials, up to which every outcome's probability is worked out at once and kept


@checked
def outcome_of(data: Data) -> float:
    match data:
        case Trials():
            return float(data.successes)
        case Events():
            return float(data.count)
    return float(data.mean)


@checked
def predict(belief: Distribution, size: float, sigma: float | None = None) -> Distribution:
    """What a prior or a posterior expects of a new sample.

    For a proportion, that is the successes in `size` trials; for a rate, the events in an exposure
    of `size`; and for a mean, the mean of `size` observations. If the belief takes their standard
    deviation as known, give it as `sigma`.
    """
    kind = _kind_of_data(belief)
    if kind is Sample:
        if sigma is None:
            raise InputError("Give sigma, the known standard deviation of each new observation.")
        return predictive(belief, Sample.of([], sigma), size)
    require(sigma is None, "Leave sigma out: it is only for a mean whose σ is known.")
    return predictive(belief, kind.of([]), size)


def _kind_of_data(belief: Distribution) -> Any:
    kind = getattr(belief, "learns_from", None)
    require(kind is not None, "To predict, give a belief about a proportion, a rate or a mean.")
    return kind


@checked
def predictive(belief: Any, like: Data, size: float) -> Any:
    """The belief about the outcome of a sample of this size, of the same kind as `like`."""
    of_kind((_kind_of_data(belief),), like)
    require(size > 0, "A sample to predict must have a size above 0.")
    if isinstance(like, Events):
        return EventCount(belief, size)
    require_count("The size of the sample", size)
    match like:
        case Trials():
            return SuccessCount(belief, size)
        case Measurements():
            return belief.next_mean(size)
    error = Normal(0, like.at_size(size).standard_error)
    if isinstance(belief, Normal):
        return Normal(belief.mean, np.hypot(belief.sd, error.sd))
    return NoisyMean(belief, error)


@record
class NoisyMean(Difference):
    """A sample mean is θ less a normal error. Its density is the evidence that it would give."""

    first: Symmetric | LocationPosterior
    second: Normal

    why_no_update = _PREDICTION

    def log_pdf(self, x: Real) -> Array:
        return np.asarray(self.first.log_evidence(Sample(x, self.second.sd, n=1)))[()]


@record
class Count(TwoTailed):
    """A whole number of successes or events in a sample of this size. `pdf` is P(K = k)."""

    belief: Any
    size: float

    is_count = True
    why_no_update = _PREDICTION

    def __post_init__(self) -> None:
        is_single = self.belief.array_shape == () and np.ndim(self.size) == 0
        require(is_single, "Predict a count from one belief, and for one size, at a time.")

    @abstractmethod
    def _log_exactly(self, k: Array) -> Real:
        """log P(K = k), for a k that is possible."""

    @abstractmethod
    def log_at_most(self, k: Real) -> Array:
        """log P(K ≤ k). It passes smoothly through the numbers in between."""

    @abstractmethod
    def log_more_than(self, k: Real) -> Array:
        """log P(K > k)."""

    def log_sides(self, k: Real) -> tuple[Array, Array]:
        """log P(K ≤ k) and log P(K > k). The outer one is summed, and the other follows."""
        return self._smooth_sides(np.floor(np.asarray(k, dtype=float)))

    def _smooth_sides(self, k: Array) -> tuple[Array, Array]:
        """`log_sides` with no steps between whole numbers, so that a root finder can follow it."""
        inside = (k >= 0) & (k < self.support[1])
        sums: list[Any] = [self.log_at_most, self.log_more_than, -np.inf]

        def log_side(left: Array, wanted: Array) -> Array:
            return np.piecewise(k, [left & wanted, ~left & wanted], sums)

        left = k < self.mean
        outer = log_side(left, inside)
        is_inner = outer > np.log(0.9)  # a skewed count can have most of its mass past its mean
        if is_inner.any():
            left = np.where(is_inner, ~left, left)
            outer = np.where(is_inner, log_side(left, is_inner), outer)
        return both_sides(outer, left)

    def log_pdf(self, x: Real) -> Array:
        k = np.asarray(x, dtype=float)
        is_possible = (k >= 0) & (k <= self.support[1]) & np.isfinite(k) & (k == np.floor(k))
        logs = np.where(is_possible, self._log_exactly(np.where(is_possible, k, 0)), -np.inf)
        # A near certainty has its digits in what it leaves to the other outcomes.
        for sure in np.unique(k[logs > -1e-3]):
            rest = np.logaddexp(self.log_sides(sure - 1)[0], self.log_sides(sure)[1])
            logs = np.where(k == sure, log_complement(rest), logs)
        return logs[()]

    def quantile(self, probability: Real) -> Array:
        """The least k with P(K ≤ k) ≥ probability."""
        require_inside_unit("A quantile's probability", probability)
        # By Cantelli's inequality it lies within this many standard deviations of the mean.
        odds = np.sqrt(probability / (1 - probability))
        low, high = self.mean - self.sd / odds - 1, self.mean + self.sd * odds + 1
        low, high = np.clip([low, high], 0, self.support[1] - 1)

        def miss(k: Array) -> Array:
            return normal_score(*self._smooth_sides(k)) - special.ndtri(probability)

        k = np.floor(solve(miss, low, high, tolerance=0.01 / max(float(self.sd), 1), steps=60))
        rounding = 1e-12 * np.minimum(probability, 1 - probability) + 3e-16
        for _ in range(2):  # the search stops up to two short of the quantile
            k = np.where(self.cdf(k) < probability - rounding, k + 1, k)[()]
        return k

    def points(self, count: int) -> Array:
        """Whole numbers that cover the mass: every one of them, if there are few."""
        if self.support[1] <= count:
            return np.arange(self.support[1] + 1)
        around = self.mean + self.sd * np.linspace(-6, 8, count // 2)
        if 14 * self.sd < count:
            around = np.arange(np.floor(around[0]), around[-1])
        guesses = [around, self.size * self.belief.points(count // 2)]
        return np.unique(np.clip(np.round(np.concatenate(guesses)), *self.support))


@record
class SuccessCount(Count):
    """The successes in `size` trials: Binomial(size, p), averaged over the belief about p.

    If the belief is a Beta, this is the beta-binomial.
    """

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, self.size

    @property
    def mean(self) -> Real:
        return self.size * self.belief.mean

    @property
    def variance(self) -> Real:
        binomial = self.mean * (1 - self.belief.mean)
        return binomial + self.size * (self.size - 1) * self.belief.variance

    def _log_exactly(self, k: Array) -> Real:
        if self.size <= _FEW:
            return self._logs[k.astype(int)]
        return self.belief.log_evidence(Trials(k, self.size - k))

    def log_at_most(self, k: Real) -> Array:
        if self._is_small:
            return self._look_up(k, np.logaddexp.accumulate(self._logs))
        return log_falls_short(self.belief, self._threshold(k))

    def log_more_than(self, k: Real) -> Array:
        if self._is_small:
            return self._look_up(k + 1, np.logaddexp.accumulate(self._logs[::-1])[::-1])
        return log_exceeds(self.belief, self._threshold(k))

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.binomial(int(self.size), self.belief._draw(generator, size))

    def to_scipy(self) -> Any:
        if not isinstance(self.belief, Beta):
            return super().to_scipy()
        return scipy_twin("betabinom", int(self.size), self.belief.a, self.belief.b)

    def _threshold(self, k: Real) -> Beta:
        """There are over k successes if p exceeds the (k + 1)th smallest of `size` uniforms."""
        return Beta(k + 1, self.size - k)

    @property
    def _is_small(self) -> bool:
        return self.size <= (_FEW if isinstance(self.belief, Polyline) else 5000)

    @cached_property
    def _logs(self) -> Array:
        k = np.arange(self.size + 1)
        return self.belief.log_evidence(Trials(k, self.size - k))

    def _look_up(self, k: Real, table: Array) -> Array:
        return np.minimum(np.interp(k, np.arange(len(table)), table), 0)


@record
class EventCount(Count):
    """The events in an exposure of `size`: Poisson(size × λ), averaged over the belief about λ.

    The belief is a Gamma, so this is the negative binomial.
    """

    belief: Gamma

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, np.inf

    @property
    def mean(self) -> Real:
        return self.size * self.belief.mean

    @property
    def variance(self) -> Real:
        return self.mean + self.size**2 * self.belief.variance

    def _log_exactly(self, k: Array) -> Real:
        return self.belief.log_evidence(Events(k, self.size))

    def log_at_most(self, k: Real) -> Array:
        return self._log_tail(k, upper=False)

    def log_more_than(self, k: Real) -> Array:
        return self._log_tail(k, upper=True)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.poisson(self.size * self.belief._draw(generator, size))

    def to_scipy(self) -> Any:
        shape, rate = self.belief.shape, self.belief.rate
        return scipy_twin("nbinom", shape, rate / (rate + self.size))

    def _log_tail(self, k: Real, upper: bool) -> Array:
        """A tail of a Beta, taken at the smaller of two shares so that it keeps its digits."""
        shape, rate = self.belief.shape, self.belief.rate
        if rate < self.size:
            beta, share = Beta(shape, k + 1), rate / (rate + self.size)
        else:
            beta, share, upper = Beta(k + 1, shape), self.size / (rate + self.size), not upper
        if not upper:
            return beta.log_cdf(share)
        plain = beta.sf(share)  # slower than `log_sf`, but sharp enough to tell counts apart
        return np.where(plain > 1e-280, log(plain), beta.log_sf(share))[()]


@checked
def log_chances(expected: Distribution, outcome: Real) -> tuple[Array, Array]:
    """The logs of the probabilities of at most this outcome, and of at least it."""
    if isinstance(expected, Count):
        return expected.log_sides(outcome)[0], expected.log_sides(outcome - 1)[1]
    return log_sides(expected, outcome)
