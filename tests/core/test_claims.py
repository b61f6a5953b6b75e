import mpmath as mp
import numpy as np
import pytest
from scipy import stats

from core import Beta, BetaMixture, Cauchy, Events, Gamma, Laplace, Normal, Sample, Trials, triangle
from core.checks import InputError
from core.claims import weigh_null, weigh_range
from core.distributions.tails import log_between
from core.grid import grid_log_factor
from core.unknown_sigma import MeanAndSigma

EURO = Trials(140, 110)


def log_area(density, low, high):
    return float(mp.log(mp.quad(density, mp.linspace(low, high, 60), method="gauss-legendre")))


def test_a_range_with_its_odds_and_bayes_factor():
    verdict = weigh_range(Beta(4, 6), Trials(14, 86), high=0.2)
    assert verdict.probability == pytest.approx(0.84899, abs=5e-6)
    assert np.exp(verdict.log_factor) == pytest.approx(60.02, abs=5e-3)


def test_far_tails_of_the_named_families():
    upper = mp.gammainc(21, 3000, mp.inf, regularized=True)
    lower = mp.gammainc(5000, 0, 1000, regularized=True)
    beta = mp.betainc(3000, 20, 0, 0.5, regularized=True)
    t = mp.betainc(500, 0.5, 0, 1000 / (1000 + 100**2), regularized=True) / 2
    for belief, low, high, expected in [
        (Gamma(21, 6), 500, np.inf, upper),
        (Gamma(5000, 1), 0, 1000, lower),
        (Beta(20, 3000), 0.5, 1, beta),
        (BetaMixture.of((1, Beta(3000, 20)), (1, Beta(9000, 2))), 0, 0.5, beta / 2),
        (MeanAndSigma(0, 1, 1, 1000), 100, np.inf, t),
        (Normal(), -61, -60, mp.ncdf(-60)),
        (Normal(), 1, 1 + 2**-28, mp.npdf(1) * 2**-28),
    ]:
        assert log_between(belief, low, high) == pytest.approx(float(mp.log(expected)), abs=1e-6)


def test_a_far_tail_under_a_triangle():
    def height(p):
        return min(p, 1 - p) * (p / 0.2) ** 200 * ((1 - p) / 0.8) ** 800

    def scaled(p):
        return height(p) / height(mp.mpf(0.9))

    expected = log_area(scaled, 0.9, 0.92) + mp.log(height(mp.mpf(0.9))) - log_area(height, 0, 0.5)
    posterior = triangle().update(Trials(200, 800))
    assert log_between(posterior, 0.9, 1) == pytest.approx(float(expected), abs=1e-6)


@pytest.mark.parametrize(
    ("prior", "shape"),
    [(Cauchy(), lambda x: 1 / (1 + x * x)), (Laplace(), lambda x: mp.e ** -abs(x))],
)
def test_a_far_tail_under_a_robust_prior(prior, shape):
    tail = log_area(lambda x: shape(x) * mp.exp(50 * x - x * x / 2), -1, 0) - 1250
    whole = log_area(lambda x: shape(x) * mp.exp(-((x - 50) ** 2) / 2), 35, 65)
    posterior = prior.update(Sample(50))
    assert log_between(posterior, -np.inf, 0) == pytest.approx(tail - whole, abs=1e-6)


def test_a_range_that_the_prior_rules_out():
    assert log_between(triangle(0.4, 0.5, 0.6).update(EURO), 0.7, 0.9) == -np.inf


def test_point_nulls_are_ratios_of_evidence():
    for prior, data, null, expected in [
        (
            Beta(2, 3),
            EURO,
            0.5,
            stats.binom.pmf(140, 250, 0.5) / stats.betabinom.pmf(140, 250, 2, 3),
        ),
        (Gamma(3, 5), Events(3, 2), 1, stats.poisson.pmf(3, 2) / stats.nbinom.pmf(3, 3, 5 / 7)),
        (Normal(1, 2), Sample(3, 2, 4), 0, stats.norm.pdf(3) / stats.norm.pdf(3, 1, 5**0.5)),
        (Normal(1, 2), Sample(3, 2, 0), 0, 1),
    ]:
        verdict = weigh_null(prior, data, null, chance=0.2)
        assert np.exp(verdict.log_factor) == pytest.approx(expected)
        assert verdict.probability == pytest.approx(expected / (expected + 4))


def test_refusals_name_their_cause():
    with pytest.raises(InputError, match="unbounded"):
        grid_log_factor(Beta(0.5, 0.5), EURO, 0.5)
    with pytest.raises(InputError, match="below its high end"):
        weigh_range(Beta(1, 1), EURO, 0.6, 0.4)
