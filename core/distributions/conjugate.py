"""The three priors whose posteriors stay in the family: updating is a matter of adding."""

from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from ..checks import (
    require,
    require_finite,
    require_inside_unit,
    require_not_negative,
    require_positive,
)
from ..data import Events, Sample, Trials
from ..numerics.arrays import Array, Real, log
from ..numerics.digits import (
    LOG_ROOT_TWO_PI,
    cancelling_sum,
    log_beta_kernel,
    log_power,
    stirling_error,
)
from ..numerics.roots import checked_inverse
from ..records import checked, record
from .distribution import Distribution, FarTailed, Proportion, scipy_twin

REACH = 5.5  # `points` covers this many standard deviations each way
NEEDS_EXPOSURE = "A Gamma prior with rate 0 is improper: it has no posterior without some exposure."


@record
class Beta(Proportion, FarTailed):
    """Belief about a proportion p, with density p^(a-1) (1-p)^(b-1) / B(a, b).

    Its mean is a / (a + b), and it counts for as much as a + b trials.
    """

    a: Real
    b: Real

    def __post_init__(self) -> None:
        require_positive("Beta's a", self.a)
        require_positive("Beta's b", self.b)

    @classmethod
    def from_mean(cls, mean: Real, strength: Real) -> "Beta":
        """The Beta with this mean that counts for as much as `strength` trials."""
        require_inside_unit("The prior mean of a proportion", mean)
        require_positive("The prior's strength", strength)
        return cls(mean * strength, (1 - mean) * strength)

    def update(self, data: Trials) -> "Beta":
        """The posterior: successes add to a, failures to b."""
        return Beta(self.a + data.successes, self.b + data.failures)

    def weight_on(self, data: Trials) -> Real:
        """The data's share in the posterior mean."""
        return data.size / (self.a + self.b + data.size)

    def log_evidence(self, data: Trials) -> Real:
        """log P(this many successes), from evidence = prior × likelihood / posterior at any p."""
        posterior = self.update(data)
        p = np.minimum(posterior.mean, 1 - 1e-15)
        return self.log_pdf(p) + log_binomial(data, p) - posterior.log_pdf(p)

    @property
    def mean(self) -> Real:
        return self.a / (self.a + self.b)

    @property
    def variance(self) -> Real:
        return self.mean * (self.b / (self.a + self.b)) / (self.a + self.b + 1)

    @property
    def modes(self) -> tuple[float, ...]:
        a, b = float(self.a), float(self.b)
        if a > 1 and b > 1:
            return ((a - 1) / (a + b - 2),)
        peaks = []
        if a < 1 or a == 1 < b:
            peaks.append(0.0)
        if b < 1 or b == 1 < a:
            peaks.append(1.0)
        return tuple(peaks)

    @property
    def mirrored(self) -> "Beta":
        """The belief about 1 - p."""
        return Beta(self.b, self.a)

    @cached_property
    def _log_pdf_at_mean(self) -> Array:
        a, b, n = self.a, self.b, self.a + self.b
        errors = stirling_error(n) - stirling_error(a) - stirling_error(b)
        return (3 * np.log(n) - np.log(a) - np.log(b)) / 2 - LOG_ROOT_TWO_PI + errors

    def log_pdf(self, x: Real) -> Array:
        p, n = np.clip(x, 0, 1), self.a + self.b
        shape = log_beta_kernel(p, self.a / n, self.b / n, self.a - 1, self.b - 1)
        return np.where(p == x, self._log_pdf_at_mean + shape, -np.inf)[()]

    def cdf(self, x: Real) -> Array:
        return special.betainc(self.a, self.b, np.clip(x, 0, 1))

    @np.errstate(divide="ignore", invalid="ignore")
    def log_cdf(self, x: Real) -> Array:
        """log P(X ≤ x), even where the probability is too small for a float."""
        a, b, plain = self.a, self.b, self.cdf(x)
        if np.all(plain > 1e-280):
            return np.log(plain)
        fraction: Real = 1.0
        for m in range(20, -1, -1):  # DLMF 8.17.22: this far out it converges at once
            even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
            odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
            fraction = 1 + odd / (1 + even / fraction)
        far = np.where(x > 0, self.log_pdf(x) + np.log(x * (1 - x) / (a * fraction)), -np.inf)
        return np.where(plain > 1e-280, np.log(plain), far)[()]

    def sf(self, x: Real) -> Array:
        return special.betaincc(self.a, self.b, np.clip(x, 0, 1))

    def log_sf(self, x: Real) -> Array:
        """log P(X > x). The mirror image is far quicker than `sf`, but blurs an x near 0."""
        mirrored = self.mirrored.log_cdf(1 - x)
        if np.all(self.a >= 1):
            return mirrored
        rest = 1 - self.cdf(x)
        return np.where(rest > 1e-4, log(rest), mirrored)[()]

    def log_far_tail(self, x: Real, upper: bool) -> Array:
        return self.log_sf(x) if upper else self.log_cdf(x)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        guess = special.betaincinv(self.a, self.b, probability)
        return checked_inverse(self.cdf, probability, guess, self.support)

    def points(self, count: int) -> Array:
        # arcsin √p is close to normal, with a spread that depends on a + b alone.
        centre, reach = np.arcsin(np.sqrt(self.mean)), REACH / 2 / np.sqrt(self.a + self.b)
        low, high = np.maximum(centre - reach, 0), np.minimum(centre + reach, np.pi / 2)
        return np.sin(np.linspace(low, high, count)) ** 2

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.beta(self.a, self.b, size)

    def to_scipy(self) -> Any:
        return scipy_twin("beta", self.a, self.b)


