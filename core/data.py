"""Data, each kind reduced to the statistics that carry all of its information."""

from dataclasses import dataclass

import numpy as np

from .checks import require, require_count, require_finite, require_not_negative, require_positive
from .numerics.arrays import Real

NO_ESTIMATE = "There are no data yet, so there is no estimate from the data."


@dataclass(frozen=True)
class Trials:
    """Yes-or-no outcomes that share one unknown chance of success."""

    successes: Real
    failures: Real

    def __post_init__(self) -> None:
        require_count("The number of successes", self.successes)
        require_count("The number of failures", self.failures)

    @property
    def size(self) -> Real:
        return self.successes + self.failures

    @property
    def estimate(self) -> Real:
        """The maximum-likelihood estimate: the share of successes."""
        require(self.size > 0, NO_ESTIMATE)
        return self.successes / self.size

    def at_size(self, size: Real) -> "Trials":
        """Fewer or more trials with the same share of successes, to the nearest whole one."""
        successes = np.floor(size * (self.successes / np.maximum(self.size, 1)) + 0.5)
        return Trials(successes, size - successes)


@dataclass(frozen=True)
class Events:
    """A Poisson count of events over an exposure, such as 11 calls in 4 hours."""

    count: Real
    exposure: Real

    def __post_init__(self) -> None:
        require_count("The number of events", self.count)
        require_not_negative("The exposure", self.exposure)
        possible = (self.exposure > 0) | (self.count == 0)
        require(possible, "Events cannot happen with no exposure: make the exposure above 0.")
        is_workable = (self.exposure == 0) | (self.exposure > 1e-100)
        require(is_workable, "The exposure is too near 0 to work with: give it in a smaller unit.")

    @property
    def size(self) -> Real:
        return self.exposure

    @property
    def estimate(self) -> Real:
        """The maximum-likelihood estimate: events per unit of exposure."""
        require(self.size > 0, NO_ESTIMATE)
        return self.count / self.exposure

    def at_size(self, size: Real) -> "Events":
        """Less or more exposure with events at the same rate, to the nearest whole one."""
        rate = self.count / np.where(self.exposure > 0, self.exposure, 1)
        return Events(np.floor(size * rate + 0.5), size)


@dataclass(frozen=True)
class Sample:
    """The mean of n normal observations whose standard deviation sigma is known."""

    mean: Real
    sigma: Real = 1.0
    n: Real = 1

    def __post_init__(self) -> None:
        require_finite("The sample mean", self.mean)
        require_positive("The standard deviation σ", self.sigma)
        require_count("The number of observations", self.n)

    @property
    def size(self) -> Real:
        return self.n

    @property
    def estimate(self) -> Real:
        """The maximum-likelihood estimate: the sample mean."""
        require(self.size > 0, NO_ESTIMATE)
        return self.mean

    @property
    def standard_error(self) -> Real:
        require(self.size > 0, NO_ESTIMATE)
        return self.sigma / np.sqrt(self.n)

    def at_size(self, size: Real) -> "Sample":
        """Fewer or more observations with the same mean."""
        return Sample(self.mean, self.sigma, size)
