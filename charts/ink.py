"""Where a panel's still lines are, so that a name can be put beside its curve and on none."""

import numpy as np

from core.numerics.arrays import Array

from .figure import Panel

CELLS_PER_EM = 3


class Ink:
    """Counts the inked cells in any box of a plot that is `width` by `height` ems."""

    @np.errstate(invalid="ignore", over="ignore")
    def __init__(self, panel: Panel, width: float, height: float) -> None:
        self.size = np.array([[width], [height]])
        cells = np.zeros((int(width * CELLS_PER_EM) + 1, int(height * CELLS_PER_EM) + 1))
        for mark in panel.marks:
            if mark.kind == "line" and mark.x.shape[1] == 1:
                across, up = (self.along(panel, mark.x[:, 0], mark.y[:, 0]) * CELLS_PER_EM).astype(
                    int
                )
                cells[across, up] = 1
        self.totals = np.pad(cells.cumsum(axis=0).cumsum(axis=1), (1, 0))

    @np.errstate(invalid="ignore", over="ignore")
    def along(self, panel: Panel, x: Array, y: Array) -> Array:
        """Points about a cell apart on the visible part of a line, as a row of x and a row of y."""
        points = np.clip([panel.x.place(x), panel.y.place(y)], -0.1, 1.1) * self.size
        distance = np.nancumsum([0, *np.hypot(*np.diff(points))])
        steps = np.arange(0, distance[-1] + 1e-9, 1 / CELLS_PER_EM)
        even = np.array([np.interp(steps, distance, row) for row in points])
        return even[:, ((even >= 0) & (even <= self.size)).all(axis=0)]

    def within(self, left: Array, right: Array, low: Array, high: Array) -> Array:
        """The number of inked cells in each box. `totals` counts all below and left of a corner."""
        totals = self.totals
        columns, rows = totals.shape
        left, right = _cell(left, columns), _cell(right, columns)
        low, high = _cell(low, rows), _cell(high, rows)
        return totals[right, high] - totals[left, high] - totals[right, low] + totals[left, low]


def _cell(ems: Array, count: int) -> Array:
    return np.clip(np.round(ems * CELLS_PER_EM), 0, count - 1).astype(int)