@record
class Gamma(FarTailed):
    """Belief about a rate λ, with density rate^shape λ^(shape-1) exp(-rate λ) / Γ(shape).

    The second parameter is a rate, not a scale: the mean is shape / rate. A rate of 0, as in
    Jeffreys' Gamma(½, 0), is an improper prior: it has no area, and can only be updated.
    """

    shape: Real
    rate: Real

    learns_from = Events

    def __post_init__(self) -> None:
        require_positive("Gamma's shape", self.shape)
        require_not_negative("Gamma's rate", self.rate)

    @classmethod
    def from_mean(cls, mean: Real, strength: Real) -> "Gamma":
        """The Gamma with this mean that counts for as much as `strength` units of exposure."""
        require_positive("The prior mean of a rate", mean)
        require_positive("The prior's strength", strength)
        return cls(mean * strength, strength)

    def update(self, data: Events) -> "Gamma":
        """The posterior: events add to the shape, exposure to the rate."""
        rate = self.rate + data.exposure
        require(rate > 0, NEEDS_EXPOSURE)
        return Gamma(self.shape + data.count, rate)

    @property
    def is_proper(self) -> bool:
        return bool(np.all(self.rate > 0))

    def weight_on(self, data: Events) -> Real:
        """The data's share in the posterior mean."""
        return data.exposure / self.update(data).rate

    def log_evidence(self, data: Events) -> Real:
        """log P(this many events), from evidence = prior × likelihood / posterior at any rate."""
        posterior = self.update(data)
        rate = posterior.mean
        return self.log_pdf(rate) + log_poisson(data, rate) - posterior.log_pdf(rate)

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, np.inf

    @property
    def mean(self) -> Real:
        return self.shape / self._proper_rate

    @property
    def variance(self) -> Real:
        return self.mean / self.rate

    @property
    def modes(self) -> tuple[float, ...]:
        return (max(float(self.shape) - 1, 0) / float(self._proper_rate),)

    @cached_property
    def _proper_rate(self) -> Real:
        require(self.is_proper, "A Gamma with rate 0 is improper: it has no mean or probabilities.")
        return self.rate

    @np.errstate(invalid="ignore")
    def log_pdf(self, x: Real) -> Array:
        at_mean = -np.log(self.sd) - LOG_ROOT_TWO_PI - stirling_error(self.shape)
        shape = log_power(np.abs(x), self.mean, self.shape - 1) - self.rate * (x - self.mean)
        return np.where(np.less(x, 0) | np.isinf(x), -np.inf, at_mean + shape)[()]

    def cdf(self, x: Real) -> Array:
        plain = special.gammainc(self.shape, self._proper_rate * np.maximum(x, 0))
        # scipy's series gives up too soon, from 4.5 sd below the mean of a huge shape.
        is_poor = (self.shape > 1e5) & (plain < 1e-5) & (plain > 0)
        if not is_poor.any():
            return plain
        far = self.log_far_tail(np.where(is_poor, x, self.mean / 2), upper=False)
        return np.where(is_poor, np.exp(far), plain)[()]

    def sf(self, x: Real) -> Array:
        plain = special.gammaincc(self.shape, self._proper_rate * np.maximum(x, 0))
        return np.where(plain > 0.99, 1 - self.cdf(x), plain)[()]

    @np.errstate(divide="ignore", invalid="ignore", over="ignore")
    def log_far_tail(self, x: Real, upper: bool) -> Array:
        """The log of a tail that starts over 4 sd out, where its continued fraction is quick."""
        a, z = self.shape, self.rate * x
        fraction = z + 41 - a if upper else a + 40
        for k in range(20, 0, -1):
            if upper:
                fraction = z + 2 * k - 1 - a + k * (a - k) / fraction
            else:
                fraction = a + 2 * k - 2 - (a + k - 1) * z / (a + 2 * k - 1 + k * z / fraction)
        return self.log_pdf(x) + log(x / fraction)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        guess = special.gammaincinv(self.shape, probability) / self._proper_rate
        return checked_inverse(self.cdf, probability, guess, self.support)

    def points(self, count: int) -> Array:
        # √λ is close to normal, with a spread that depends on the rate alone.
        centre, reach = np.sqrt(self.mean), REACH / 2 / np.sqrt(self.rate)
        return np.linspace(np.maximum(centre - reach, 0), centre + reach, count) ** 2

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.gamma(self.shape, 1 / self._proper_rate, size)

    def to_scipy(self) -> Any:
        return scipy_twin("gamma", self.shape, scale=1 / self._proper_rate)


