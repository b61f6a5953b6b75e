"""Published figures, and figures worked out by hand, for the first five lessons."""

from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, optimize, special, stats

import core
from core import Beta, Cauchy, HorseshoeLike, Laplace, Normal, Sample, Trials, sunrise, swamping
from core.distributions.heavy_tails import horseshoe_bounds, pole_asymptote, tail_asymptote
from core.grid import GridPosterior

EURO = Trials(140, 110)


def test_modes_at_the_ends():
    shapes = (0.5, 1), (2, 0.1), (0.5, 0.5), (1, 1), (1, 3), (3, 5)
    assert [Beta(a, b).modes for a, b in shapes] == [(0,), (1,), (0, 1), (), (0,), (1 / 3,)]
    assert Beta(4, 1).pdf(1) == approx(4)


def test_chances_beyond_three():
    chances = [np.exp(f().log_beyond(3)) for f in (Normal, Laplace, HorseshoeLike, Cauchy)]
    assert chances == approx([0.002700, 0.04979, 0.1042, 0.2048], rel=4e-4)


def test_the_shape_of_the_horseshoe_like_density():
    f = HorseshoeLike()
    crossings = [optimize.brentq(lambda x: f.pdf(x) - Laplace().pdf(x), 1, end) for end in (0.1, 9)]
    assert crossings == approx([0.350, 3.897], abs=5e-4)
    assert f.cdf(-1) == approx(0.139682, abs=5e-7)
    assert f.pdf(1e-9) == approx(pole_asymptote(1e-9))
    assert f.pdf(1e5) == approx(tail_asymptote(1e5), rel=1e-9, abs=0)
    assert f.sf(1e8) == approx(stats.cauchy.sf(1e8) / 2, rel=1e-9, abs=0)


def test_the_horseshoe_lies_between_its_bounds():
    x = np.array([0.01, 0.3, 1, 5, 29, 31, 200])

    def density(x):
        def mixed(s):
            return stats.norm.pdf(1 / s) / s * stats.halfcauchy.pdf(s * x)

        return integrate.quad(mixed, 0, np.inf, epsabs=0, epsrel=1e-12)[0]

    by_mixing = [density(each) for each in x]
    lower, upper = horseshoe_bounds(x)
    assert core.Horseshoe().pdf(x) == approx(by_mixing, rel=1e-6)
    assert np.all((lower < by_mixing) & (by_mixing < upper))


def test_cauchy_means():
    means = Cauchy().update(Sample(np.array([1, 3, 5, 10]), sigma=1, n=1)).mean
    assert means == approx([0.554202, 2.285139, 4.563157, 9.795834], abs=5e-7)
    y = np.linspace(-40, 40, 17)
    w = special.wofz((y + 2j) / np.sqrt(2))
    assert Cauchy(0, 2).update(Sample(y, sigma=1, n=1)).mean == approx(
        2 * w.imag / w.real, abs=1e-9
    )


def test_the_cauchy_pull_peaks_and_crosses_a_wide_normal():
    y = np.arange(0.01, 6, 0.01)
    posterior = Cauchy().update(Sample(y, sigma=1, n=1))
    assert (y[posterior.pull.argmax()], posterior.pull.max()) == approx((2.46, 0.749), abs=5e-4)
    assert y[posterior.mean < 0.8 * y].max() == approx(3.34, abs=0.011)
    assert posterior.variance.max() > 1


def test_the_marble_rule():
    bags = [Beta(1, 1).update(Trials(n, 0)) for n in range(3)]
    assert list(map(sunrise.next_sunrise, bags)) == [Fraction(1, 2), Fraction(2, 3), Fraction(3, 4)]
    assert bags[1].interval(0.9) == approx((0.2236, 0.9747), abs=5e-5)
    assert core.highest_density(bags[1], 0.9).pieces() == [(approx(0.3162, abs=5e-5), 1)]


@pytest.mark.parametrize(("days", "more"), [(0, 1), (10, 5), (10**6, 10**9), (10**9, 1)])
def test_a_run_of_sunrises(days, more):
    expected = -np.log1p(more / (days + 1))
    assert sunrise.log_run(Beta(days + 1, 1), more) == approx(expected, rel=1e-9, abs=0)


def test_the_euro():
    uniform, peaked = Beta(1, 1).update(EURO), core.triangle().update(EURO)
    assert (uniform.mean, *uniform.modes) == approx((0.5595, 0.56), abs=5e-5)
    assert (peaked.mean, *peaked.modes) == approx((0.5574, 0.5578), abs=5e-5)
    assert GridPosterior(core.triangle(), EURO).mode == approx(0.56)
    assert GridPosterior(Beta(1, 1), Trials(0, 100)).mean == approx(0.0057, abs=5e-5)


@pytest.mark.parametrize("order", ["shuffled", "heads-first", "tails-first"])
@pytest.mark.parametrize("spins", [EURO, Trials(10**9, 10**9), Trials(0, 9), Trials(10**9, 1)])
def test_every_order_uses_each_spin_once(order, spins):
    stops = np.unique(np.round(np.linspace(0, spins.size, 30)))
    seen = swamping.so_far(spins, stops, order, np.random.default_rng(1))
    assert (seen.successes[-1], seen.failures[-1]) == (spins.successes, spins.failures)
    assert min(np.diff(seen.successes).min(), np.diff(seen.failures).min()) >= 0


def test_a_shuffle_of_two_billion_is_hypergeometric():
    generator, half = np.random.default_rng(2), np.array([1e9])
    spins = Trials(10**9, 10**9)
    heads = [swamping.so_far(spins, half, "shuffled", generator).successes[0] for _ in range(400)]
    assert stats.kstest(heads, stats.norm(5e8, np.sqrt(1e9 / 8)).cdf).pvalue > 0.01


def test_spins_to_agree():
    needed = swamping.spins_to_agree(Beta(1, 1), [Beta(100, 100)], EURO, 0.05)
    x = np.linspace(0, 1, 100_001)
    heads, tails = 0.56 * needed, 0.44 * needed
    first, second = (stats.beta.pdf(x, heads + k, tails + k) for k in (1, 100))
    assert np.trapezoid(abs(first - second), x) / 2 == approx(0.05, rel=0.05)
    assert swamping.spins_to_agree(Beta(1, 1), [swamping.DOGMATIST], EURO, 0.05) is None
    assert swamping.spins_to_agree(Beta(1, 1), [Beta(0.5, 0.5)], Trials(0, 9), 0.05) is None


def test_uniform_odds_after_one_miss():
    # The density is proportional to 1 / (1 - p), up to the cap.
    posterior = core.uniform_odds(1e6).update(Trials(0, 1))
    assert posterior.mean == approx(1 - 1e6 / (1 + 1e6) / np.log1p(1e6), rel=1e-9)
