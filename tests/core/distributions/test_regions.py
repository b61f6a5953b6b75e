"""Intervals of every family that a screen offers, over all allowed inputs, against mpmath."""

import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from core import (
    Beta,
    BetaMixture,
    Gamma,
    InputError,
    Sample,
    StudentT,
    equal_tailed,
    highest_density,
    sketch,
)
from lessons.workbench.inputs import data_of
from lessons.workbench.lesson import LESSON
from lessons.workbench.priors import priors_of
from tests import truth
from tests.problems import FAMILIES, levels

each_family = pytest.mark.parametrize("family", FAMILIES)
fewer = settings(max_examples=settings().max_examples // 4)


def posterior_of(problem):
    v = LESSON.values(**problem.inputs)
    return priors_of(v)[0].belief.update(data_of(v))


def blur(x):
    """How finely a float can place an end."""
    return 8 * math.ulp(x) + 1e-299


@each_family
@fewer
@given(st.data(), levels)
def test_equal_tails_each_hold_half_of_what_is_left_out(family, data, level):
    problem = data.draw(FAMILIES[family])
    ((low, high),) = equal_tailed(posterior_of(problem), level / 100).pieces()
    tail, cdf = (100 - level) / 200, problem.posterior.cdf
    assert low <= high
    for end, wanted in (low, tail), (high, 1 - tail):
        assert cdf(end - blur(end)) - 1e-5 * tail <= wanted <= cdf(end + blur(end)) + 1e-5 * tail


@each_family
@fewer
@given(st.data(), levels)
def test_highest_density_holds_its_level_and_nothing_outside_is_higher(family, data, level):
    problem = data.draw(FAMILIES[family])
    belief, true, level = posterior_of(problem), problem.posterior, level / 100
    pieces = highest_density(belief, level).pieces()
    ends = [end for piece in pieces for end in piece]
    assert ends == sorted(ends)

    least = sum(max(true.between(a + blur(a), b - blur(b)), 0) for a, b in pieces)
    most = sum(true.between(a - blur(a), b + blur(b)) for a, b in pieces)
    slack = 1e-5 * min(level, 1 - level) + 3e-10  # slivers around poles are left out
    assert least - slack <= level <= most + slack

    reach = belief.interval(1 - 1e-7)
    marks = np.unique([*reach, *ends, *belief.points(10)])
    probes = [x for step in pairwise(marks) for x in np.linspace(*step, 8)[1:-1].tolist()]
    probes = [x for x in probes if reach[0] < x < reach[1]]
    probes = [x for x in probes if all(abs(x - end) > 100 * blur(end) for end in ends)]
    inside = {x for x in probes if any(a < x < b for a, b in pieces)}
    lowest = min(map(true.pdf, inside), default=math.inf)
    assert all(true.pdf(x) <= lowest * (1 + 1e-5) for x in set(probes) - inside)


@pytest.mark.parametrize(
    ("belief", "true", "level"),
    [
        (Beta(1000, 1e9 + 1), truth.Beta(1000, 1e9 + 1), 0.95),
        (Beta(1e9 + 1, 1000), truth.Beta(1e9 + 1, 1000), 0.95),
        (Gamma(1e9, 1), truth.Gamma(1e9, 1), 0.999999),
        (Gamma(1e7, 3), truth.Gamma(1e7, 3), 0.999999),
    ],
)
def test_where_scipy_fails_silently(belief, true, level):
    low, high = belief.interval(level)
    left_out = float(true.cdf(low)), float(1 - true.cdf(high))
    assert left_out == pytest.approx([(1 - level) / 2] * 2, rel=1e-7)
    assert belief.sf(low) == pytest.approx((1 + level) / 2, abs=1e-9)


def test_a_shallow_dip_splits_the_region():
    pieces = highest_density(StudentT(scale=0.074, df=3).update(Sample(4.6))).pieces()
    assert np.ravel(pieces) == pytest.approx([-0.239, 0.945, 1.380, 4.975], abs=5e-4)


@pytest.mark.parametrize("level", [0.01, 0.1])
def test_a_low_level_is_held_at_the_top_of_a_hump(level):
    ((low, high),) = highest_density(Gamma(21, 6), level).pieces()
    true = stats.gamma(21, scale=1 / 6)
    assert true.cdf(high) - true.cdf(low) == pytest.approx(level, rel=1e-7)
    assert true.pdf(low) == pytest.approx(true.pdf(high), rel=1e-10)


def test_a_pole_at_one_keeps_its_share_though_no_float_is_that_near():
    (_, low_end), (_, high_end) = highest_density(Beta(0.01, 0.01), 0.5).pieces()
    assert float(truth.Beta(0.01, 0.01).cdf(low_end)) == pytest.approx(0.25)
    assert high_end == 1


@pytest.mark.parametrize(
    ("belief", "level", "has_rivals"),
    [
        (Beta(1, 1), 0.95, True),
        (Beta(1.001, 1), 0.95, False),
        (Beta(2, 2), 0.01, False),
        (BetaMixture.of((1, Beta(1, 2)), (1, Beta(2, 1))), 0.5, True),
        (sketch([0, 1, 1, 0]), 0.4, True),  # the flat top holds a half
        (sketch([0, 1, 1, 0]), 0.6, False),
        (sketch([1, 1, 3, 1, 1]), 0.6, False),  # the spire holds two thirds
        (sketch([1, 1, 3, 1, 1]), 0.7, True),
    ],
)
def test_only_a_cut_through_a_flat_stretch_has_rivals(belief, level, has_rivals):
    assert highest_density(belief, level).has_rivals() == has_rivals


def test_the_median_between_two_far_camps_is_where_their_tails_balance():
    median = BetaMixture.of((1, Beta(20, 200)), (1, Beta(300, 20))).median
    assert stats.beta.sf(median, 20, 200) / stats.beta.cdf(median, 300, 20) == pytest.approx(1)


@pytest.mark.parametrize("shape", [0.12, 0.999, 0.999999])
def test_a_u_shape_leaves_out_its_share_at_the_highest_level(shape):
    (_, low), (high, _) = highest_density(Beta(shape, shape), 0.999999).pieces()
    assert float(truth.Beta(shape, shape).between(low, high)) == pytest.approx(1e-6, rel=1e-4)


def test_quantiles_beyond_the_reach_of_floats_stay_in_order():
    low, high = BetaMixture.of((1, Beta(0.1, 0.1)), (1e9, Beta(0.001, 0.1))).interval(1 - 1e-10)
    assert low < 1e-300
    assert high > 1 - 1e-15


def test_a_region_prints_its_pieces_and_no_padding():
    region = highest_density(Beta([0.5, 3], [0.5, 3]))
    (a, b), (c, d) = region.pieces(0)
    ((low, high),) = region.pieces(1)
    assert (low, high) == pytest.approx(stats.beta.interval(0.95, 3, 3))
    assert repr(region) == f"<Region: {a} to {b} and {c} to {d}; {low} to {high}>"
    with pytest.raises(InputError, match="kth of an array"):
        region.pieces()
