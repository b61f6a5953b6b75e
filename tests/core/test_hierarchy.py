"""The hierarchical model, against the textbook and against other routes to the same numbers."""

from itertools import islice

import numpy as np
import pytest
from scipy import integrate, stats

from core import InputError, Normal
from core.classrooms import EIGHT_SCHOOLS, Groups, simulate, typical_error
from core.gibbs import gibbs
from core.hierarchy import Hierarchy, own_weight
from core.spread import HalfCauchy

FLAT, PROPER = Hierarchy(), Hierarchy(Normal(3, 5), HalfCauchy(5))


def first_schools(count):
    return Groups(EIGHT_SCHOOLS.means[:count], EIGHT_SCHOOLS.errors[:count])


def by_matrices(groups, tau):
    """Under PROPER: p(τ, data), and θ's means and sds, from the joint normal of θ and y."""
    prior = 25 + tau**2 * np.eye(len(groups))
    total = prior + np.diag(groups.errors**2)
    gain = prior @ np.linalg.inv(total)
    height = stats.multivariate_normal.pdf(groups.means - 3, cov=total) / (1 + (tau / 5) ** 2)
    return height, 3 + gain @ (groups.means - 3), np.sqrt(np.diag(prior - gain @ prior))


def test_the_eight_schools_as_in_bda3():
    pooled, thetas = FLAT.given(EIGHT_SCHOOLS, 0).mu, FLAT.update(EIGHT_SCHOOLS).thetas
    assert (pooled.mean, pooled.sd) == pytest.approx((7.686, 4.072), abs=5e-4)
    assert (thetas.mean[0], thetas.sd[0]) == pytest.approx((11.400, 8.341), abs=5e-4)


def test_the_likeliest_tau_would_pool_the_schools_completely():
    assert np.all(np.diff(FLAT.update(EIGHT_SCHOOLS).tau.pdf(np.linspace(0, 40, 200))) < 0)


@pytest.mark.parametrize("tau", [0, 0.5, 7, 300])
def test_a_known_tau_agrees_with_the_joint_normal(tau):
    _, means, sds = by_matrices(EIGHT_SCHOOLS, tau)
    thetas = PROPER.given(EIGHT_SCHOOLS, tau).thetas
    assert thetas.mean == pytest.approx(means, rel=1e-9)
    assert thetas.sd == pytest.approx(sds, rel=1e-9)


def test_a_huge_tau_leaves_each_group_alone():
    thetas = FLAT.given(EIGHT_SCHOOLS, 1e9).thetas
    assert thetas.mean == pytest.approx(EIGHT_SCHOOLS.means)
    assert thetas.sd == pytest.approx(EIGHT_SCHOOLS.errors)
    assert own_weight(3, 4) == 16 / 25


def test_intervals_hold_their_mass_by_adaptive_integration():
    tau, _, thetas = PROPER.update(EIGHT_SCHOOLS)
    ends = np.array(thetas.interval(0.9))

    def masses(at):
        height, means, sds = by_matrices(EIGHT_SCHOOLS, at)
        return height * np.append(1, stats.norm.cdf(ends, means, sds))

    total, *below = integrate.quad_vec(masses, 0, 3000, points=[5, 30, 200])[0]
    assert np.array(below) / total == pytest.approx([0.05] * 8 + [0.95] * 8, abs=1e-8)
    for end, share in zip(tau.interval(0.9), (0.05, 0.95), strict=True):
        assert integrate.quad_vec(masses, 0, end)[0][0] / total == pytest.approx(share, abs=1e-8)
        assert tau.cdf(end) == pytest.approx(share)


@pytest.mark.parametrize("spread", [0, 5, 900])
def test_five_hundred_groups_agree_with_a_fine_grid(spread):
    groups = simulate(np.random.default_rng(3), 500, 1, 60, spread).groups
    grid = np.linspace(0, 1.5 * spread + 4, 1501)
    variances = groups.errors[:, None] ** 2 + grid**2
    precision = (1 / variances).sum(axis=0)
    mu = groups.means @ (1 / variances) / precision
    logs = stats.norm.logpdf(groups.means[:, None], mu, np.sqrt(variances)).sum(axis=0)
    heights = np.exp(logs - logs.max()) / np.sqrt(precision)
    expected = integrate.simpson(heights * grid) / integrate.simpson(heights)
    assert FLAT.update(groups).tau.mean == pytest.approx(expected, rel=1e-7)


