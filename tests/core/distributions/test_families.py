"""Each distribution against scipy or plain integration, and the identities that all must obey."""

import subprocess
import sys
from itertools import pairwise

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

import core
from core import Beta, BetaMixture, Events, Gamma, Normal, Sample, Trials
from core.predictive import predictive
from core.spread import HalfCauchy, Spread
from core.two_groups import difference

TWO_CAMPS = BetaMixture.of((0.75, Beta(2, 8)), (0.25, Beta(8, 2)))
TWINS = [
    (Beta(2.5, 7), stats.beta(2.5, 7)),
    (Beta(0.5, 0.5), stats.beta(0.5, 0.5)),
    (Gamma(3, 5), stats.gamma(3, scale=1 / 5)),
    (Gamma(0.4, 0.01), stats.gamma(0.4, scale=100)),
    (Normal(-2, 3), stats.norm(-2, 3)),
    (core.Laplace(1, 2), stats.laplace(1, 2)),
    (core.StudentT(1, 2, 5), stats.t(5, 1, 2)),
    (core.triangle(0.1, 0.3, 0.8), stats.triang(2 / 7, 0.1, 0.7)),
    (core.triangle(0, 1, 1), stats.triang(1)),
]
HEAVY = [core.Laplace(), core.Cauchy(), core.StudentT(), core.Horseshoe(), core.HorseshoeLike()]

shapes = st.floats(0.6, 300)
counts = st.integers(0, 500)
trials = st.builds(Trials, counts, counts)
sketches = st.lists(st.integers(0, 5), min_size=2, max_size=7).filter(any).map(core.sketch)
proportions = st.builds(Beta, shapes, shapes) | sketches | st.just(TWO_CAMPS)
beliefs = st.one_of(
    st.builds(lambda prior, data: prior.update(data), proportions, trials),
    st.builds(Gamma, shapes, shapes),
    st.builds(Normal, st.floats(-50, 50), shapes),
    st.sampled_from(HEAVY),
    st.builds(lambda p, y: p.update(Sample(y)), st.sampled_from(HEAVY), st.floats(-30, 30)),
)


@pytest.mark.parametrize(("ours", "theirs"), TWINS, ids=lambda it: type(it).__name__)
def test_agrees_with_scipy(ours, theirs):
    levels = np.array([1e-6, 0.1, 0.5, 0.77, 0.999])
    x = theirs.ppf(levels)
    assert ours.pdf(x) == pytest.approx(theirs.pdf(x), rel=1e-9)
    assert ours.cdf(x) == pytest.approx(levels, rel=1e-8)
    assert ours.sf(x) == pytest.approx(1 - levels, rel=1e-8)
    assert ours.quantile(levels) == pytest.approx(x, rel=1e-8)
    assert (ours.mean, ours.variance) == pytest.approx(theirs.stats("mv"))


@given(beliefs, st.floats(1e-4, 1 - 1e-4))
def test_quantile_inverts_cdf(belief, level):
    assert belief.cdf(belief.quantile(level)) == pytest.approx(level, rel=1e-7)


@given(beliefs)
def test_density_integrates_to_one(belief):
    low, high = belief.support
    inner = np.clip([0, *belief.points(12), *getattr(belief, "knots", [])], low, high)
    edges = np.unique([low, *inner, high])
    pieces = (integrate.quad(belief.pdf, *ends, full_output=1)[0] for ends in pairwise(edges))
    assert sum(pieces) == pytest.approx(1, rel=1e-6)


@given(proportions, st.lists(st.booleans(), max_size=25))
def test_one_trial_at_a_time_equals_all_at_once(prior, outcomes):
    belief, log_chance = prior, 0
    for success in outcomes:
        log_chance += np.log(belief.mean if success else 1 - belief.mean)
        belief = belief.update(Trials(int(success), int(not success)))
    data = Trials(sum(outcomes), len(outcomes) - sum(outcomes))
    at_once = prior.update(data)
    assert (belief.mean, belief.sd) == pytest.approx((at_once.mean, at_once.sd))
    orders = float(mpmath.log(mpmath.binomial(len(outcomes), sum(outcomes))))
    assert prior.log_evidence(data) == pytest.approx(log_chance + orders, abs=1e-9)


@given(st.lists(st.integers(0, 30), min_size=1, max_size=12))
def test_one_observation_at_a_time_equals_all_at_once(values):
    rate, mean = Gamma(2, 3), Normal(1, 4)
    for value in values:
        rate, mean = rate.update(Events(value, 1)), mean.update(Sample(value, 2))
    assert rate == Gamma(2, 3).update(Events(sum(values), len(values)))
    at_once = Normal(1, 4).update(Sample(np.mean(values), 2, len(values)))
    assert (mean.mean, mean.sd) == pytest.approx((at_once.mean, at_once.sd))


@given(proportions)
def test_an_array_of_data_gives_each_posterior(prior):
    successes, failures = np.array([0, 3, 140, 1e9]), np.array([0, 0, 110, 7])
    together = prior.update(Trials(successes, failures))
    apart = [prior.update(Trials(*pair)) for pair in zip(successes, failures, strict=True)]
    assert together.mean == pytest.approx([each.mean for each in apart])
    assert together.quantile(0.3) == pytest.approx([each.quantile(0.3) for each in apart])


