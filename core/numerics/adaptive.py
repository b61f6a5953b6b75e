"""Integrals that stay in logs, so that an area of 10^-5000 keeps its digits.

Each panel is integrated twice, by Clenshaw-Curtis rules of 17 and 9 points, and the panels on
which the two disagree are split. Every column of an array is refined in the same few calls.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import special

from .arrays import Array, Real, as_column, log, log_sum, merge
from .panels import Rule

LogFunction = Callable[[Array], Real]

NEAR_ENDS = (1e-300, 1 - 1e-14)  # an integral over a proportion or a rate goes no closer
_TOLERANCE = 1e-6  # for the coarse rule; the fine one is usually far better
_FINE, _COARSE = Rule.clenshaw_curtis(17), Rule.clenshaw_curtis(9)
_MOST_ROUNDS = 30
_MOST_SPLITS = 6  # of the worst panels, in one round
_PARTS = 4  # that a panel is split into
_PATIENCE = 3  # rounds without progress before the search ends


class _Panels(NamedTuple):
    start: Array
    width: Array
    log_area: Array
    log_error: Array


def log_integral(
    log_f: LogFunction, low: Real, high: Real, support: tuple[float, float], landmarks: Array
) -> Array:
    """log ∫ exp(log_f) from `low` to `high`. Every hump must show at one of the `landmarks`."""
    stretch, shrink, log_slope = _scale(support, landmarks)
    first, last = stretch(low), stretch(high)
    marks = stretch(landmarks)
    beyond = np.minimum(marks[-1] - marks[0], 20) * as_column(np.array([0.4, 2]), marks[0])
    edges = merge(marks, marks[0] - beyond, marks[-1] + beyond, first[None], last[None])
    edges = np.clip(edges, first, last)

    @np.errstate(invalid="ignore", over="ignore")
    def integrate(start: Array, width: Array) -> _Panels:
        u = _FINE.nodes_in(start, width)
        x = shrink(u)
        logs = np.reshape(log_f(x.reshape(-1, *x.shape[2:])), x.shape) + log_slope(u, x)
        logs = np.where(logs < np.inf, logs, -np.inf)  # a pole is one point, and has no area
        top = np.maximum(logs.max(axis=0), -1e300)
        heights = np.exp(logs - top)
        area = _FINE.areas(heights, width)
        error = abs(area - _COARSE.areas(heights[::2], width))
        return _Panels(start, width, top + log(area), top + log(error))

    panels = integrate(edges[:-1], np.diff(edges, axis=0))
    errors: list[Real] = [np.inf] * _PATIENCE
    totals: list[Real] = [-np.inf] * _PATIENCE
    for _ in range(_MOST_ROUNDS):
        total, error = log_sum(panels.log_area), log_sum(panels.log_error)
        # If the error is not falling, and no higher peak is turning up, what is left is noise.
        improving = (error < errors[-_PATIENCE] - 0.3) | (total > totals[-_PATIENCE] + 0.3)
        errors.append(error)
        totals.append(total)
        # A huge log has rounding errors of its own, which no splitting removes.
        allowed = total + log(np.clip(1e-14 * abs(total), _TOLERANCE, 1))
        rough = int(((panels.log_error > allowed) & improving).sum(axis=0).max())
        if not rough:
            break
        worst, others = _worst_and_others(panels, min(rough, _MOST_SPLITS))
        starts = np.concatenate([worst.start + worst.width * k / _PARTS for k in range(_PARTS)])
        widths = np.concatenate([worst.width / _PARTS] * _PARTS)
        panels = _Panels(*np.concatenate([others, integrate(starts, widths)], axis=1))
    return log_sum(panels.log_area)


def _worst_and_others(panels: _Panels, count: int) -> tuple[_Panels, _Panels]:
    """Each column's `count` panels with the largest errors, and the rest."""
    order = np.argsort(-panels.log_error, axis=0)
    ranked = np.take_along_axis(np.array(panels), order[None], axis=1)
    return _Panels(*ranked[:, :count]), _Panels(*ranked[:, count:])


def _scale(support: tuple[float, float], landmarks: Array) -> tuple[Callable[..., Array], ...]:
    """A scale u on which poles and long tails are gentle: u(x), x(u) and log dx/du."""
    if support == (0, 1):
        return (
            lambda x: special.logit(np.clip(x, *NEAR_ENDS)),
            special.expit,
            lambda u, x: np.log(x * (1 - x)),
        )
    if support[0] == 0:
        return lambda x: log(np.clip(x, NEAR_ENDS[0], 1e30)), np.exp, lambda u, x: u
    centre = landmarks[len(landmarks) // 2]
    unit = np.maximum(landmarks[-1] - landmarks[0], 1e-15 * abs(centre))
    return (
        lambda x: np.clip(np.arcsinh((x - centre) / unit), -60, 60),
        lambda u: centre + unit * np.sinh(u),
        lambda u, x: np.log(unit * np.cosh(u)),
    )
