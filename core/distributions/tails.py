"""The logs of probabilities that may be far too small for a float."""

from abc import abstractmethod
from dataclasses import astuple
from typing import Any

import numpy as np
from scipy import special

from ..numerics.adaptive import log_integral
from ..numerics.arrays import Array, Real, log, log_sum, merge
from ..records import checked, checked_methods
from .conjugate import Beta, Normal
from .distribution import Distribution, FarTailed
from .location import LocationPosterior
from .mixture import BetaMixture
from .polyline import Polyline

_UNDERFLOW = 1e-280


@checked_methods
class TwoTailed(Distribution):
    """A distribution that works out the logs of both its tails, so that each keeps its digits."""

    @abstractmethod
    def log_sides(self, x: Real) -> tuple[Array, Array]:
        """log P(X ≤ x) and log P(X > x)."""

    def cdf(self, x: Real) -> Array:
        return np.exp(self.log_sides(x)[0])

    def sf(self, x: Real) -> Array:
        return np.exp(self.log_sides(x)[1])


def has_exact_tails(belief: Distribution) -> bool:
    """Whether `log_tail` keeps its digits all the way out. For the rest, use `log_between`."""
    return isinstance(belief, FarTailed | Normal | BetaMixture)


@checked
def log_tail(belief: Distribution, x: Real, upper: bool) -> Array:
    """log P(X > x) if `upper`, and otherwise log P(X ≤ x)."""
    match belief:
        case Normal(centre, scale):
            return special.log_ndtr((centre - x if upper else x - centre) / scale)
        case Beta() if upper:
            return belief.log_sf(x)
        case BetaMixture(components, weights):
            pairs = zip(weights, components, strict=True)
            return log_sum(np.array([weight + log_tail(beta, x, upper) for weight, beta in pairs]))
    plain = np.clip(belief.sf(x) if upper else belief.cdf(x), 0, 1)
    far = (plain < _UNDERFLOW) & (belief.support[0] < x) & (x < belief.support[1])
    if not (isinstance(belief, FarTailed) and far.any()):
        return log(plain)
    logs = np.array(log(plain))
    logs[far] = _log_far_tail(belief, x, upper, far)
    return logs[()]


def log_between(belief: Distribution, low: float, high: float) -> Array:
    """log P(low < X < high). Either end may be infinite."""
    low, high = max(low, belief.support[0]), min(high, belief.support[1])
    if low >= high:
        return np.full(belief.array_shape, -np.inf)[()]
    if isinstance(belief, Polyline):
        return belief.log_between(low, high) + np.zeros(belief.array_shape)
    if low == belief.support[0] or high == belief.support[1]:
        upper = high == belief.support[1]
        mass = whole = log_tail(belief, low if upper else high, upper)
    else:  # subtract the smaller pair of tails
        below, above = log_tail(belief, high, upper=False), log_tail(belief, low, upper=True)
        too_low, too_high = log_tail(belief, low, upper=False), log_tail(belief, high, upper=True)
        less = np.where(below < above, too_low, too_high)
        whole = np.minimum(below, above)
        mass = whole + log_complement(less - np.maximum(whole, -1e300))
    # Subtracting has lost too many digits where it leaves under a millionth: integrate there.
    rough = mass < (whole if has_exact_tails(belief) else 0) - 14
    if not rough.any():
        return mass
    integral = log_integral(belief.log_pdf, low, high, belief.support, landmarks(belief))
    return np.where(rough, integral, mass)[()]


def log_complement(log_p: Real) -> Array:
    """log(1 - p) from log p. It is 0 only if p is, so that near certainty never reads as 1."""
    log_p = np.minimum(log_p, 0)
    small = np.log1p(-np.exp(np.clip(log_p, -700, -1)))
    return np.where(log_p > -1, log(-np.expm1(log_p)), np.where(log_p > -np.inf, small, 0))[()]


def both_sides(outer: Array, is_left: Array) -> tuple[Array, Array]:
    """The logs of the probabilities to the left and to the right, from that of the outer side."""
    inner = log_complement(outer)
    return np.where(is_left, outer, inner)[()], np.where(is_left, inner, outer)[()]


def normal_score(log_below: Array, log_above: Array) -> Array:
    """The z at which a standard normal has these tails: a quick scale for finding quantiles."""
    outer = special.ndtri_exp(np.maximum(np.minimum(log_below, log_above), -1e300))
    return np.where(log_below < log_above, outer, -outer)


def landmarks(belief: Distribution) -> Array:
    """A few increasing points between which the density holds no surprises."""
    if isinstance(belief, LocationPosterior):
        humps = np.array([belief.prior.centre, belief.data.mean])
        far = np.array([belief.mean - 13 * belief.sd, belief.mean + 13 * belief.sd])
        return merge(belief.points(10), humps, far)
    return belief.points(9 if isinstance(belief, BetaMixture) else 5)


@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def _log_far_tail(belief: Any, x: Real, upper: bool, where: Array) -> Array:
    """`log_far_tail` only `where` it is needed, for it is slow, and wrong near the centre."""
    x, *parameters = (np.broadcast_to(each, where.shape)[where] for each in (x, *astuple(belief)))
    return type(belief)(*parameters).log_far_tail(x, upper)
