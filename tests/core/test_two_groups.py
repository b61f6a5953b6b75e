import mpmath as mp
import numpy as np
import pytest
from scipy import integrate, special, stats

from core import Beta, Gamma, Normal
from core.two_groups import Difference, difference, log_exceeds


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ((5.4, 2), (3.4, 2)),
        ((0.001, 3), (0.001, 1)),
        ((1e9, 1e6), (1.0001e9, 1e6)),
        ((2, 1), (1e6, 1e6)),
    ],
)
def test_two_rates_against_the_closed_form(a, b):
    expected = special.betainc(b[0], a[0], b[1] / (a[1] + b[1]))
    assert np.exp(log_exceeds(Gamma(*a), Gamma(*b))) == pytest.approx(expected, rel=1e-6)


def test_a_tiny_chance_keeps_its_digits():
    expected = mp.log(mp.betainc(5000, 10, 0, 0.5, regularized=True))
    assert log_exceeds(Gamma(10, 1), Gamma(5000, 1)) == pytest.approx(float(expected), abs=1e-6)


def test_proportions_with_poles_at_the_same_end():
    # 1 - A and 1 - B are powers of uniforms, so that their logs are exponential.
    assert np.exp(log_exceeds(Beta(1, 0.05), Beta(1, 0.05))) == pytest.approx(0.5, rel=1e-4)
    assert np.exp(log_exceeds(Beta(3, 1), Beta(1, 1))) == pytest.approx(0.75)


def test_two_uniforms_differ_by_a_triangle():
    gap, x = Difference(Beta(1, 1), Beta(1, 1)), np.array([-0.9, -0.3, 0, 0.55])
    exact = stats.triang(0.5, -1, 2)
    assert gap.pdf(x) == pytest.approx(exact.pdf(x), rel=1e-6)
    assert gap.sf(x) == pytest.approx(exact.sf(x), rel=1e-5)
    assert gap.interval(0.9) == pytest.approx(exact.interval(0.9), rel=1e-5)


def test_a_difference_of_proportions_against_plain_integration():
    def at(p):
        return stats.beta.pdf(p, 18, 92) * stats.beta.cdf(p - 0.05, 9, 101)

    gap = difference(Beta(18, 92), Beta(9, 101))
    assert gap.sf(0.05) == pytest.approx(integrate.quad(at, 0.05, 0.6)[0], rel=1e-7)


def test_integration_agrees_with_the_normal_formula():
    first, second = Normal(1e6, 3), Normal(-2, 4)
    for gap in Difference(first, second), difference(first, second):
        for level in 0.95, 0.999999:
            expected = stats.norm.interval(level, 2, 5)
            assert np.array(gap.interval(level)) - 1e6 == pytest.approx(expected)


def test_the_density_counts_mass_that_is_nearer_a_pole_than_floats_go():
    # Less a uniform, the density at x is P(x < A < x + 1). Half of this A is below 1e-300.
    gap = Difference(Beta(0.001, 1), Beta(1, 1))
    assert gap.pdf(-0.5) == pytest.approx(stats.beta.cdf(0.5, 0.001, 1), rel=1e-6)
