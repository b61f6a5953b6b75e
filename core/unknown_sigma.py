"""A normal mean θ when the standard deviation σ is unknown too."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from .checks import (
    require,
    require_count,
    require_finite,
    require_inside_unit,
    require_not_negative,
    require_positive,
)
from .data import NO_ESTIMATE
from .distributions.conjugate import Gamma
from .distributions.distribution import Distribution
from .distributions.student import t_quantile
from .numerics.arrays import Array, Real, as_column
from .numerics.digits import LOG_ROOT_TWO_PI, cancelling_sum, stirling_error


@dataclass(frozen=True)
class Measurements:
    """The mean and the sample standard deviation (divisor n - 1) of n normal observations."""

    mean: Real
    sd: Real
    n: Real

    def __post_init__(self) -> None:
        require_finite("The sample mean", self.mean)
        require_not_negative("The sample standard deviation", self.sd)
        require_count("The number of observations", self.n)

    @property
    def size(self) -> Real:
        return self.n

    @property
    def estimate(self) -> Real:
        require(self.size > 0, NO_ESTIMATE)
        return self.mean

    @property
    def squares(self) -> Real:
        """The sum of squared distances from the sample mean."""
        return np.maximum(self.n - 1, 0) * self.sd**2

    def at_size(self, size: Real) -> "Measurements":
        """Fewer or more observations with the same mean and standard deviation."""
        return replace(self, n=size)


@dataclass(frozen=True)
class MeanAndSigma(Distribution):
    """The conjugate belief about θ and σ together, the normal-inverse-χ².

    θ is near `centre`, as if from `strength` observations, and σ is near `sigma`, as if from `df`
    of them. As a distribution it is that of θ alone: Student's t with `df` degrees of freedom.
    """

    centre: Real
    strength: Real
    sigma: Real
    df: Real

    is_symmetric_hump = True

    def __post_init__(self) -> None:
        require_finite("The prior mean", self.centre)
        require_positive("The prior's strength", self.strength)
        require_positive("The guess at σ", self.sigma)
        require_positive("The strength of the guess at σ", self.df)

    def update(self, data: Measurements) -> "MeanAndSigma":
        """The posterior: strengths add, and so do sums of squares."""
        strength, df = self.strength + data.n, self.df + data.n
        centre = cancelling_sum(self.strength * self.centre, data.n * data.mean) / strength
        squares = self.df * self.sigma**2 + self._squares(data, self.centre, self.strength)
        return MeanAndSigma(centre, strength, np.sqrt(squares / df), df)

    def weight_on(self, data: Measurements) -> Real:
        """The data's share in the posterior mean."""
        return data.n / (self.strength + data.n)

    def next_mean(self, m: Real) -> "MeanAndSigma":
        """The belief about the mean of m more observations."""
        return replace(self, strength=1 / (1 / self.strength + 1 / m))

    def sigma_quantile(self, probability: Real) -> Array:
        """The s with P(σ ≤ s) = probability."""
        precision = Gamma(self.df / 2, self.df / 2)  # 1/σ², in units of the guess
        return self.sigma / np.sqrt(precision.quantile(1 - probability))

    def log_evidence(self, data: Measurements) -> Real:
        """The log density of all the observations, before they were seen."""
        squares = self._squares(data, self.centre, self.strength)
        return self._log_density_of(squares, data.n) - np.log1p(data.n / self.strength) / 2

    def log_evidence_at(self, theta: Real, data: Measurements) -> Real:
        """The same if θ is known, and the belief about σ is kept."""
        return self._log_density_of(self._squares(data, theta, np.inf), data.n)

    @property
    def scale(self) -> Real:
        return self.sigma / np.sqrt(self.strength)

    @property
    def mean(self) -> Real:
        if np.any(self.df <= 1):
            raise ArithmeticError("Student's t has no mean with one degree of freedom or fewer.")
        return self.centre

    @property
    def variance(self) -> Real:
        ratio = self.df / np.maximum(self.df - 2, 1e-16)
        return np.where(self.df > 2, self.scale**2 * ratio, np.inf)[()]

    @property
    def modes(self) -> tuple[float, ...]:
        return (float(self.centre),)

    def log_pdf(self, x: Real) -> Array:
        return self._log_density_of(self.strength * (x - self.centre) ** 2, 1) + (
            np.log(self.strength) / 2
        )

    def cdf(self, x: Real) -> Array:
        return special.stdtr(self.df, (x - self.centre) / self.scale)

    def sf(self, x: Real) -> Array:
        return special.stdtr(self.df, (self.centre - x) / self.scale)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        return self.centre + self.scale * t_quantile(self.df, probability)

    def interval(self, level: float = 0.95) -> tuple[Real, Real]:
        require_inside_unit("The level", level)
        return self.quantile((1 - level) / 2), self.quantile((1 + level) / 2)

    def points(self, count: int) -> Array:
        reach = np.arcsinh(np.minimum(-t_quantile(self.df, 1e-7), 60) / 2) + 0 * self.scale
        steps = as_column(np.linspace(-1, 1, count), reach)
        return self.centre + 2 * self.scale * np.sinh(reach * steps)

    @staticmethod
    def _squares(data: Measurements, centre: Real, strength: Real) -> Real:
        """The data's own sum of squares, plus that of their distance from a centre."""
        return data.squares + data.n / (1 + data.n / strength) * (data.mean - centre) ** 2

    def _log_density_of(self, squares: Real, n: Real) -> Array:
        """Of n normal errors with this sum of squares, averaged over σ."""
        before, after = self.df / 2, (self.df + n) / 2
        gammas = (after - 0.5) * np.log1p(n / self.df) - n / 2
        gammas = gammas + stirling_error(after) - stirling_error(before)
        shape = after * np.log1p(squares / (self.df * self.sigma**2))
        return gammas - n * (LOG_ROOT_TWO_PI + np.log(self.sigma)) - shape


def mean_likelihood(data: Measurements) -> MeanAndSigma:
    """What the data alone say about θ: the t curve of the classical interval."""
    require((data.n > 1) & (data.sd > 0), "It takes two different values to say anything of σ.")
    return MeanAndSigma(data.mean, data.n, data.sd, data.n - 1)
