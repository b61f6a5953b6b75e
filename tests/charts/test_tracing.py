"""Points on a density."""

import numpy as np
import pytest
from scipy import stats

from charts.axis import Axis
from charts.tracing import trace
from core import Beta


@pytest.mark.parametrize(("a", "b"), [(2, 8), (1, 1), (5000, 20_000)])
def test_straight_lines_through_the_points_enclose_the_whole_belief(a, b):
    traced = trace(Beta(a, b), Axis("", 0, 1))
    x, heights = traced.x[:, 0], np.exp(traced.logs[:, 0])
    assert heights == pytest.approx(stats.beta.pdf(x, a, b))
    assert np.trapezoid(heights, x) == pytest.approx(1, abs=0.01)


def test_a_pole_does_not_count_as_the_peak():
    traced = trace(Beta(0.5, 2), Axis("", 0, 1))
    assert traced.logs.max() == np.inf
    assert np.isfinite(traced.peak).all()
