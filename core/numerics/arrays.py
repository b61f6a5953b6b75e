"""Number types, and arithmetic that keeps its digits.

Any parameter may be an array, and then one object stands for many: `Beta(np.arange(1, 4), 1)`
is three beliefs. Lists of points or nodes run down the first axis, so they broadcast against it.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array: TypeAlias = NDArray[Any]
Real: TypeAlias = float | Array

LOG_ROOT_TAU = float(np.log(2 * np.pi) / 2)


def down(values: Array, like: Real) -> Array:
    """`values` running down a new first axis, ready to broadcast against `like`."""
    return np.reshape(values, (-1,) + (1,) * np.ndim(like))


def merge(*points: Array) -> Array:
    """Several lists of points as one sorted list."""
    shape = np.broadcast_shapes(*(each.shape[1:] for each in points))
    merged, start = np.empty((sum(map(len, points)), *shape)), 0
    for each in points:
        merged[start : start + len(each)].T[...] = each.T
        start += len(each)
    merged.sort(axis=0)
    return merged


def flagged_first(flags: Array) -> Array:
    """Row numbers that pick out each column's flagged rows in order, padded with other rows."""
    most = max(1, int(flags.sum(axis=0).max()))
    return np.argsort(~flags, axis=0, kind="stable")[:most]


@np.errstate(divide="ignore")
def log(x: Real) -> Array:
    """The natural log, with log 0 = -inf and no warning."""
    return np.log(np.asarray(x, dtype=float))


def log_sum(logs: Array) -> Array:
    """log(sum(exp(logs))) down the first axis, at a fifth of the cost of scipy's logsumexp."""
    top = np.max(logs, axis=0)
    top = np.where(np.isfinite(top), top, 0)
    return top + log(np.exp(logs - top).sum(axis=0))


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
    return bool(np.abs(power).max(initial=0) < 1000)


def stirling_error(x: Real) -> Array:
    """What Stirling's formula leaves out of log Γ(x). Large log Γs cancel; these do not."""
    big = np.maximum(x, 20.0)
    small = big**-2
    series = (1 / 12 - small * (1 / 360 - small * (1 / 1260 - small / 1680))) / big
    direct = special.gammaln(x) - (x - 0.5) * np.log(x) + x - LOG_ROOT_TAU
    return np.where(np.less(x, 20), direct, series)
