import numpy as np
import pytest
from scipy import special

from core.numerics.adaptive import log_integral
from core.numerics.panels import Rule, mass_before, reaches


@pytest.mark.parametrize("rule", [Rule.gauss_legendre(4), Rule.clenshaw_curtis(9)])
def test_a_rule_integrates_a_seventh_power_exactly(rule):
    start, width = np.array([0.0, 1.0]), np.array([1.0, 2.0])
    heights, expected = rule.nodes_in(start, width) ** 7, [1 / 8, (3**8 - 1) / 8]
    assert rule.areas(heights, width) == pytest.approx(expected, rel=1e-13)
    assert rule.masses(heights, width).sum(axis=0) == pytest.approx(expected, rel=1e-13)


def test_a_panel_matters_if_either_edge_does():
    assert reaches(np.array([-9, -9, 0, -9, -9]), -5).tolist() == [False, True, True, False]


def test_a_tiny_mass_before_a_large_one_keeps_its_digits():
    assert mass_before(np.array([1e-30, 1, 2])).tolist() == [0, 1e-30, 1]


def test_an_area_too_small_for_a_float_is_found_by_splitting():
    def log_bell(x):
        return -(x**2) / 2 - np.log(2 * np.pi) / 2

    found = log_integral(log_bell, 150, np.inf, (-np.inf, np.inf), np.array([-3.0, 0, 3]))
    assert found == pytest.approx(special.log_ndtr(-150), abs=1e-7)
