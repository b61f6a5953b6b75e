"""Symmetric distributions that are more pointed, or heavier in the tails, than the normal."""

from abc import abstractmethod
from dataclasses import field
from typing import Any, Self

import numpy as np
from scipy import special

from ..checks import InputError, require, require_finite, require_inside_unit, require_positive
from ..data import Sample
from ..numerics.arrays import Array, Real, as_column, log
from ..numerics.digits import LOG_ROOT_TWO_PI
from ..numerics.roots import solve
from ..records import checked, record
from .distribution import scipy_twin
from .location import LaplacePosterior, LocationPosterior, LocationPrior, ScaleMixture
from .student import t_quantile, t_variance


@record
class Symmetric(LocationPrior):
    """centre + scale × Z, for a standard Z that is symmetric about 0.

    Each family states the density of Z. The scale is not the standard deviation.
    """

    centre: float = 0.0
    scale: float = 1.0

    is_symmetric_hump = True

    def __new__(cls, *given: Any, **named: Any) -> Self:
        """Books differ on which parameter comes first, so a short list of numbers is refused."""
        names = cls.__match_args__
        if given and len(given) + len(named) < len(names):
            example = ", ".join(f"{name}={getattr(cls, name):g}" for name in names)
            raise InputError(f"Say which number is which, as in {cls.__name__}({example}).")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        require_finite("The centre", self.centre)
        require_positive("The scale", self.scale)

    @abstractmethod
    def _log_density(self, z: Array) -> Array:
        """The log density of Z at z ≥ 0."""

    @abstractmethod
    def _tail(self, z: Array) -> Array:
        """P(Z > z) for z ≥ 0."""

    @abstractmethod
    def _standard_draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        """Random values of Z."""

    def _body(self, z: Array) -> Array:
        """P(0 < Z < z)."""
        return 0.5 - self._tail(z)

    def _tail_point(self, tail: Array) -> Array:
        """The z with P(Z > z) = tail. The log odds of body to tail are nearly straight in log z."""
        body = np.maximum(0.5 - tail, 1e-17)

        def miss(log_z: Array) -> Array:
            return log(self._body(np.exp(log_z)) / body) - log(self._tail(np.exp(log_z)) / tail)

        return np.exp(solve(miss, np.log(body) - 10, 3 - np.log(tail)))

    @property
    def array_shape(self) -> tuple[int, ...]:
        return np.broadcast(*(getattr(self, name) for name in self.__match_args__)).shape

    @property
    def mean(self) -> Real:
        raise ArithmeticError(f"{type(self).__name__} has no mean: its tails are too heavy.")

    @property
    def variance(self) -> Real:
        return np.inf

    @property
    def modes(self) -> tuple[float, ...]:
        return (self.centre,)

    def log_pdf(self, x: Real) -> Array:
        z = np.abs(np.asarray(x) - self.centre) / self.scale
        return self._log_density(z) - np.log(self.scale)

    def cdf(self, x: Real) -> Array:
        return self._beyond(self.centre - x)

    def sf(self, x: Real) -> Array:
        return self._beyond(x - self.centre)

    def _beyond(self, offset: Real) -> Array:
        tail = self._tail(np.abs(np.asarray(offset)) / self.scale)
        return np.where(offset > 0, tail, 1 - tail)[()]

    def log_beyond(self, distance: Real) -> Array:
        """log P(|X - centre| > distance)."""
        return log(2 * self._tail(np.divide(distance, self.scale)))

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        z = self._tail_point(np.minimum(probability, 1 - probability))
        return self.centre + self.scale * np.sign(probability - 0.5) * z

    def interval(self, level: float = 0.95) -> tuple[Real, Real]:
        require_inside_unit("The level", level)
        reach = self.quantile((1 + level) / 2) - self.centre
        return self.centre - reach, self.centre + reach

    def points(self, count: int) -> Array:
        # Crowded at the centre for a pole, and ever sparser out in the tails.
        steps = np.arange(-(count // 2), count // 2 + 1) / (count // 2)
        steps = as_column(steps, np.empty(self.array_shape))
        return self.centre + self.scale * np.sinh(4.5 * steps * abs(steps))

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return self.centre + self.scale * self._standard_draw(generator, size)


@record
class Laplace(Symmetric):
    """Density exp(-|z|) / (2 scale), where z = (x - centre) / scale. Its sd is √2 × scale."""

    @property
    def mean(self) -> Real:
        return self.centre

    @property
    def variance(self) -> Real:
        return 2 * self.scale**2

    def update(self, data: Sample) -> LocationPosterior:
        return LaplacePosterior(self, data)

    def log_beyond(self, distance: Real) -> Array:
        return np.divide(-distance, self.scale)

    def _log_density(self, z: Array) -> Array:
        return -z - np.log(2)

    def _tail(self, z: Array) -> Array:
        return np.exp(-z) / 2

    def _tail_point(self, tail: Array) -> Array:
        return -np.log(2 * tail)

    def _standard_draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.laplace(size=size)

    def to_scipy(self) -> Any:
        return scipy_twin("laplace", loc=self.centre, scale=self.scale)


@record
class StudentT(Symmetric, ScaleMixture):
    """Density proportional to (1 + z²/df)^(-(df + 1)/2), where z = (x - centre) / scale.

    Unlike in scipy, the degrees of freedom come last: write `StudentT(df=3)`.
    """

    df: float = 3.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_positive("The degrees of freedom", self.df)

    @property
    def mean(self) -> Real:
        return self.centre if np.all(self.df > 1) else super().mean

    @property
    def variance(self) -> Real:
        return self.scale**2 * t_variance(self.df)

    def update(self, data: Sample) -> LocationPosterior:
        require(0.1 <= self.df <= 100, "A Student-t prior needs 0.1 to 100 degrees of freedom.")
        return super().update(data)

    def log_mixing(self, u: Array) -> Array:
        half = self.df / 2
        return half * (np.log(half) - u - np.exp(-u)) - special.gammaln(half)

    def mixing_grid(self, narrowest: float, widest: float) -> Array:
        lowest = -np.log1p((90 + 14 * np.sqrt(self.df)) / self.df)
        step = min(0.3, 0.86 / np.sqrt(self.df + 1))
        return np.arange(lowest, max(widest, 0) + 2 + 54 / (1 + self.df) + step, step)

    def _log_density(self, z: Array) -> Array:
        constant = np.log(self.df) / 2 + special.betaln(self.df / 2, 0.5)
        return -(self.df + 1) / 2 * np.log1p(z**2 / self.df) - constant

    def _tail(self, z: Array) -> Array:
        return special.stdtr(self.df, -z)

    def _tail_point(self, tail: Array) -> Array:
        return -t_quantile(self.df, tail)

    def _standard_draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.standard_t(self.df, size)

    def to_scipy(self) -> Any:
        return scipy_twin("t", self.df, loc=self.centre, scale=self.scale)


@record
class Cauchy(StudentT):
    """Density 1 / (π scale (1 + z²)), where z = (x - centre) / scale: Student's t with df = 1."""

    df: float = field(default=1.0, init=False, repr=False)

    def to_scipy(self) -> Any:
        return scipy_twin("cauchy", loc=self.centre, scale=self.scale)


@record
class Horseshoe(Symmetric, ScaleMixture):
    """centre + scale × Z, where Z is a standard normal draw times a standard Cauchy one.

    Z has density eˢ E₁(s) / √(2π³), where s = z²/2. It is unbounded at 0.
    """

    def log_mixing(self, u: Array) -> Array:
        return u / 2 - np.logaddexp(0, u) - np.log(np.pi)

    def _log_density(self, z: Array) -> Array:
        # Far out, eˢ overflows: use the series of eˢ E₁(s).
        near, far = np.minimum(z, 30) ** 2 / 2, np.maximum(z, 30)
        exact = log(np.exp(near) * special.exp1(near))
        series = np.log(2 * np.polyval([-120, 24, -6, 2, -1, 1], 2 / far / far)) - 2 * np.log(far)
        return np.where(z < 30, exact, series) - LOG_ROOT_TWO_PI - np.log(np.pi)

    def _tail(self, z: Array) -> Array:
        u = self.mixing_grid(0, 2 * np.log(np.max(z, initial=1, where=np.isfinite(z))))
        tails = special.ndtr(-z * as_column(np.exp(-u / 2), z))
        return np.tensordot((u[1] - u[0]) * np.exp(self.log_mixing(u)), tails, 1)

    def _standard_draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.standard_cauchy(size) * generator.standard_normal(size)


@record
class HorseshoeLike(Symmetric, ScaleMixture):
    """centre + scale × Z, where Z is a standard Cauchy draw times a uniform one.

    Z has density log(1 + 1/z²) / (2π), which is unbounded like -log|z| / π at 0, and falls like
    1 / (2π z²). The formulas are written in t = min(z, 1/z), so that nothing overflows or cancels.
    """

    def log_mixing(self, u: Array) -> Array:
        return u / 2 + log(-np.expm1(-np.exp(-u) / 2)) - LOG_ROOT_TWO_PI

    def _log_density(self, z: Array) -> Array:
        t, ratio = self._folded(z)
        logs = np.where(z < 1, log(t * t * ratio - 2 * log(t)), 2 * log(t) + np.log(ratio))
        return logs - np.log(2 * np.pi)

    def _tail(self, z: Array) -> Array:
        t, ratio = self._folded(z)
        return np.where(z < 1, 0.5 - self._near_body(z), (np.arctan(t) - t * ratio / 2) / np.pi)

    def _body(self, z: Array) -> Array:
        return np.where(z < 1, self._near_body(z), super()._body(z))

    def _near_body(self, z: Array) -> Array:
        t, ratio = self._folded(z)
        return (np.arctan(t) + t**3 * ratio / 2 - special.xlogy(t, t)) / np.pi

    @staticmethod
    def _folded(z: Array) -> tuple[Array, Array]:
        """t, and log(1 + t²) / t²."""
        t = np.minimum(z, 1 / np.maximum(z, 1))
        square = np.maximum(t * t, 1e-30)
        return t, np.log1p(square) / square

    def _standard_draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return generator.standard_cauchy(size) * generator.uniform(size=size)


@checked
def pole_asymptote(x: Real) -> Array:
    """What log(1 + 1/x²) / (2π) approaches near 0."""
    return -log(np.abs(x)) / np.pi


@checked
def tail_asymptote(x: Real) -> Array:
    """What log(1 + 1/x²) / (2π) approaches far from 0."""
    return 1 / (2 * np.pi * np.power(x, 2.0))


@checked
def horseshoe_bounds(x: Real) -> tuple[Array, Array]:
    """Two rescaled copies of log(1 + 1/x²), one below the horseshoe density and one above."""
    lower = np.sqrt(2 / np.pi) * HorseshoeLike(scale=2).pdf(x)
    upper = 2 / np.sqrt(np.pi) * HorseshoeLike(scale=np.sqrt(2)).pdf(x)
    return lower, upper
