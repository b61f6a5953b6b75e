"""A density as hills and valleys: which stretches are above a height, and what they hold."""

from functools import cached_property
from typing import Any

import numpy as np

from ..numerics.arrays import Array, as_column, flagged_first, merge
from ..numerics.roots import FAR, crossings, endless_scale, turning_points
from .distribution import Distribution

_REAL_LINE = (-np.inf, np.inf)
_TILT = 1e-7  # enough to choose among the values on a flat stretch, and too little to print
_SLIVER = 1e-10  # a piece around a pole that holds less than this is left out


class Landscape:
    """A log density on a scale u that has no ends, with a grid that has every peak and dip.

    From one point of the grid to the next it only rises or only falls, so it crosses any height
    at most once. A flat stretch is tilted slightly towards the mean, so that this holds there too.
    """

    def __init__(self, belief: Any, outer: Array) -> None:
        self._belief = belief
        stretch, self._shrink = endless_scale(belief.support)
        self._is_proportion = belief.support == (0, 1)
        self._has_pole_at_one = self._is_proportion and np.any(belief.log_pdf(1.0) == np.inf)
        self._tilt: Array | None = None
        ends = np.array([-FAR, FAR])[np.isfinite(belief.support)]
        marks = [stretch(belief.points(64)), stretch(outer), ends]
        if self._is_proportion:
            marks.append(stretch(np.array([belief.mean])))
        grid = merge(*marks)
        if belief.support == _REAL_LINE:
            grid = merge(grid, *self._around_poles(grid))
        self.grid = merge(grid, turning_points(self.height, grid))
        self.heights = self.height(self.grid)
        self._plateaus = self._flat_steps()
        if (has_plateau := np.isfinite(self._plateaus).any(axis=0)).any():
            self._tilt = np.where(has_plateau, _TILT, 0)
            self.heights = self.height(self.grid)
        self.top = np.max(self.heights, axis=0, where=self.heights < np.inf, initial=-1e300)

    def height(self, u: Array) -> Array:
        """The log density at u."""
        x = self._shrink(u)
        logs = self._belief.log_pdf(x)
        if self._has_pole_at_one:
            logs = np.where(u > 0, self._mirrored.log_pdf(self._shrink(-u)), logs)
        return logs if self._tilt is None else logs - self._tilt * abs(x - self._belief.mean)

    def above(self, cut: Array) -> tuple[Array, Array]:
        """The lows and highs of the stretches that are higher than `cut`, padded with infinity."""
        edges = crossings(
            lambda u: self.height(u) - cut, self.grid, self.heights - cut, _REAL_LINE, 0
        )
        first = np.where(self.heights[0] > cut, -np.inf, np.inf)
        padding = np.full(0 if len(edges) % 2 else 1, np.inf)  # so that the edges pair up
        edges = merge(first[None], edges, padding)
        return edges[::2], edges[1::2]

    def is_flat_at(self, cut: Array) -> Array:
        return np.any(abs(self._plateaus - cut) <= _TILT, axis=0)

    def masses(self, lows: Array, highs: Array) -> Array:
        """The probability in each stretch."""
        u = np.concatenate([lows, highs])
        is_end = np.isinf(u)
        inner = np.where(is_end, self.grid[0], u)
        below = self._belief.cdf(self._shrink(inner))
        if self._has_pole_at_one:
            below = np.where(u > 0, 1 - self._mirrored.cdf(self._shrink(-inner)), below)
        below = np.where(is_end, np.where(u > 0, 1.0, 0.0), below)
        return below[len(lows) :] - below[: len(lows)]

    def as_values(self, lows: Array, highs: Array) -> tuple[Array, Array]:
        """The same stretches on the belief's own scale, without the slivers."""
        masses = self.masses(lows, highs)
        is_kept = (masses > _SLIVER) | (masses == masses.max(axis=0))
        least, most = self._belief.support
        first, last = self._shrink(self.grid[[0, -1]])
        bounds = least if least > -np.inf else first, most if most < np.inf else last
        lows, highs = np.clip(self._shrink(np.array([lows, highs])), *bounds)
        # A pole at 1 can hold much of the mass in less than the width of a float.
        lows = np.where(is_kept, np.minimum(lows, np.nextafter(highs, least)), highs)
        rows = flagged_first(is_kept)
        return np.take_along_axis(lows, rows, 0), np.take_along_axis(highs, rows, 0)

    @cached_property
    def _mirrored(self) -> Distribution:
        """The belief about 1 - p, which floats can follow much closer to p = 1."""
        return self._belief.mirrored

    def _around_poles(self, grid: Array) -> list[Array]:
        """Points ever closer to a pole inside the range, such as a horseshoe's."""
        is_pole = self.height(grid) == np.inf
        if not is_pole.any():
            return []
        row = is_pole.argmax(axis=0)[None].clip(1, len(grid) - 2)
        before, pole, after = (np.take_along_axis(grid, row + step, 0) for step in (-1, 0, 1))
        offsets = (after - before) * as_column(10.0 ** -np.arange(1, 13), grid[0])
        return [pole - offsets, pole + offsets]

    @np.errstate(invalid="ignore")
    def _flat_steps(self) -> Array:
        """The height of each step of the grid that is flat, and NaN for the others."""
        heights, widths = self.heights, np.diff(self._shrink(self.grid), axis=0)
        is_flat = (abs(np.diff(heights, axis=0)) < 1e-14) & (widths > 1e-4) & self._is_proportion
        return np.where(is_flat, heights[1:], np.nan)