@given(proportions, trials, st.floats(0.5, 0.99))
def test_highest_density_holds_its_level_and_is_no_longer_than_equal_tails(prior, data, level):
    belief = prior.update(Trials(data.successes + 1, data.failures))
    pieces = core.highest_density(belief, level).pieces()
    low, high = belief.interval(level)
    assert sum(belief.cdf(b) - belief.cdf(a) for a, b in pieces) == pytest.approx(level, abs=1e-6)
    assert sum(b - a for a, b in pieces) <= high - low + 1e-9


@given(proportions, proportions, trials)
def test_total_variation_is_half_the_area_between(first, second, data):
    first, second = (
        p.update(Trials(data.successes + 1, data.failures + 1)) for p in (first, second)
    )
    x = np.linspace(0, 1, 20_001)
    area = np.trapezoid(abs(first.pdf(x) - second.pdf(x)), x)
    assert core.total_variation(first, second) == pytest.approx(area / 2, abs=3e-4)


def test_a_rates_evidence_is_negative_binomial():
    expected = stats.nbinom(10, 2 / 6).logpmf(11)
    assert Gamma(10, 2).log_evidence(Events(11, 4)) == pytest.approx(expected)


def test_tails_too_small_for_a_float():
    with mpmath.workdps(60):
        expected = mpmath.log(mpmath.betainc(3000, 41, 0, 0.5, regularized=True))
    assert Beta(3000, 41).log_cdf(0.5) == pytest.approx(float(expected), rel=1e-12)
    flat = core.sketch([3, 3]).update(Trials(2999, 40))
    assert flat.log_between(0, 0.5) == pytest.approx(float(expected), rel=1e-10)


@pytest.mark.parametrize("belief", HEAVY, ids=repr)
def test_draws_follow_the_cdf(belief):
    draws = belief.draw(np.random.default_rng(0), 20_000)
    assert stats.kstest(draws, belief.cdf).pvalue > 0.01


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Beta(0, 1), "Beta's a"),
        (lambda: Beta(1, np.nan), "Beta's b"),
        (lambda: Normal(0, -1), "standard deviation"),
        (lambda: Trials(7.5, 1), "whole number"),
        (lambda: Events(3, 0), "no exposure"),
        (lambda: core.likelihood(Trials(0, 0)), "no data"),
        (lambda: core.sketch([0, 0]), "above 0"),
        (lambda: core.sketch([1e300, 1e-12]), "under 1e-100 of the tallest"),
        (lambda: core.Polyline([0, 0.5, 0.5], [1, 1, 1]), "larger than the one before"),
        (lambda: Beta(1, 1).interval(95), "level"),
    ],
)
def test_bad_input_names_its_cause(build, cause):
    with pytest.raises(core.InputError, match=cause):
        build()


def test_core_is_importable_without_streamlit(tmp_path):
    code = "import sys, bayes_explorer.core; print({'streamlit', 'altair'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == "set()\n"


@pytest.mark.parametrize(
    "belief",
    [
        Beta(0.5, 3),
        Gamma(0.5, 2),
        Gamma(1e9, 1),
        TWO_CAMPS,
        core.triangle(0, 0, 1).update(Trials(0, 3)),
        HalfCauchy(),
        Spread(lambda tau: -2 * np.log1p(tau**2), 1, 1, 4),
        difference(Beta(2, 3), Beta(1, 1)),
        predictive(Beta(2, 3), Trials(0, 0), 5),
        predictive(Beta(2, 3), Trials(0, 0), 9000),
        predictive(Gamma(2, 3), Events(0, 0), 5),
    ],
    ids=lambda it: type(it).__name__,
)
def test_there_is_no_mass_outside_the_support(belief):
    low, high = belief.support
    for x in low - 1e-3, low - 1, low - 1e6:
        assert (belief.pdf(x), belief.cdf(x), belief.sf(x)) == pytest.approx((0, 0, 1), abs=1e-12)
    for x in high + 1e-3, high + 1:
        assert (belief.pdf(x), belief.cdf(x), belief.sf(x)) == pytest.approx((0, 1, 0), abs=1e-12)


def test_a_triangle_with_a_vertical_edge_is_drawn_with_one():
    posterior = core.triangle(0.3, 0.3, 0.61).update(Trials(3, 1))
    x = np.union1d(posterior.points(128), np.linspace(0, 1, 24))
    assert np.trapezoid(posterior.pdf(x), x) == pytest.approx(1, abs=1e-3)


def test_an_improper_gamma_can_only_be_updated():
    jeffreys = Gamma(0.5, 0)
    assert jeffreys.update(Events(11, 4)) == Gamma(11.5, 4)
    for use in jeffreys.pdf, jeffreys.cdf, jeffreys.sf, jeffreys.quantile, jeffreys.interval:
        with pytest.raises(core.InputError, match="improper"):
            use(0.5)
    with pytest.raises(core.InputError, match="without some exposure"):
        jeffreys.update(Events(0, 0))
