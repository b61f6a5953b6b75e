"""Two groups' posteriors, beside the belief about their difference."""

from dataclasses import dataclass
from itertools import product
from typing import cast

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Figure, under
from charts.style import POSTERIOR, PRIOR, RIVALS, RULE
from core import Distribution
from core.numerics.arrays import Array, merge

from .picture import belief_axis, mark_value


def two_groups(
    title: str,
    prior: Distribution,
    groups: tuple[Distribution, Distribution],
    gap: Distribution,
    axis: Axis,
    margins: Array,
    readout: list[str],
) -> Figure:
    """The difference is shaded beyond each frame's margin."""
    curves = [
        Curve("Prior", prior, PRIOR, "right"),
        Curve("Group A", groups[0], RIVALS[2], given=True),
        Curve("Group B", groups[1], RIVALS[1], given=True),
    ]
    each = density_panel("Each group's posterior.", belief_axis(title, *groups, prior), curves)
    each.readout("Each group's posterior", given=True)

    alt = "The posterior of A minus B, shaded beyond the margin."
    panel = density_panel(
        alt, axis, [Curve("A − B", _with_poles(gap, *groups), POSTERIOR, pin=True)]
    )
    x, y = panel.marks[0].x[:, 0], np.nan_to_num(panel.marks[0].y[:, 0])
    beyond = np.maximum(x[:, None], margins)
    panel.area("", *under(beyond, np.interp(beyond, x, y)), POSTERIOR)
    panel.line("", [margins, margins], [0, panel.y.high], RULE, given=True)
    mark_value(panel, 0, "A = B")
    panel.readout(readout, POSTERIOR)
    return Figure([each, panel], "even")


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
    pairs = product(_pole_powers(first).items(), _pole_powers(second).items())
    poles = [end - other_end for (end, a), (other_end, b) in pairs if a + b < -0.999]
    return cast(Distribution, _Unbounded(gap, np.array(poles))) if poles else gap


def _pole_powers(belief: Distribution) -> dict[float, float]:
    """For each end of its range where the density is unbounded, the power that it rises with."""
    powers = {}
    for end, steps in (
        (0.0, np.array([2.0**-200, 2.0**-199])),
        (1.0, -np.array([2.0**-52, 2.0**-51])),
    ):
        if end in belief.support and belief.log_pdf(end) == np.inf:
            powers[end] = float(np.diff(belief.log_pdf(end + steps))[0] / np.log(2))
    return powers
