"""Finding many roots at once.

scipy.optimize.elementwise does this too, but its bookkeeping for one call costs more than a
screen may spend on a whole picture.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import special

from .arrays import Array, Real, flagged_first

Function = Callable[[Array], Any]

Support = tuple[float, float]

TINY = 1e-305  # how close to an end of its support a search goes
FAR = -float(np.log(TINY))  # the same place on an endless scale
_SCALES = {(0.0, 1.0): (special.logit, special.expit), (0.0, np.inf): (np.log, np.exp)}


@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def solve(
    f: Function,
    low: Real,
    high: Real,
    *,
    tolerance: float = 1e-13,
    steps: int = 80,
    resolution: Real = 0.0,
) -> Array:
    """Where `f` is zero between `low` and `high`, or the better end if it does not change sign.

    This is Chandrupatla's method: interpolate where that looks safe, and otherwise bisect.
    It stops when |f| is within `tolerance`, the bracket is as narrow as floats allow, or the
    `steps` run out. For a noisy `f`, it can stop at a bracket of width `resolution` instead.
    """
    # a is the newest point, b is the other end of the bracket, and c is the point last dropped.
    a, b = np.asarray(low, dtype=float), np.asarray(high, dtype=float)
    a, b, fa, fb = np.broadcast_arrays(a, b, f(a), f(b))
    hopeless = ~(fa * fb < 0)
    step = np.where(np.isfinite(fa - fb), np.clip(fa / (fa - fb), 0.01, 0.99), 0.5)
    for _ in range(steps):
        least = np.maximum(4e-16 * np.maximum(abs(a), abs(b)), resolution) / abs(b - a)
        done = hopeless | ~(least < 0.5) | (np.minimum(abs(fa), abs(fb)) <= tolerance)
        if done.all():
            break
        x = np.where(done, a, a + (b - a) * np.minimum(np.maximum(step, least), 1 - least))
        fx = f(x)
        same = np.sign(fx) == np.sign(fa)
        c, fc = np.where(same, a, b), np.where(same, fa, fb)
        a, fa, b, fb = x, fx, np.where(same, b, a), np.where(same, fb, fa)
        along, rise = (a - b) / (c - b), (fa - fb) / (fc - fb)
        # Inverse quadratic interpolation is safe if the three points bend no more than this.
        smooth = (rise**2 < along) & ((1 - rise) ** 2 < 1 - along)
        curved = fa / (fc - fb) * (fc / (fa - fb) + (c - a) / (b - a) * fb / (fc - fa))
        step = np.where(smooth, curved, 0.5)
    between = (abs(b - a) <= 2 * resolution) & (fa * fb < 0) & np.isfinite(fa - fb)
    return np.where(between, a + (b - a) * fa / (fa - fb), np.where(abs(fb) < abs(fa), b, a))[()]


def checked_inverse(
    cdf: Callable[[Real], Array], probability: Real, guess: Array, support: Support
) -> Array:
    """The x with cdf(x) = probability: `guess` where the CDF bears it out, and else by a search.

    scipy's inverses are quick, but some fail silently, as `betaincinv` does at a shape of 1000.
    """
    slack = 1e-9 * np.minimum(probability, 1 - probability) + 1e-15 * probability
    step = 4e-16 * abs(guess) + TINY
    is_right = (cdf(guess - step) - slack <= probability) & (
        probability <= cdf(guess + step) + slack
    )
    if is_right.all():
        return guess
    shrink = _SCALES[support][1] if support in _SCALES else np.sinh
    reach, score = np.where(is_right, 0, FAR), special.ndtri(probability)
    found = solve(lambda u: special.ndtri(cdf(shrink(u))) - score, -reach, reach, tolerance=1e-12)
    return np.where(is_right, guess, shrink(found))[()]


def endless_scale(support: Support) -> tuple[Callable[[Real], Array], Callable[[Real], Array]]:
    """To a scale on which the support has no ends, and back: a root may be 1e-300 from an end."""
    if support not in _SCALES:
        return np.asarray, np.asarray
    stretch, shrink = _SCALES[support]
    return lambda x: stretch(inside(x, support)), shrink


def crossings(
    f: Function, grid: Array, heights: Array, support: Support, tolerance: float
) -> Array:
    """Every zero of `f` that shows as a change of sign in its `heights` on `grid`, in order.

    Columns with fewer zeros than the others are padded with infinity.
    """
    changes = (heights[1:] > 0) != (heights[:-1] > 0)
    rows = flagged_first(changes)
    real, low, high = (np.take_along_axis(v, rows, 0) for v in (changes, grid[:-1], grid[1:]))
    stretch, shrink = endless_scale(support)
    low, high = stretch(low), stretch(np.where(real, high, low))
    zeros = solve(
        lambda u: f(shrink(u)), low, high, tolerance=tolerance, resolution=1e-6 * (high - low)
    )
    return np.where(real, shrink(zeros), np.inf)


@np.errstate(invalid="ignore")
def turning_points(f: Callable[[Array], Array], grid: Array) -> Array:
    """The peak or dip of `f` in each step of `grid` that starts and ends on opposite slopes.

    Columns with fewer of them than the others are padded with ordinary points.
    """

    def slope(x: Array, nudge: Array) -> Array:
        return f(x + nudge) - f(x - nudge)

    nudges = 1e-4 * np.diff(grid, axis=0)
    lows, highs = grid[:-1] + 2 * nudges, grid[1:] - 2 * nudges
    rows = flagged_first(slope(lows, nudges) * slope(highs, nudges) < -1e-29)
    low, high, nudge = (np.take_along_axis(v, rows, 0) for v in (lows, highs, nudges))
    return solve(lambda x: slope(x, nudge), low, high, tolerance=0, resolution=nudge)


def inside(x: Real, support: Support) -> Array:
    """x, moved just off the ends of the support, where a density may be 0 or infinite."""
    return np.clip(x, support[0] + TINY, support[1] - 2e-16)
