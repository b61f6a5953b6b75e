"""Polynomials of every degree fitted to the same points, and weighed by their evidence."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .checks import require, require_finite, require_positive
from .numerics.arrays import Array, Real, as_column, log_sum
from .numerics.digits import LOG_ROOT_TWO_PI
from .records import checked, record

# Invented points near the line 1 + 2x, at equal steps from x = -1 to 1.
EXAMPLE = (-1.5, -0.1, -0.6, 0.3, 0.4, 0.8, 1.5, 1.4, 2.7, 2.1, 2.9)


def simulate(generator: np.random.Generator, count: int, noise: float) -> Array:
    """The line 1 + 2x at equal steps from -1 to 1, plus normal noise."""
    return generator.normal(1 + 2 * np.linspace(-1, 1, count), noise)


@checked
def bent(y: ArrayLike, bend: Real) -> tuple[Array, Array]:
    """x at equal steps from -1 to 1, and y + bend × (x³ - x): a column for each bend."""
    x = np.linspace(-1, 1, np.size(y))
    return x, as_column(np.asarray(y), bend) + bend * as_column(x**3 - x, bend)


@record
class Polynomials:
    """y = c₀ + c₁x + c₂x² + … + noise, where each coefficient's prior is Normal(0, spread²).

    `noise` and `spread` are standard deviations, and x is used as given. Results run down the
    degrees from 0 to `highest`. `y` may have a column for each frame, or `spread` a value.
    """

    x: Array
    y: Array
    noise: float
    spread: Real
    highest: int = 5

    def __post_init__(self) -> None:
        require(len(self.x) == len(self.y) > 0, "Give one or more points, each with an x and a y.")
        require_finite("Every x", self.x)
        require_finite("Every y", self.y)
        require_positive("The noise's standard deviation", self.noise)
        require_positive("The coefficients' standard deviation", self.spread)

    @cached_property
    def log_evidence(self) -> Array:
        """log p(y | degree): the misfit, and a charge for each coefficient that the data fix."""
        squares = self._triangle[..., -1].T ** 2
        misfit = squares[::-1].cumsum(axis=0)[::-1][1:]
        narrowing = np.log(abs(self._triangle.diagonal(axis1=-2, axis2=-1).T[:-1])).cumsum(axis=0)
        return -misfit / 2 - narrowing - len(self.x) * (np.log(self.noise) + LOG_ROOT_TWO_PI)

    @cached_property
    def log_posterior(self) -> Array:
        """log P(degree | y), if all degrees began level."""
        return self.log_evidence - log_sum(self.log_evidence)

    def log_factor(self, degree: int, rival: int) -> Real:
        """The log Bayes factor for one degree against another."""
        return self.log_evidence[degree] - self.log_evidence[rival]

    def curves(self, at: Array) -> tuple[Array, Array]:
        """The posterior mean and sd of each degree's curve, with shape (degrees, points)."""
        loads = self._powers(at) @ np.linalg.inv(self._triangle[..., :-1, :-1])
        means = (loads * self._triangle[..., None, :-1, -1]).T.cumsum(axis=0)
        return means, np.sqrt((loads.T**2).cumsum(axis=0))

    def averaged(self, at: Array) -> tuple[Array, Array]:
        """The curve's mean and sd with the degree unknown: disagreement adds to the doubt."""
        means, sds = self.curves(at)
        weights = np.exp(self.log_posterior)[:, None]
        mean = (weights * means).sum(axis=0)
        return mean, np.sqrt((weights * (sds**2 + (means - mean) ** 2)).sum(axis=0))

    def _powers(self, x: Array) -> Array:
        return np.multiply.outer(self.spread, np.vander(x, self.highest + 1, increasing=True))

    @cached_property
    def _triangle(self) -> Array:
        """R from the QR of [[powers, y] / noise, [I, 0]]. Its corners serve the lower degrees."""
        count, terms = len(self.x), self.highest + 1
        frames = np.broadcast_shapes(self.y.shape[1:], np.shape(self.spread))
        stacked = np.zeros((*frames, count + terms, terms + 1))
        stacked[..., :count, :-1] = self._powers(self.x) / self.noise
        stacked[..., :count, -1] = self.y.T / self.noise
        stacked[..., count:, :-1] = np.eye(terms)
        return np.asarray(np.linalg.qr(stacked, mode="r"))
