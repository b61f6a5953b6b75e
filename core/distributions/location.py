"""The posterior for a normal mean θ when the prior is not normal.

Everything is worked in standard errors from the prior's centre: the data sit at z, and the
prior's scale is r.
"""

from abc import abstractmethod
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import special

from ..data import Sample
from ..numerics.arrays import Array, Real, as_column, log_sum, merge
from ..numerics.digits import LOG_ROOT_TWO_PI
from ..records import checked_methods, record
from .conjugate import REACH, Normal
from .distribution import Distribution, draw_rows


@checked_methods
class LocationPrior(Distribution):
    """A prior for a normal mean, of any shape."""

    centre: float
    scale: float

    learns_from = Sample

    @abstractmethod
    def update(self, data: Sample) -> "LocationPosterior":
        """The posterior for a normal mean."""

    def log_evidence(self, data: Sample) -> Real:
        """The log density of the sample mean, before it was seen."""
        return self.update(data).log_area

    def pull_on(self, data: Sample) -> Real:
        """The sample mean minus the posterior mean, with digits that subtracting would lose."""
        return self.update(data).pull


@checked_methods
class ScaleMixture(LocationPrior):
    """Normal(centre, variance scale² eᵘ) for a random u: a normal unsure of its own width."""

    @abstractmethod
    def log_mixing(self, u: Array) -> Array:
        """The log density of u."""

    def mixing_grid(self, narrowest: float, widest: float) -> Array:
        """Evenly spaced u, enough to integrate anything that happens between these two u."""
        return np.arange(min(narrowest, 0) - 54, max(widest, 0) + 56, 0.3)

    def update(self, data: Sample) -> "LocationPosterior":
        return MixturePosterior(self, data)


