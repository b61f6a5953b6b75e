"""A normal mean θ when the standard deviation σ is unknown too."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import special

from .checks import (
    require,
    require_finite,
    require_inside_unit,
    require_positive,
)
from .data import Measurements
from .distributions.conjugate import Beta, Gamma
from .distributions.distribution import FarTailed, scipy_twin
from .distributions.student import t_quantile, t_variance
from .numerics.arrays import Array, Real, as_column
from .numerics.digits import LOG_ROOT_TWO_PI, cancelling_sum, stirling_error
from .records import checked, record


@record
class MeanAndSigma(FarTailed):
    """The conjugate belief about θ and σ together, the normal-inverse-χ².

    θ is near `centre`, as if from `strength` observations, and σ is near `sigma`, as if from `df`
    of them. As a distribution it is that of θ alone: Student's t with `df` degrees of freedom.

        σ² ~ df × sigma² / χ²(df)        θ given σ ~ Normal(centre, σ / √strength)
    """

    centre: Real
    strength: Real
    sigma: Real
    df: Real

    is_symmetric_hump = True
    learns_from = Measurements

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
    def array_shape(self) -> tuple[int, ...]:
        return np.broadcast(self.centre, self.strength, self.sigma, self.df).shape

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
        return self.scale**2 * t_variance(self.df)

    @property
    def modes(self) -> tuple[float, ...]:
        return (float(self.centre),)

    def log_pdf(self, x: Real) -> Array:
        squares = self.strength * (x - self.centre) ** 2
        return self._log_density_of(squares, n=1) + np.log(self.strength) / 2

    def cdf(self, x: Real) -> Array:
        return special.stdtr(self.df, (x - self.centre) / self.scale)

    def sf(self, x: Real) -> Array:
        return special.stdtr(self.df, (self.centre - x) / self.scale)

    def log_far_tail(self, x: Real, upper: bool) -> Array:
        t = (x - self.centre) / self.scale
        return Beta(self.df / 2, 0.5).log_cdf(self.df / (self.df + t * t)) - np.log(2)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        return self.centre + self.scale * t_quantile(self.df, probability)

    def points(self, count: int) -> Array:
        reach = np.arcsinh(np.minimum(-t_quantile(self.df, 1e-7), 60) / 2)
        steps = as_column(np.linspace(-1, 1, count), np.empty(self.array_shape))
        return self.centre + 2 * self.scale * np.sinh(reach * steps)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return self.centre + self.scale * generator.standard_t(self.df, size)

    def to_scipy(self) -> Any:
        return scipy_twin("t", self.df, loc=self.centre, scale=self.scale)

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


@checked
def mean_likelihood(data: Measurements) -> MeanAndSigma:
    """What the data alone say about θ: the t curve of the classical interval."""
    require((data.n > 1) & (data.sd > 0), "It takes two different values to say anything of σ.")
    return MeanAndSigma(data.mean, data.n, data.sd, data.n - 1)
