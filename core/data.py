"""Data, each kind reduced to the statistics that carry all of its information.

Give the statistics, as in `Trials(successes=2, failures=1)`, or the observations themselves, as in
`Trials.of([1, 0, 1])`. Numpy arrays of statistics stand for many data sets, one to an element.
"""

from dataclasses import replace
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from .checks import (
    InputError,
    require,
    require_count,
    require_finite,
    require_not_negative,
    require_positive,
)
from .numerics.arrays import Array, Real
from .records import Kind, as_numbers, checked_methods, record

NO_ESTIMATE = "There are no data yet, so there is no estimate from the data."


class Summary(Kind):
    """What the kinds of data share: raw observations are never mistaken for statistics."""

    __match_args__: ClassVar[tuple[str, ...]]  # the names of the statistics

    def __new__(cls, *given: Any, **named: Any) -> Self:
        statistics = cls.__match_args__
        first = given[0] if given else named.get(statistics[0], 0)
        is_complete = len(given) + len(named) >= len(statistics)
        if not (isinstance(first, np.ndarray) and is_complete) and np.ndim(as_numbers(first)):
            raise InputError(
                f"{cls.__name__}({', '.join(statistics)}) takes a summary of the data. For raw "
                f"observations, write {cls.example}. For many data sets at once, give every part "
                "of the summary, and use numpy arrays."
            )
        return super().__new__(cls)


@record
class Trials(Summary):
    """Yes-or-no outcomes that share one unknown chance of success.

    The second number counts the failures, not the trials.
    """

    successes: Real
    failures: Real

    example = "Trials.of([1, 0, 1])"

    def __post_init__(self) -> None:
        require_count("The number of successes", self.successes)
        require_count("The number of failures", self.failures)

    @classmethod
    def of(cls, outcomes: ArrayLike) -> "Trials":
        """From the outcomes: 1 or True for a success, and 0 or False for a failure."""
        values = _observations(outcomes)
        require((values == 0) | (values == 1), "Each outcome must be 1 or 0, or True or False.")
        successes = int(values.sum())
        return cls(successes, len(values) - successes)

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


@record
class Events(Summary):
    """A Poisson count of events over an exposure, such as 11 calls in 4 hours."""

    count: Real
    exposure: Real

    example = "Events.of([3, 4, 5])"

    def __post_init__(self) -> None:
        require_count("The number of events", self.count)
        require_not_negative("The exposure", self.exposure)
        possible = (self.exposure > 0) | (self.count == 0)
        require(possible, "Events cannot happen with no exposure: make the exposure above 0.")
        is_workable = (self.exposure == 0) | (self.exposure > 1e-100)
        require(is_workable, "The exposure is too near 0 to work with: give it in a smaller unit.")

    @classmethod
    def of(cls, counts: ArrayLike, exposure_each: Real = 1) -> "Events":
        """From the count in each period. Give one exposure for every period, or a list of them."""
        values = _observations(counts)
        fits = np.shape(exposure_each) in ((), values.shape)
        require(fits, "Give one exposure for all of the counts, or one for each.")
        periods = cls(values, np.full(values.shape, exposure_each))  # refuses a bad period
        return cls(int(values.sum()), np.sum(periods.exposure).item())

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


@checked_methods
class NormalSummary(Summary):
    """The mean of n normal observations, whether or not their standard deviation is known."""

    mean: Real
    n: Real

    def __post_init__(self) -> None:
        require_finite("The sample mean", self.mean)
        require_count("The number of observations", self.n)

    @property
    def size(self) -> Real:
        return self.n

    @property
    def estimate(self) -> Real:
        """The maximum-likelihood estimate: the sample mean."""
        require(self.size > 0, NO_ESTIMATE)
        return self.mean

    def at_size(self, size: Real) -> Self:
        """Fewer or more observations with the same mean and standard deviation."""
        return replace(self, n=size)  # type: ignore[type-var]


@record
class Sample(NormalSummary):
    """The mean of n normal observations, each with the known standard deviation sigma."""

    mean: Real
    sigma: Real = 1.0
    n: Real = 1

    example = "Sample.of([5.1, 6.2], sigma=1)"

    def __post_init__(self) -> None:
        super().__post_init__()
        require_positive("The standard deviation σ", self.sigma)

    @classmethod
    def of(cls, values: ArrayLike, sigma: float) -> "Sample":
        """From the observations. If sigma is not known, use `Measurements.of`."""
        require(np.ndim(sigma) == 0, "Give one σ: the standard deviation of every observation.")
        measured = Measurements.of(values)
        return cls(measured.mean, sigma, measured.n)

    @property
    def standard_error(self) -> Real:
        require(self.size > 0, NO_ESTIMATE)
        return self.sigma / np.sqrt(self.n)


@record
class Measurements(NormalSummary):
    """The mean and the sample standard deviation (divisor n - 1) of n normal observations."""

    mean: Real
    sd: Real
    n: Real

    example = "Measurements.of([5.1, 6.2])"

    def __post_init__(self) -> None:
        super().__post_init__()
        require_not_negative("The sample standard deviation", self.sd)

    @classmethod
    def of(cls, values: ArrayLike) -> "Measurements":
        """From the observations."""
        seen = _observations(values)
        mean = float(seen.mean()) if len(seen) > 0 else 0.0
        sd = float(seen.std(ddof=1)) if len(seen) > 1 else 0.0
        return cls(mean, sd, len(seen))

    @property
    def squares(self) -> Real:
        """The sum of squared distances from the sample mean."""
        return np.maximum(self.n - 1, 0) * self.sd**2


Data = Trials | Events | Sample | Measurements


def _observations(values: ArrayLike) -> Array:
    seen = np.asarray(as_numbers(values), dtype=float)
    require(seen.ndim == 1, "Give the observations as one flat list, such as [1, 0, 1].")
    require(np.isfinite(seen), "Some observations are missing or infinite: leave those out.")
    return seen
