"""What a belief expects of data that it has not seen.

An outcome is the one number that sums up a sample: its successes, its events or its mean.
"""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from .checks import require, require_count, require_inside_unit
from .data import Events, Sample, Trials
from .distributions.conjugate import Beta, Gamma, Normal
from .distributions.distribution import Distribution
from .distributions.heavy_tails import Symmetric
from .distributions.location import LocationPosterior
from .distributions.polyline import Polyline
from .distributions.tails import TwoTailed, both_sides, log_complement, normal_score
from .numerics.arrays import Array, Real, log
from .numerics.roots import solve
from .two_groups import Difference, log_exceeds, log_falls_short, log_sides
from .unknown_sigma import Measurements

Data = Trials | Events | Sample | Measurements
_FEW = 250  # trials, up to which every outcome's probability is worked out at once and kept


def outcome_of(data: Data) -> float:
    match data:
        case Trials():
            return float(data.successes)
        case Events():
            return float(data.count)
    return float(data.mean)


def predictive(belief: Any, like: Data, size: float) -> Any:
    """The belief about the outcome of a sample of this size, of the same kind as `like`."""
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


@dataclass(frozen=True)
class NoisyMean(Difference):
    """A sample mean is θ less a normal error. Its density is a ratio of evidences."""

    first: Symmetric | LocationPosterior
    second: Normal

    def log_pdf(self, x: Real) -> Array:
        belief, new = self.first, Sample(x, self.second.sd)
        if isinstance(belief, Symmetric):
            return np.asarray(belief.log_evidence(new))
        old = Normal(belief.data.mean, belief.se)
        both = old.update(new)
        together = belief.prior.log_evidence(Sample(both.mean, both.sd)) + old.log_evidence(new)
        return np.asarray(together - belief.log_evidence)


@dataclass(frozen=True)
class Count(TwoTailed):
    """A whole number of successes or events in a sample of this size. `pdf` is P(K = k)."""

    belief: Any
    size: float

    @abstractmethod
    def _log_exactly(self, k: Array) -> Array:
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
        inside = (k >= 0) & (k < self.support[1])
        sums: list[Any] = [self.log_at_most, self.log_more_than, -np.inf]

        def log_side(left: Array, wanted: Array) -> Array:
            return np.piecewise(k, [left & wanted, ~left & wanted], sums)

        left = k < self.mean
        outer = log_side(left, inside)
        is_inner = outer > np.log(0.9)  # a skewed count can have most of its mass past its mean
        if is_inner.any():
            left = left ^ is_inner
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
        odds = np.sqrt(probability / (1 - np.asarray(probability)))
        low, high = self.mean - self.sd / odds - 1, self.mean + self.sd * odds + 1
        low, high = np.clip([low, high], 0, self.support[1] - 1)

        def miss(k: Array) -> Array:
            return normal_score(*self._smooth_sides(k)) - special.ndtri(probability)

        k = np.floor(solve(miss, low, high, 0.01 / max(float(self.sd), 1), steps=60))
        rounding = 1e-12 * np.minimum(probability, 1 - np.asarray(probability)) + 3e-16
        for _ in range(2):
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


@dataclass(frozen=True)
class SuccessCount(Count):
    """The successes in `size` trials: beta-binomial, if the belief is a Beta."""

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, self.size

    @property
    def mean(self) -> Real:
        return self.size * self.belief.mean

    @property
    def variance(self) -> Real:
        chance = self.mean * (1 - self.belief.mean)
        return chance + self.size * (self.size - 1) * self.belief.variance

    def _log_exactly(self, k: Array) -> Array:
        if self.size <= _FEW:
            return self._logs[k.astype(int)]
        return np.asarray(self.belief.log_evidence(Trials(k, self.size - k)))

    def log_at_most(self, k: Real) -> Array:
        if self._is_small:
            return self._look_up(k, np.logaddexp.accumulate(self._logs))
        return log_falls_short(self.belief, self._threshold(k))

    def log_more_than(self, k: Real) -> Array:
        if self._is_small:
            return self._look_up(k + 1, np.logaddexp.accumulate(self._logs[::-1])[::-1])
        return log_exceeds(self.belief, self._threshold(k))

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


@dataclass(frozen=True)
class EventCount(Count):
    """The events in an exposure of `size`: negative binomial."""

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

    def _log_exactly(self, k: Array) -> Array:
        return np.asarray(self.belief.log_evidence(Events(k, self.size)))

    def log_at_most(self, k: Real) -> Array:
        return self._log_tail(k, upper=False)

    def log_more_than(self, k: Real) -> Array:
        return self._log_tail(k, upper=True)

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


def log_chances(expected: Distribution, outcome: Real) -> tuple[Array, Array]:
    """The logs of the probabilities of at most this outcome, and of at least it."""
    if isinstance(expected, Count):
        return expected.log_sides(outcome)[0], expected.log_sides(outcome - 1)[1]
    return log_sides(expected, outcome)
