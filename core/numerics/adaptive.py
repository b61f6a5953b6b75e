"""Integrals that stay in logs, so that an area of 10^-5000 keeps its digits.

Each panel is integrated twice, by Clenshaw-Curtis rules of 17 and 9 points, and the panels on
which the two disagree are split. Every column of an array is refined in the same few calls.
"""

from collections.abc import Callable

import numpy as np
from scipy import special

from .arrays import Array, Real, down, log, log_sum, merge

LogFunction = Callable[[Array], Real]

NEAR_ENDS = (1e-300, 1 - 1e-14)  # an integral over a proportion or a rate goes no closer
_TOLERANCE = 1e-6  # for the coarse rule; the fine one is usually far better
_PARTS, _WORST, _ROUNDS, _PATIENCE = 4, 6, 30, 3


def _rule(count: int) -> tuple[Array, Array]:
    """Nodes on [0, 1], and the weights that integrate every polynomial through them."""
    nodes = (1 - np.cos(np.linspace(0, np.pi, count))) / 2
    legendre = np.polynomial.legendre.legvander(2 * nodes - 1, count - 1)
    return nodes, np.linalg.solve(legendre.T, np.eye(count)[0])


_NODES, _WEIGHTS = _rule(17)
_COARSE_WEIGHTS = _rule(9)[1]


def log_integral(
    log_f: LogFunction, low: Real, high: Real, support: tuple[float, float], landmarks: Array
) -> Array:
    """log ∫ exp(log_f) from `low` to `high`. Every hump must show at one of the `landmarks`."""
    stretch, shrink, log_slope = _scale(support, landmarks)
    first, last = stretch(low), stretch(high)
    marks = stretch(landmarks)
    beyond = np.minimum(marks[-1] - marks[0], 20) * down(np.array([0.4, 2]), marks[0])
    edges = merge(marks, marks[0] - beyond, marks[-1] + beyond, first[None], last[None])
    edges = np.clip(edges, first, last)

    @np.errstate(invalid="ignore", over="ignore")
    def panels(start: Array, width: Array) -> Array:
        """Their starts, widths, log areas and log errors."""
        u = start + width * down(_NODES, start)
        x = shrink(u)
        logs = np.reshape(log_f(x.reshape(-1, *x.shape[2:])), x.shape) + log_slope(u, x)
        logs = np.where(logs < np.inf, logs, -np.inf)  # a pole is one point, and has no area
        top = np.maximum(logs.max(axis=0), -1e300)
        heights = np.exp(logs - top)
        fine = np.einsum("i,i...", _WEIGHTS, heights)
        error = abs(fine - np.einsum("i,i...", _COARSE_WEIGHTS, heights[::2]))
        return np.array([start, width, top + log(fine * width), top + log(error * width)])

    known = panels(edges[:-1], np.diff(edges, axis=0))
    errors: list[Real] = [np.inf] * _PATIENCE
    totals: list[Real] = [-np.inf] * _PATIENCE
    for _ in range(_ROUNDS):
        total = log_sum(known[2])
        errors.append(log_sum(known[3]))
        totals.append(total)
        # If the error is not falling, and no higher peak is turning up, what is left is noise.
        improving = (errors[-1] < errors[-1 - _PATIENCE] - 0.3) | (
            total > totals[-1 - _PATIENCE] + 0.3
        )
        # A huge log has rounding errors of its own, which no splitting removes.
        allowed = total + log(np.clip(1e-14 * abs(total), _TOLERANCE, 1))
        rough = int(((known[3] > allowed) & improving).sum(axis=0).max())
        if not rough:
            break
        order = np.argsort(-known[3], axis=0)[None]
        worst, kept = np.split(np.take_along_axis(known, order, 1), [min(rough, _WORST)], axis=1)
        starts = np.concatenate([worst[0] + worst[1] * k / _PARTS for k in range(_PARTS)])
        widths = np.concatenate([worst[1] / _PARTS] * _PARTS)
        known = np.concatenate([kept, panels(starts, widths)], axis=1)
    return log_sum(known[2])


def _scale(support: tuple[float, float], landmarks: Array) -> tuple[Callable[..., Array], ...]:
    """A scale u on which poles and long tails are gentle: u(x), x(u) and log dx/du."""
    if support == (0, 1):
        return (
            lambda x: np.asarray(special.logit(np.clip(x, *NEAR_ENDS))),
            special.expit,
            lambda u, x: np.log(x * (1 - x)),
        )
    if support[0] == 0:
        return lambda x: log(np.clip(x, NEAR_ENDS[0], 1e30)), np.exp, lambda u, x: u
    centre = landmarks[len(landmarks) // 2]
    unit = np.maximum(landmarks[-1] - landmarks[0], 1e-15 * abs(centre))
    return (
        lambda x: np.asarray(np.clip(np.arcsinh((x - centre) / unit), -60, 60)),
        lambda u: centre + unit * np.sinh(u),
        lambda u, x: np.log(unit * np.cosh(u)),
    )