def test_units_and_origin_do_not_matter():
    moved = Groups(1e3 + 1e-4 * EIGHT_SCHOOLS.means, 1e-4 * EIGHT_SCHOOLS.errors)
    assert FLAT.update(moved).thetas.sd[0] == pytest.approx(8.341416e-4, rel=1e-6)


def test_flat_priors_need_three_groups_then_four_then_five():
    with pytest.raises(InputError, match="at least 3 groups: with 2"):
        FLAT.update(first_schools(2))
    fits = [FLAT.update(first_schools(count)) for count in (3, 4, 5)]
    assert [np.isfinite(fit.tau.mean) for fit in fits] == [False, True, True]
    assert [np.isfinite(fit.mu.sd) for fit in fits] == [False, False, True]
    assert np.isfinite(fits[0].thetas.sd).all()


def test_the_half_cauchy():
    x, expected = np.array([0, 0.3, 40]), stats.halfcauchy(scale=2)
    assert HalfCauchy(2).pdf(x) == pytest.approx(expected.pdf(x))
    assert HalfCauchy(2).cdf(x) == pytest.approx(expected.cdf(x))
    assert HalfCauchy(2).interval(0.9) == pytest.approx(expected.interval(0.9))


@pytest.mark.parametrize("model", [FLAT, PROPER])
def test_the_sampler_reaches_the_exact_answer(model):
    starts = np.linspace(0.1, 30, 2000)
    draws = list(islice(gibbs(model, EIGHT_SCHOOLS, starts, np.random.default_rng(1)), 200, 500))
    thetas, mus, taus = (np.concatenate(each, axis=-1) for each in zip(*draws, strict=True))
    exact = model.update(EIGHT_SCHOOLS)
    assert thetas.mean(axis=1) == pytest.approx(exact.thetas.mean, abs=0.15)
    assert thetas.std(axis=1) == pytest.approx(exact.thetas.sd, rel=0.015)
    assert mus.mean() == pytest.approx(exact.mu.mean, abs=0.15)
    assert np.median(taus) == pytest.approx(exact.tau.median, rel=0.03)


def test_partial_pooling_has_the_least_error_on_average():
    generator, errors = np.random.default_rng(0), []
    for _ in range(100):
        groups, sizes, truth = simulate(generator)
        partial = Hierarchy(tau=HalfCauchy(groups.scale)).update(groups).thetas.mean
        whole = FLAT.given(groups, 0).mu.mean
        errors.append([typical_error(it, truth) for it in (partial, groups.means, whole)])
    assert (len(sizes), sizes.min(), sizes.max()) == (15, 12, 28)
    assert np.argmin(np.mean(errors, axis=0)) == 0


def test_summaries_share_one_standard_deviation():
    groups = Groups.from_summaries([3, 5, 1], [0, 1, 2], [1, 4, 0])
    assert groups.errors**2 == pytest.approx([11 / 3, 11 / 5, 11])


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Groups([], []), "no groups"),
        (lambda: Groups([1, 2], [1]), "one standard error"),
        (lambda: Groups([1, np.nan], [1, 1]), "finite"),
        (lambda: Groups([1, 2], [1, 0]), "above 0"),
        (lambda: Groups.from_summaries([1, 1], [1, 2], [0, 0]), "two different scores"),
        (lambda: simulate(np.random.default_rng(), smallest=30), "smallest class"),
        (lambda: FLAT.given(EIGHT_SCHOOLS, -1), "0 or more"),
        (lambda: next(gibbs(FLAT, first_schools(2), np.ones(1), None)), "at least 3 groups"),
    ],
)
def test_bad_input_names_its_cause(build, cause):
    with pytest.raises(InputError, match=cause):
        build()


@pytest.mark.parametrize("mu", [None, Normal(0, 10)])
@pytest.mark.parametrize("tau", [None, HalfCauchy(5)])
def test_the_tail_is_the_slope_of_the_log_density_far_out(mu, tau):
    model = Hierarchy(mu, tau)
    near, far = model.log_joint(EIGHT_SCHOOLS, [1e6, 1e7])
    assert model.tail(EIGHT_SCHOOLS) == pytest.approx((near - far) / np.log(10))


def test_doubt_about_the_truth_adds_to_the_error_in_squares():
    assert typical_error([3, -3], [0, 0], doubt=4) == pytest.approx(5)
