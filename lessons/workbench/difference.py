"""Two groups' posteriors, beside the belief about their difference."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel, under
from charts.style import POSTERIOR, PRIOR, RIVALS, RULE
from core import Distribution
from core.numerics.arrays import Array, merge

from .picture import belief_axis, mark_value


def groups_panel(title: str, prior: Distribution, a: Distribution, b: Distribution) -> Panel:
    curves = [
        Curve("Prior", prior, PRIOR, label="right"),
        Curve("Group A", a, RIVALS[2], given=True),
        Curve("Group B", b, RIVALS[1], given=True),
    ]
    panel = density_panel("Each group's posterior.", belief_axis(title, a, b, prior), curves)
    panel.readout("Each group's posterior", given=True)
    return panel


def difference_panel(
    axis: Axis, gap: Distribution, *, groups: tuple[Distribution, Distribution], margins: Array
) -> Panel:
    """The belief about A − B, shaded beyond each frame's margin."""
    curve = Curve("A − B", _with_poles(gap, *groups), POSTERIOR, pin=True)
    panel = density_panel("The posterior of A minus B, shaded beyond the margin.", axis, [curve])
    # Each height is an integral, so the shading reuses those of the line just drawn.
    line = panel.marks[0]
    x, y = line.x[:, 0], np.nan_to_num(line.y[:, 0])
    beyond = np.maximum(x[:, None], margins)
    panel.area("", *under(beyond, np.interp(beyond, x, y)), POSTERIOR)
    panel.line("", [margins, margins], [0, panel.y.high], RULE, given=True)
    mark_value(panel, 0, label="A = B")
    return panel


@dataclass(frozen=True)
class _Unbounded:
    """A density with poles, which its numerical integral shows only as tall, finite spikes."""

    belief: Distribution
    poles: Array

    def points(self, count: int) -> Array:
        return merge(self.belief.points(count), self.poles)

    def log_pdf(self, x: Array) -> Array:
        return np.where(np.isin(x, self.poles), np.inf, self.belief.log_pdf(x))


def _with_poles(gap: Distribution, first: Distribution, second: Distribution) -> Distribution:
    """Poles like xᵃ and xᵇ in the groups make one in their difference if a + b ≤ -1."""
    first_powers, second_powers = _pole_powers(first), _pole_powers(second)
    poles = [
        first_end - second_end
        for first_end, a in first_powers.items()
        for second_end, b in second_powers.items()
        if a + b < -0.999  # the powers are measured, so a sum of -1 may come out just above it
    ]
    return cast(Distribution, _Unbounded(gap, np.array(poles))) if poles else gap


def _pole_powers(belief: Distribution) -> dict[float, float]:
    """For each end of its range where the density is unbounded, the power that it rises with."""
    # The power is the slope, in logs, between a point very near the end and one twice as far.
    first_steps, powers = {0.0: 2.0**-200, 1.0: -(2.0**-52)}, {}
    for end, step in first_steps.items():
        if end in belief.support and belief.log_pdf(end) == np.inf:
            near, farther = belief.log_pdf(end + np.array([step, 2 * step]))
            powers[end] = float((farther - near) / np.log(2))
    return powers
