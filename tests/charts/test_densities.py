"""Density curves on one pair of axes."""

import numpy as np
import pytest
from scipy import stats

from charts.axis import Axis
from charts.densities import Curve, axis_for, density_panel, zoomed_axis
from charts.style import POSTERIOR, PRIOR
from core import Beta, Normal, equal_tailed


def test_a_faint_curve_is_magnified_and_says_by_how_much():
    curves = [Curve("Wide", Normal(0, 500), PRIOR), Curve("Narrow", Normal(0, 1), POSTERIOR)]
    wide, _ = density_panel("", Axis("", -5, 5), curves).marks
    assert wide.name == "Wide ×100"
    assert wide.y == pytest.approx(100 * stats.norm.pdf(wide.x, scale=500))


def test_the_shaded_area_is_the_level():
    belief = Beta(4, 9)
    curve = Curve("Posterior", belief, POSTERIOR, region=equal_tailed(belief, 0.8))
    shade, _ = density_panel("", axis_for("", belief), [curve]).marks
    assert np.trapezoid(shade.y[:, 0], shade.x[:, 0]) == pytest.approx(0.8, abs=0.005)


@pytest.mark.parametrize(
    ("other", "is_held"), [(Normal(0, 5), True), (Normal(0, 500), False), (Normal(1e4, 500), True)]
)
def test_only_a_much_wider_belief_that_covers_the_focus_is_cut_off(other, is_held):
    axis = zoomed_axis("", Normal(0, 1), other)
    assert (axis.high > other.centre + 3 * other.scale) == is_held
