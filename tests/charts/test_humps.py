"""A belief that is torn between two humps."""

import numpy as np
import pytest
from scipy import stats

from charts.humps import dip_of, lower_hump
from core import Normal


def lower_hump_of(weight):
    x = np.linspace(-10, 10, 2001)[:, None]
    density = (1 - weight) * stats.norm.pdf(x, -4) + weight * stats.norm.pdf(x, 4)
    return lower_hump(x, np.log(density))


def test_the_lower_hump_and_the_dip_are_found():
    hump = lower_hump_of(0.3)
    assert np.exp(hump.log_height) == pytest.approx(0.3 * stats.norm.pdf(0))
    assert hump.dip == pytest.approx(np.log(0.7 / 0.3) / 8, abs=0.02)  # where the two parts cross


def test_a_slight_hump_does_not_count():
    assert np.isnan(lower_hump_of(0.01).log_height)


def test_a_bell_has_no_dip():
    assert dip_of(Normal(0, 1)) is None
