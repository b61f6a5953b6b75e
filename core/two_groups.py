"""Two groups: which unknown is larger, and by how much."""

from functools import cached_property, partial

import numpy as np
from scipy import special

from .checks import require, require_inside_unit
from .distributions.conjugate import Normal
from .distributions.distribution import Distribution, require_density
from .distributions.tails import (
    TwoTailed,
    both_sides,
    has_exact_tails,
    landmarks,
    log_tail,
    normal_score,
)
from .numerics.adaptive import NEAR_ENDS, log_integral
from .numerics.arrays import Array, Real, as_column, log, log_sum, merge
from .numerics.digits import cancelling_sum
from .numerics.roots import solve
from .records import checked, record


@checked
def log_exceeds(first: Distribution, second: Distribution, margin: Real = 0.0) -> Array:
    """log P(A - B > margin) for independent A and B: the average over A of P(B < A - margin).

    Unless B `has_exact_tails`, a result below about 1e-9 is only known to be that small.
    """
    return _log_average(first, second, margin, upper=False)


@checked
def log_falls_short(first: Distribution, second: Distribution, margin: Real = 0.0) -> Array:
    """log P(A - B < margin)."""
    return _log_average(first, second, margin, upper=True)


def difference(first: Distribution, second: Distribution) -> "Normal | Difference":
    """The belief about A - B, from one belief about each."""
    if isinstance(first, Normal) and isinstance(second, Normal):
        return Normal(cancelling_sum(first.mean, -second.mean), np.hypot(first.sd, second.sd))
    return Difference(first, second)


@checked
def log_sides(belief: Distribution, x: Real) -> tuple[Array, Array]:
    """log P(X < x) and log P(X > x), each with its own digits."""
    if isinstance(belief, TwoTailed):
        return belief.log_sides(x)
    below, above = log_tail(belief, x, upper=False), log_tail(belief, x, upper=True)
    return both_sides(np.minimum(below, above), below < above)


@record
class Difference(TwoTailed):
    """A - B for independent A and B, by numerical integration."""

    first: Distribution
    second: Distribution

    why_no_update = "data belong to one group. Update that group's belief, and subtract again."

    def __post_init__(self) -> None:
        require_density(self.first, self.second)

    @property
    def array_shape(self) -> tuple[int, ...]:
        return np.broadcast_shapes(self.first.array_shape, self.second.array_shape)

    @property
    def support(self) -> tuple[float, float]:
        (low, high), (least, most) = self.first.support, self.second.support
        return low - most, high - least

    @property
    def mean(self) -> Real:
        return cancelling_sum(self.first.mean, -self.second.mean)

    @property
    def variance(self) -> Real:
        return self.first.variance + self.second.variance

    def log_pdf(self, x: Real) -> Array:
        # A belief far narrower than the other would fall between the other's floats.
        if np.ptp(landmarks(self.second)) < 1e-6 * np.ptp(landmarks(self.first)):
            return _log_density(self.second, self.first, -x)[0]
        density, at_poles = _log_density(self.first, self.second, x)
        if not _end_masses(self.second):
            return density
        # The integral can follow only the poles of the belief that it runs over.
        swapped, at_other_poles = _log_density(self.second, self.first, -x)
        return np.where(at_other_poles > at_poles, swapped, density)[()]

    def log_sides(self, x: Real) -> tuple[Array, Array]:
        """log P(X < x) and log P(X > x). The outer one is integrated, and the other follows."""
        x = np.asarray(x, dtype=float)
        left = x < self._outline[0]
        sides = [partial(side, self.first, self.second) for side in (log_falls_short, log_exceeds)]
        return both_sides(np.piecewise(x, [left], sides), left)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        # With each group this far into its own tail, the difference is surely past its quantile.
        tails = np.array([probability / 2, (probability + 1) / 2])
        low, high = self.first.quantile(tails) - self.second.quantile(1 - tails)
        wanted = special.ndtri(probability)
        return solve(
            lambda x: normal_score(*self.log_sides(x)) - wanted, low, high, tolerance=1e-7, steps=60
        )

    def points(self, count: int) -> Array:
        centre, reach = self._outline
        steps = np.linspace(-1, 1, count // 4 * 2 + 1)  # an odd number, to include the centre
        return np.clip(centre + reach * np.sinh(2 * steps) / np.sinh(2), *self.support)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        return self.first._draw(generator, size) - self.second._draw(generator, size)

    @cached_property
    def _outline(self) -> tuple[float, float]:
        """Roughly its middle, and how far it reaches either way."""
        require(self.array_shape == (), "Take the difference of one pair of beliefs at a time.")
        a, b = (
            each.quantile(np.array([1e-4, 0.5, 1 - 1e-4])) for each in (self.first, self.second)
        )
        reach = np.hypot(np.diff(a), np.diff(b)[::-1]).max()
        return float(a[1] - b[1]), max(float(reach), 1e-30)


def _log_density(first: Distribution, second: Distribution, x: Real) -> tuple[Array, Array]:
    """The log density of A - B, and the part of it that lies deep inside A's poles."""
    low, high = (x + end for end in second.support)
    body = log_integral(
        lambda a: first.log_pdf(a) + second.log_pdf(a - x),
        np.maximum(low, first.support[0]),
        np.minimum(high, first.support[1]),
        first.support,
        _landmarks(first, second, x),
    )
    at_poles = np.full_like(body, -np.inf)
    for end, mass in _end_masses(first).items():
        at_poles = np.logaddexp(at_poles, mass + second.log_pdf(end - x))
    return np.logaddexp(body, at_poles), at_poles


def _end_masses(belief: Distribution) -> dict[int, Array]:
    """For each pole, the log of the mass that is closer to it than an integral goes."""
    return {
        end: np.maximum(log(belief.sf(near) if end else belief.cdf(near)), -700)
        for end, near in enumerate(NEAR_ENDS)
        if belief.support[end] == end and belief.log_pdf(end) == np.inf
    }


def _log_average(first: Distribution, second: Distribution, margin: Real, upper: bool) -> Array:
    floor = -np.inf if has_exact_tails(second) else -40  # below this, other tails are only noise

    def log_chance(a: Real) -> Array:
        return np.maximum(log_tail(second, a - margin, upper), floor)

    marks = _landmarks(first, second, margin)
    low, high = first.support
    parts = [
        log_integral(lambda a: first.log_pdf(a) + log_chance(a), low, high, (low, high), marks)
    ]
    # A pole may hold much of its mass closer to the end than a float can follow.
    for end, near in enumerate(NEAR_ENDS):
        if first.support[end] == end and has_exact_tails(first):
            mass = log(first.sf(near) if end else first.cdf(near))
            if np.any(mass > parts[0] - 30):
                parts.append(mass + np.logaddexp(log_chance(near), log_chance(end)) - np.log(2))
    return np.minimum(log_sum(np.array(parts)), 0)


def _landmarks(first: Distribution, second: Distribution, shift: Real) -> Array:
    own, other = landmarks(first), landmarks(second)
    other = (as_column(other, shift) if other.ndim == 1 else other) + shift
    return merge(own, other)