@record
class Normal(Distribution):
    """The bell curve, with density exp(-z²/2) / (scale √(2π)), where z = (x - centre) / scale.

    The centre is its mean. The scale is its standard deviation, not its variance.
    """

    centre: Real = 0.0
    scale: Real = 1.0

    is_symmetric_hump = True
    learns_from = Sample

    def __post_init__(self) -> None:
        require_finite("The normal's mean", self.centre)
        require_positive("The normal's standard deviation", self.scale)

    def update(self, data: Sample) -> "Normal":
        """The posterior: precisions add, and the means are averaged by precision."""
        prior_share = data.sigma**2 / (data.n * self.variance + data.sigma**2)
        mean = cancelling_sum(prior_share * self.mean, self.weight_on(data) * data.mean)
        return Normal(mean, self.scale * np.sqrt(prior_share))

    def weight_on(self, data: Sample) -> Real:
        """The data's share in the posterior mean."""
        return data.n * self.variance / (data.n * self.variance + data.sigma**2)

    def pull_on(self, data: Sample) -> Real:
        """The sample mean minus the posterior mean."""
        return (data.mean - self.mean) * data.sigma**2 / (data.n * self.variance + data.sigma**2)

    def log_evidence(self, data: Sample) -> Real:
        """The log density of the sample mean, before it was seen."""
        return Normal(self.mean, np.hypot(self.scale, data.standard_error)).log_pdf(data.mean)

    @property
    def array_shape(self) -> tuple[int, ...]:
        return np.broadcast(self.centre, self.scale).shape

    @property
    def mean(self) -> Real:
        return self.centre

    @property
    def variance(self) -> Real:
        return self.scale**2

    @property
    def modes(self) -> tuple[float, ...]:
        return (float(self.centre),)

    def log_pdf(self, x: Real) -> Array:
        z = np.divide(x - self.centre, self.scale)
        return -np.square(z) / 2 - np.log(self.scale) - LOG_ROOT_TWO_PI

    def cdf(self, x: Real) -> Array:
        return special.ndtr((x - self.centre) / self.scale)

    def sf(self, x: Real) -> Array:
        return special.ndtr((self.centre - x) / self.scale)

    def log_beyond(self, distance: Real) -> Array:
        """log P(|X - centre| > distance)."""
        return np.log(2) + special.log_ndtr(-distance / self.scale)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        return self.centre + self.scale * special.ndtri(probability)

    def points(self, count: int) -> Array:
        reach = REACH * self.scale
        return np.linspace(self.centre - reach, self.centre + reach, count)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.normal(self.centre, self.scale, size)

    def to_scipy(self) -> Any:
        return scipy_twin("norm", loc=self.centre, scale=self.scale)


@checked
def log_binomial(data: Trials, p: Real) -> Array:
    """log P(this many successes), if the chance of each is p."""
    return Beta(data.successes + 1, data.failures + 1).log_pdf(p) - np.log1p(data.size)


@checked
def log_poisson(data: Events, rate: Real) -> Array:
    """log P(this many events), if they happen at this rate."""
    return Gamma(data.count + 1, 1).log_pdf(rate * data.exposure)
