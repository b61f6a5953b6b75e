"""Integrating (a straight line) × p^a (1-p)^b, for a and b up to billions.

Each segment of the line is integrated in t = logit(p) - logit(peak), where the peak is the
highest point of p^(a+1) (1-p)^(b+1) on that segment. Measuring everything from the peak keeps
the digits that the huge powers would cancel.
"""

from typing import NamedTuple

import numpy as np

from .arrays import Array, Real, as_column, flagged_first, log
from .digits import log_power, log_ratio
from .panels import Rule, reaches

_RULE = Rule.gauss_legendre(16)
_STEPS = np.array([1.5, 3.5, 6.5, 10.5, 16, 23, 33, 48])  # panel edges, in widths of the peak
_EDGES = np.concatenate([-_STEPS[::-1], [0], _STEPS])
_NEGLIGIBLE = 42  # a panel this many log units below the highest adds nothing to a float


class Panels(NamedTuple):
    """Stretches of t on which the integrand is smooth. They run down the first axis."""

    start: Array
    stop: Array
    p: Array  # the peak of the panel's segment
    q: Array  # 1 - p, with its own digits
    height: Array  # of the straight line at the peak
    slope: Array
    log_peak: Array  # of p^(a+1) (1-p)^(b+1), compared with the reference point

    def rows(self, rows: Array) -> "Panels":
        return Panels(*np.take_along_axis(np.array(self), rows[None], 1))

    def t_at(self, x: Real) -> Array:
        return log_ratio(x, self.p) - log_ratio(1 - x, self.q)

    def ends(self) -> tuple[Array, Array]:
        """Where each panel starts and stops, as values of p."""
        return self.p + self.offset(self.start), self.p + self.offset(self.stop)

    def offset(self, t: Array) -> Array:
        """p at t, minus the peak."""
        grown = np.expm1(t)
        return self.p * self.q * grown / (self.q + self.p * (grown + 1))

    @np.errstate(divide="ignore", invalid="ignore")
    def log_kernel(self, t: Array, a: Real, b: Real) -> Array:
        log_p = -np.log1p(self.q * np.expm1(-t))
        log_q = -np.log1p(self.p * np.expm1(t))
        return self.log_peak + (a + 1) * log_p + (b + 1) * log_q

    def nodes(self, a: Real, b: Real) -> tuple[Array, Array]:
        """Gauss-Legendre nodes, as offsets from the peak, and the mass that each stands for."""
        width = self.stop - self.start
        t = _RULE.nodes_in(self.start, width)
        offset = self.offset(t)
        line = np.maximum(self.height + self.slope * offset, 0)
        return offset, _RULE.masses(line * np.exp(self.log_kernel(t, a, b)), width)


def lay_panels(knots: Array, heights: Array, a: Real, b: Real) -> tuple[Panels, Array, Array]:
    """The panels that hold the mass, in order, and the reference point as p and 1 - p."""
    a, b = np.broadcast_arrays(a, b)
    used = heights[:-1] + heights[1:] > 0
    left, right, first, last = (
        as_column(ends[used], a) for ends in (knots[:-1], knots[1:], heights[:-1], heights[1:])
    )
    p_power, q_power = a + 1.0, np.maximum(b + 1.0, 0)
    p = np.clip(p_power / (p_power + q_power), left, right)
    q = np.clip(q_power / (p_power + q_power), 1 - right, 1 - left)
    best = np.argmax((a + 1) * log(p) + (b + 1) * log(q), axis=0, keepdims=True)
    top_p, top_q = np.take_along_axis(p, best, 0)[0], np.take_along_axis(q, best, 0)[0]
    log_peak = log_power(p, top_p, a + 1) + log_power(q, top_q, b + 1)
    height = (first * (right - p) + last * (p - left)) / (right - left)
    slope = (last - first) / (right - left)
    segments = Panels(left, right, p, q, height=height, slope=slope, log_peak=log_peak)

    # However flat the peak, p and 1 - p themselves change over a few units of t.
    width = 1 / np.maximum(abs((a + 1) * q - (b + 1) * p) + np.sqrt((a + b + 2) * p * q), 0.7)
    edges = np.clip(as_column(_EDGES, p) * width, segments.t_at(left), segments.t_at(right))
    levels = segments.log_kernel(edges, a, b)
    matters = (edges[1:] > edges[:-1]) & reaches(levels, -_NEGLIGIBLE)

    def in_order(field: Array) -> Array:
        """One row for each panel, from left to right: segment by segment, then edge by edge."""
        return np.broadcast_to(field, matters.shape).swapaxes(0, 1).reshape(-1, *a.shape)

    start, stop = np.where(matters, edges[:-1], edges[1:]), edges[1:]
    panels = Panels(*map(in_order, (start, stop, *segments[2:])))
    return panels.rows(flagged_first(in_order(matters))), top_p, top_q
