"""Priors drawn with straight lines, such as the triangle, and their exact posteriors."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ..checks import require, require_not_negative, require_positive, require_probability
from ..data import Trials
from ..numerics.arrays import Array, Real, as_column, log, merge
from ..numerics.digits import log_beta_kernel
from ..numerics.panels import mass_before
from ..numerics.quadrature import Panels, lay_panels
from ..records import as_numbers, record
from .conjugate import log_binomial
from .distribution import Proportion, scipy_twin


class _Integral(NamedTuple):
    panels: Panels
    masses: Array  # each panel's share of the probability
    total: Array  # the area before scaling, if the height at the reference point is 1
    mean: Array
    variance: Array
    p: Array  # the reference point
    q: Array


@record
class Polyline(Proportion):
    """Density proportional to (straight lines through the knots and heights) × p^a (1-p)^b.

    It is zero outside the knots. A prior as drawn has a = b = 0.
    """

    knots: Sequence[float]
    heights: Sequence[float]
    a: Real = 0
    b: Real = 0

    def __post_init__(self) -> None:
        knots, heights = np.array(as_numbers(self.knots)), np.array(as_numbers(self.heights))
        require(knots.ndim == heights.ndim == 1, "Give the knots and the heights as flat lists.")
        require(len(knots) == len(heights) > 1, "Give a height for each of two or more knots.")
        require_probability("A knot", knots)
        require(np.diff(knots) > 0, "Each knot must be larger than the one before it.")
        require_not_negative("A height", heights)
        require(heights.max() > 0, "At least one height must be above 0.")
        visible = (heights == 0) | (heights >= 1e-100 * heights.max())
        require(visible, "A height is under 1e-100 of the tallest. Write it as 0.")
        object.__setattr__(self, "knots", tuple(knots.tolist()))
        object.__setattr__(self, "heights", tuple(heights.tolist()))

    def update(self, data: Trials) -> "Polyline":
        """The posterior: the lines stay, successes add to a and failures to b."""
        return replace(self, a=self.a + data.successes, b=self.b + data.failures)

    def log_evidence(self, data: Trials) -> Real:
        """log P(this many successes). The lines cancel from prior × likelihood / posterior."""
        posterior = self.update(data)
        p = posterior._integral.p
        return self._log_powers(p) + log_binomial(data, p) - posterior._log_powers(p)

    @property
    def mean(self) -> Real:
        return self._integral.mean

    @property
    def variance(self) -> Real:
        return self._integral.variance

    @np.errstate(invalid="ignore")
    def log_pdf(self, x: Real) -> Array:
        line = np.interp(x, self.knots, self.heights, left=0, right=0) / max(self.heights)
        return np.where(line > 0, log(line) + self._log_powers(np.clip(x, 0, 1)), -np.inf)[()]

    def cdf(self, x: Real) -> Array:
        """The whole panels to the left of x, and part of the one that holds it."""
        panels, masses, total = self._integral.panels, self._integral.masses, self._integral.total
        shape = np.broadcast_shapes(np.shape(x), total.shape)
        column = np.broadcast_to(np.clip(x, 0, 1), shape).reshape(-1, *total.shape)
        starts = np.where(masses > 0, panels.p + panels.offset(panels.start), np.inf)
        started = starts[:, None] <= column
        row = np.where(started, as_column(np.arange(len(starts)), column), 0).max(axis=0)
        panel = panels.rows(row)
        part = panel._replace(stop=np.clip(panel.t_at(column), panel.start, panel.stop))
        before = np.take_along_axis(mass_before(masses), row, 0)
        inside = part.nodes(self.a, self.b)[1].sum(axis=0) / total
        return np.minimum(before + inside, 1).reshape(shape)[()]

    def log_between(self, low: float, high: float) -> Real:
        """log P(low < X < high), even where that is too small for a float."""
        knots = np.unique(np.clip(self.knots, low, high))
        heights = np.interp(knots, self.knots, self.heights)
        if len(knots) < 2 or not heights.any():
            return -np.inf
        part = replace(self, knots=tuple(knots), heights=tuple(heights))
        p = part._integral.p
        rescaled = np.log(heights.max() / max(self.heights))
        return np.minimum(self._log_powers(p) - part._log_powers(p) + rescaled, 0)

    def points(self, count: int) -> Array:
        panels, masses = self._integral.panels, self._integral.masses
        # The fourth root of its mass gives a tail a fair share of the points.
        shares = masses**0.25 / (masses**0.25).sum(axis=0)
        marks = as_column(np.linspace(1e-4, 1 - 1e-4, count), self.mean)
        ends = shares.cumsum(axis=0)
        row = (ends[:, None] < marks).sum(axis=0)
        low, high = panels.ends()
        low, high, end, share = (np.take_along_axis(v, row, 0) for v in (low, high, ends, shares))
        spread = high - (high - low) * (end - marks) / share
        # The density may drop to 0 at an outer knot: a point just outside keeps that edge upright.
        outside = np.nextafter([self.knots[0], self.knots[-1]], [0, 1])
        return np.clip(merge(spread, np.array(self.knots, dtype=float), outside), 0, 1)

    def to_scipy(self) -> Any:
        """A triangle has a twin, until it has seen data."""
        peak = int(np.argmax(self.heights))
        is_triangle = np.count_nonzero(self.heights) == 1
        if not is_triangle or np.any(self.a) or np.any(self.b):
            return super().to_scipy()
        low, high = self.knots[max(peak - 1, 0)], self.knots[min(peak + 1, len(self.knots) - 1)]
        width = high - low
        return scipy_twin("triang", (self.knots[peak] - low) / width, loc=low, scale=width)

    def _cdf_table(self) -> tuple[Array, Array]:
        panels, masses = self._integral.panels, self._integral.masses
        low, high = panels.ends()
        below = np.concatenate([np.zeros_like(masses[:1]), masses.cumsum(axis=0)])
        return np.concatenate([low[:1], high]).clip(0, 1), below

    def _log_powers(self, x: Real) -> Array:
        """The log density without the straight lines: p^a (1-p)^b over the total area."""
        total, p, q = self._integral.total, self._integral.p, self._integral.q
        return log_beta_kernel(x, p, q, self.a, self.b) - np.log(total * p * q)

    @cached_property
    def _integral(self) -> _Integral:
        knots = np.array(self.knots, dtype=float)
        heights = np.divide(self.heights, max(self.heights))
        panels, p, q = lay_panels(knots, heights, self.a, self.b)
        offsets, weights = panels.nodes(self.a, self.b)
        total = weights.sum(axis=(0, 1))
        weights, offsets = weights / total, offsets + (panels.p - p)
        shift = (weights * offsets).sum(axis=(0, 1))
        variance = (weights * (offsets - shift) ** 2).sum(axis=(0, 1))
        return _Integral(
            panels, weights.sum(axis=0), total, mean=p + shift, variance=variance, p=p, q=q
        )


def triangle(low: float = 0.0, peak: float = 0.5, high: float = 1.0) -> Polyline:
    """The prior that rises in a straight line from `low` to `peak`, and falls to `high`."""
    require(low <= peak <= high and low < high, "A triangle's peak must lie between its ends.")
    require(high - low >= 1e-100, "A triangle's ends are too close together to work with.")
    corners = {low: 0.0, high: 0.0, peak: 1.0}
    knots = tuple(sorted(corners))
    return Polyline(knots, tuple(corners[knot] for knot in knots))


def sketch(heights: Sequence[float]) -> Polyline:
    """The prior through these heights at equally spaced values of p from 0 to 1."""
    return Polyline(tuple(np.linspace(0, 1, len(heights))), tuple(heights))


def uniform_odds(cap: float) -> Polyline:
    """The prior under which the odds p / (1 - p) are uniform from 0 to `cap`."""
    require_positive("The cap on the odds", cap)
    return Polyline((0.0, cap / (1 + cap)), (1.0, 1.0), b=-2)