@record
class LocationPosterior(Distribution):
    """prior × normal likelihood, scaled to area 1."""

    prior: LocationPrior
    data: Sample

    learns_from = Sample

    def update(self, data: Sample) -> "LocationPosterior":
        """The posterior from the first prior and both samples, pooled into one."""
        pooled, n = self._likelihood.update(data), self.data.n + data.n
        return self.prior.update(Sample(pooled.mean, pooled.sd * np.sqrt(n), n))

    def log_evidence(self, data: Sample) -> Real:
        """The log density of a new sample mean: that of both samples, over that of the first."""
        pooled = self._likelihood.update(data)
        both = self.prior.log_evidence(Sample(pooled.mean, pooled.sd, n=1))
        return both + self._likelihood.log_evidence(data) - self.log_area

    @property
    @abstractmethod
    def pull(self) -> Real:
        """The sample mean minus the posterior mean."""

    @property
    @abstractmethod
    def log_area(self) -> Real:
        """Of prior × likelihood before it is scaled: the log evidence of the data so far."""

    @cached_property
    def _likelihood(self) -> Normal:
        return Normal(self.data.mean + np.zeros(self.z.shape), self.se)

    @cached_property
    def se(self) -> Real:
        return self.data.standard_error

    @cached_property
    def z(self) -> Array:
        return (self.data.mean - self.prior.centre) / self.se + np.zeros(self.prior.array_shape)

    def _mean_at(self, offset: Real) -> Real:
        """centre + offset, or else sample mean - pull: the shorter step keeps more digits."""
        from_data = self.data.mean - self.pull
        is_nearer = np.abs(self.pull) < np.abs(offset)
        return np.where(is_nearer, from_data, self.prior.centre + offset)[()]

    def log_pdf(self, x: Real) -> Array:
        return self.prior.log_pdf(x) + self._likelihood.log_pdf(x) - self.log_area

    def points(self, count: int) -> Array:
        # There may be two humps: one on the prior's centre, and one near the data.
        low, high = self.mean - 2 * REACH * self.sd, self.mean + 2 * REACH * self.sd
        reach = REACH * np.minimum(self.sd, 1.5 * self.se)
        main = np.linspace(self.mean - reach, self.mean + reach, count // 2)
        near_data = np.clip(self._likelihood.points(count // 4), low, high)
        return merge(main, near_data, self.prior.points(max(count // 4, 2)))


class _Widths(NamedTuple):
    """The normal priors that make up a scale mixture, after the data. They run down axis 0."""

    weights: Array
    shrunk: Array  # κ, the share of the way from the data to the prior's centre
    kept: Array  # 1 - κ, with its own digits
    log_area: Array


@record
class MixturePosterior(LocationPosterior):
    """Under a scale mixture of normals, the posterior is a mixture of normal posteriors.

    Each prior width shrinks the data by its own factor κ = 1 / (1 + r²eᵘ), and the data say
    how far to believe each width.
    """

    prior: ScaleMixture

    @cached_property
    def _widths(self) -> _Widths:
        log_r = np.log(self.prior.scale / self.se)
        widest = 2 * (np.log(np.maximum(abs(self.z), 1)) - log_r)
        grid = self.prior.mixing_grid(np.min(-2 * log_r), np.max(widest))
        u = as_column(grid, self.z)
        width = np.exp(u + 2 * log_r)
        shrunk = 1 / (1 + width)
        logs = self.prior.log_mixing(u) + np.log(shrunk) / 2 - self.z**2 / 2 * shrunk
        total = log_sum(logs)
        log_area = total + np.log((grid[1] - grid[0]) / self.se) - LOG_ROOT_TWO_PI
        return _Widths(np.exp(logs - total), shrunk, width * shrunk, log_area)

    @cached_property
    def _shares(self) -> tuple[Array, Array]:
        """E[κ] and E[1 - κ], each with its own digits."""
        weights, shrunk, kept, _ = self._widths
        return (weights * shrunk).sum(axis=0), (weights * kept).sum(axis=0)

    @property
    def log_area(self) -> Real:
        return self._widths.log_area

    @property
    def pull(self) -> Real:
        return self.se * self.z * self._shares[0]

    @cached_property
    def mean(self) -> Real:
        return self._mean_at(self.se * self.z * self._shares[1])

    @cached_property
    def variance(self) -> Real:
        weights, shrunk, kept, _ = self._widths
        mean_shrunk, mean_kept = self._shares
        spread = np.where(mean_shrunk < 0.5, shrunk - mean_shrunk, kept - mean_kept)
        return self.se**2 * (mean_kept + self.z**2 * (weights * spread**2).sum(axis=0))

    def cdf(self, x: Real) -> Array:
        return self._side(x, sign=1)

    def sf(self, x: Real) -> Array:
        return self._side(x, sign=-1)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        rows = draw_rows(generator, self._widths.weights, size)
        kept = np.take_along_axis(self._widths.kept, rows, axis=0)
        return self.prior.centre + self.se * generator.normal(self.z * kept, np.sqrt(kept))

    def _side(self, x: Real, sign: int) -> Array:
        """The probability below x if `sign` is 1, and above x if it is -1."""
        weights, shrunk, kept, _ = self._widths
        # The widths that are too wide to shrink the data all give one normal, so they go as one.
        wide = (shrunk * (1 + abs(self.z))).reshape(len(shrunk), -1).max(axis=1) < 1e-13
        used = ~wide & (weights.reshape(len(weights), -1).max(axis=1) > 1e-17)
        from_centre = (x - self.prior.centre) / self.se
        from_data = (x - self.data.mean) / self.se + np.zeros(self.z.shape)
        unshrunk = weights[wide].sum(axis=0) * special.ndtr(sign * from_data)
        extra = tuple(range(1, 1 + np.ndim(from_data) - self.z.ndim))
        weights, shrunk, kept = (
            np.expand_dims(each[used], extra) for each in (weights, shrunk, kept)
        )
        gaps = np.where(shrunk < 0.5, from_data + self.z * shrunk, from_centre - self.z * kept)
        return unshrunk + (weights * special.ndtr(sign * gaps / np.sqrt(kept))).sum(axis=0)


@record
class LaplacePosterior(LocationPosterior):
    """Under a Laplace prior, the posterior is two normals cut off at the prior's centre."""

    @cached_property
    def _slope(self) -> Real:
        """Of the log prior, per standard error: the most that it can pull the data."""
        return self.se / self.prior.scale

    @cached_property
    def _cuts(self) -> Array:
        """How far each normal is cut beyond its own centre: the right one, then the left."""
        return np.array([self._slope - self.z, self._slope + self.z])

    @cached_property
    def _log_masses(self) -> Array:
        cuts, slope = self._cuts, self._slope
        deep = np.log(special.erfcx(np.maximum(cuts, 0) / np.sqrt(2)) / 2) - self.z**2 / 2
        return np.where(cuts > 0, deep, slope * (cuts - slope / 2) + special.log_ndtr(-cuts))

    @cached_property
    def _log_odds(self) -> Array:
        """Of the right side against the left."""
        right, left = _log_mills(self._cuts)
        return right - left

    @cached_property
    def _sides(self) -> tuple[Array, Array, Array]:
        """Each side's weight, mean distance from the centre, and variance."""
        return special.expit([self._log_odds, -self._log_odds]), *_cut_normal(self._cuts)

    @property
    def log_area(self) -> Real:
        return log_sum(self._log_masses) - np.log(2 * self.prior.scale)

    @property
    def pull(self) -> Real:
        return self.se * self._slope * np.tanh(self._log_odds / 2)

    @property
    def mean(self) -> Real:
        weights, means, _ = self._sides
        return self._mean_at(self.se * (weights[0] * means[0] - weights[1] * means[1]))

    @property
    def variance(self) -> Real:
        weights, means, variances = self._sides
        between = weights.prod(axis=0) * means.sum(axis=0) ** 2
        return self.se**2 * ((weights * variances).sum(axis=0) + between)

    def log_pdf(self, x: Real) -> Array:
        """From the cut normal on x's side: prior × likelihood / area may be 0 / 0 in floats."""
        is_left = x < self.prior.centre
        cut, t, z = self._on_its_side(x)
        deep = -t * (np.abs(cut) + t / 2) - _log_mills(np.abs(cut))
        logs = np.where(cut > 0, deep, -(z**2) / 2 - LOG_ROOT_TWO_PI - special.log_ndtr(-cut))
        weight = special.log_expit(np.where(is_left, -self._log_odds, self._log_odds))
        return weight + logs - np.log(self.se)

    def cdf(self, x: Real) -> Array:
        beyond = self._beyond(x)
        return np.where(x < self.prior.centre, beyond, 1 - beyond)[()]

    def sf(self, x: Real) -> Array:
        beyond = self._beyond(x)
        return np.where(x < self.prior.centre, 1 - beyond, beyond)[()]

    def _beyond(self, x: Real) -> Array:
        """The probability on x's side that is farther from the centre than x is."""
        cut, t, z = self._on_its_side(x)
        deep = _log_mills(np.abs(cut) + t) - _log_mills(np.abs(cut)) - t * (np.abs(cut) + t / 2)
        logs = np.where(cut > 0, deep, special.log_ndtr(-z) - special.log_ndtr(-cut))
        right, left = self._sides[0]
        return np.where(x < self.prior.centre, left, right) * np.exp(logs)

    def _on_its_side(self, x: Real) -> tuple[Array, Array, Array]:
        """The cut on x's side, and how far out x is from the cut and from that normal's centre."""
        outwards = np.where(x < self.prior.centre, -1, 1)
        t = np.abs(np.asarray(x) - self.prior.centre) / self.se
        from_data = (x - self.data.mean) / self.se
        return self._slope - outwards * self.z, t, self._slope + outwards * from_data


def _log_mills(t: Array) -> Array:
    """log(P(Z > t) / density at t) for a standard normal Z."""
    far = np.log(special.erfcx(np.maximum(t, 0) / np.sqrt(2)) / 2)
    return np.where(t > 0, far, t**2 / 2 + special.log_ndtr(-t)) + LOG_ROOT_TWO_PI


def _cut_normal(t: Array) -> tuple[Array, Array]:
    """The mean and variance of Z - t, given Z > t."""
    hazard = np.exp(-_log_mills(np.minimum(t, 4)))
    # Past 4 the plain formulas cancel, and a continued fraction takes over.
    far, fraction = np.maximum(t, 4), np.zeros_like(t)
    for term in range(50, 1, -1):
        fraction = term / (far + fraction)
    mean = np.where(t > 4, 1 / (far + fraction), hazard - t)
    return mean, np.where(t > 4, mean * (fraction - mean), 1 - hazard * mean)
