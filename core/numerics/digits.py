"""Arithmetic that keeps the digits which the textbook formula would cancel."""

import numpy as np
from scipy import special

from .arrays import Array, Real

LOG_ROOT_TWO_PI = float(np.log(2 * np.pi) / 2)


def cancelling_sum(x: Real, y: Real) -> Real:
    """x + y, or exactly 0 if all that is left of them is their rounding."""
    total = x + y
    return np.where(np.abs(total) < 1e-14 * np.abs(x), 0.0, total)[()]


@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def log_ratio(x: Real, centre: Real, gap: Real | None = None) -> Array:
    """log(x / centre), with all of its digits even where x is very near the centre.

    Give the `gap`, x - centre, if it is known better than x is.
    """
    logs = np.log(np.divide(x, centre))
    gap = np.subtract(x, centre) if gap is None else gap
    return np.where(logs > -0.5, np.log1p(gap / centre), logs)


@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def log_power(x: Real, centre: Real, power: Real, gap: Real | None = None) -> Array:
    """log((x / centre) ** power), exact near the centre even for a power of a billion."""
    logs = np.log(np.divide(x, centre)) if _is_modest(power) else log_ratio(x, centre, gap)
    scaled = power * logs
    return scaled if np.asarray(power).all() else np.where(np.equal(power, 0), 0.0, scaled)


def log_beta_kernel(x: Real, p: Real, q: Real, a: Real, b: Real) -> Array:
    """log((x / p)^a ((1 - x) / q)^b), where p + q = 1.

    A float near 1 has lost digits that a huge power would magnify, so the gap from p to x is
    measured from the nearer end.
    """
    gap = None if _is_modest(a + b) else np.where(p < q, x - p, q - (1 - x))
    return log_power(x, p, a, gap) + log_power(1 - x, q, b, None if gap is None else -gap)


def _is_modest(power: Real) -> bool:
    """Whether it is too small to magnify the rounding of a plain ratio."""
    largest = np.abs(power).max(initial=0) if isinstance(power, np.ndarray) else abs(power)
    return bool(largest < 1000)


def stirling_error(x: Real) -> Array:
    """What Stirling's formula leaves out of log Γ(x). Large log Γs cancel; these do not."""
    big = np.maximum(x, 20.0)
    small = big**-2
    series = (1 / 12 - small * (1 / 360 - small * (1 / 1260 - small / 1680))) / big
    direct = special.gammaln(x) - (x - 0.5) * np.log(x) + x - LOG_ROOT_TWO_PI
    return np.where(np.less(x, 20), direct, series)
