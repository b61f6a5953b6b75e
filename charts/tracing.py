"""Points on a density, close enough that straight lines between them enclose its true area."""

from typing import NamedTuple

import numpy as np

from core import Beta, Distribution, Gamma, Normal
from core.numerics.arrays import Array, flagged_first, merge

from .axis import Axis

POINTS = 128  # where a curve's mass is; 24 more cross the whole axis
UNSEEN = 1e-3  # of the plot's height
STRAY_MASS = 0.004  # what the straight lines may add before they get more points
MOST_ROUNDS = 8  # of adding points
# Where a stretch gets new points, as shares of the way from its higher end.
_SPLITS = np.array([1 / 256, 1 / 64, 1 / 16, 1 / 4, 1 / 2])[:, None, None]


class Trace(NamedTuple):
    """Points and their log densities, of shape (points, frames)."""

    x: Array
    logs: Array
    drawn: Array  # the logs, less any pole that is not worth drawing
    peak: Array  # for each frame, the log height that an axis must hold


def trace(belief: Distribution, axis: Axis, shown: Array | bool = True) -> Trace:
    """The belief from one end of the axis to the other. It has no height where not `shown`."""
    own = np.clip(belief.points(POINTS), axis.low, axis.high)
    first, last = own[0], own[-1]
    # A point just past each end makes a jump upright, and one well past it lands a thin tail.
    past = np.array(
        [
            np.nextafter(first, -np.inf),
            np.nextafter(last, np.inf),
            2 * first - last,
            2 * last - first,
        ]
    )
    x = merge(own, past.clip(axis.low, axis.high), np.linspace(axis.low, axis.high, 24))
    logs = np.where(shown, belief.log_pdf(x), -np.inf).reshape(len(x), -1)
    x = np.broadcast_to(x.reshape(len(x), -1), logs.shape)
    has_pole = (logs == np.inf).any()
    if has_pole:
        for _ in range(3):  # until the line up to a pole is upright
            touches_pole = (logs[1:] == np.inf) | (logs[:-1] == np.inf)
            widths = np.where(touches_pole, np.diff(x, axis=0), 0)
            x, logs = _split(belief, x, logs, shown=shown, need=widths)
    if not is_bell(belief):
        for _ in range(MOST_ROUNDS):
            stray = _stray_mass(x, logs)
            if stray.sum(axis=0).max() < STRAY_MASS:
                break
            x, logs = _split(belief, x, logs, shown=shown, need=stray)
    if has_pole:
        return _around_poles(x, logs, width=last - first)
    return Trace(x=x, logs=logs, drawn=logs, peak=logs.max(axis=0))


def is_bell(belief: Distribution) -> bool:
    """Whether it is smooth, bounded and light in the tails, so that its own points are enough."""
    match belief:
        case Beta(a, b):
            return bool(np.min(a) >= 1 and np.min(b) >= 1)
        case Gamma(shape):
            return bool(np.min(shape) >= 1)
    return isinstance(belief, Normal)


def poles_of(x: Array, logs: Array) -> Array:
    """Where the poles are, as (poles, frames), padded with NaN."""
    is_pole = logs == np.inf
    if not is_pole.any():
        return np.full_like(x[:1], np.nan)
    is_pole[1:] &= x[1:] > x[:-1]
    return np.take_along_axis(np.where(is_pole, x, np.nan), flagged_first(is_pole), 0)


def _split(
    belief: Distribution, x: Array, logs: Array, shown: Array | bool, need: Array
) -> tuple[Array, Array]:
    """With more points in the four stretches of each frame that have the greatest `need`."""
    frames, starts = np.arange(x.shape[1]), np.argsort(need, axis=0)[-4:]
    left, right = x[starts, frames], x[starts + 1, frames]
    is_rising = logs[starts + 1, frames] > logs[starts, frames]
    high, low = np.where(is_rising, right, left), np.where(is_rising, left, right)
    more = (high + _SPLITS * (low - high)).reshape(-1, len(frames))
    found = belief.log_pdf(more if len(frames) > 1 else more[:, 0]).reshape(more.shape)
    x, logs = np.concatenate([x, more]), np.concatenate([logs, np.where(shown, found, -np.inf)])
    order = np.argsort(x, axis=0, kind="stable")
    return x[order, frames], logs[order, frames]


@np.errstate(invalid="ignore", over="ignore", divide="ignore")
def _stray_mass(x: Array, logs: Array) -> Array:
    """For each stretch, the area between a straight line and an exponential with the same ends."""
    heights = np.exp(logs)
    excess = (heights[1:] + heights[:-1]) / 2 - np.diff(heights, axis=0) / np.diff(logs, axis=0)
    stray = excess * np.diff(x, axis=0)
    # Between nearly level ends the quotient is only rounding.
    return np.where(np.isfinite(stray) & (abs(np.diff(logs, axis=0)) > 1e-3), stray, 0)


def _around_poles(x: Array, logs: Array, width: Array) -> Trace:
    """No axis can hold a pole, so the peak is the greatest height a little way from it."""
    poles, near = logs == np.inf, 0.012 * width
    is_apart = np.all([~(abs(x - at) < near) for at in poles_of(x, logs)], axis=0)
    peak = np.where(is_apart & ~poles, logs, -np.inf).max(axis=0)
    # A pole with next to no mass around it would be a line to the top that means nothing.
    around = np.where(is_apart | poles, -np.inf, logs).max(axis=0)
    is_negligible = np.isfinite(around) & (around < peak + np.log(UNSEEN))
    return Trace(x=x, logs=logs, drawn=np.where(poles & is_negligible, around, logs), peak=peak)
