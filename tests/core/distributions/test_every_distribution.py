"""What a notebook may ask of any distribution, with scipy as the judge where it has a twin."""

import inspect
import pickle

import numpy as np
import pandas as pd
import pytest
import vl_convert
from scipy import stats

import core
from charts.notebook import chart
from core import (
    Beta,
    BetaMixture,
    Cauchy,
    Events,
    Gamma,
    InputError,
    Laplace,
    MeanAndSigma,
    Measurements,
    Normal,
    Sample,
    StudentT,
    Trials,
    difference,
    predict,
    triangle,
)
from core.classrooms import EIGHT_SCHOOLS
from core.distributions.improper import PowerCurve
from core.hierarchy import Hierarchy
from core.predictive import Count
from core.spread import HalfCauchy

SCHOOLS = Hierarchy().update(EIGHT_SCHOOLS)
TRIALS, EVENTS, SAMPLE = Trials(3, 1), Events(3, 2), Sample(1.5, 2, 3)
MEASUREMENTS = Measurements(1, 2, 5)
CAMPS = BetaMixture.of((3, Beta(2, 8)), (1, Beta(8, 2)))

# Each belief, its twin in scipy, and the data that it learns from.
TABLE = [
    (Beta(2.5, 7), stats.beta(2.5, 7), TRIALS),
    (Gamma(3, 5), stats.gamma(3, scale=0.2), EVENTS),
    (Normal(-2, 3), stats.norm(-2, 3), SAMPLE),
    (Laplace(1, 2), stats.laplace(1, 2), SAMPLE),
    (Cauchy(1, 2), stats.cauchy(1, 2), SAMPLE),
    (StudentT(1, 2, 5), stats.t(5, 1, 2), SAMPLE),
    (MeanAndSigma(1, 4, 6, 5), stats.t(5, 1, 3), MEASUREMENTS),
    (triangle(0.1, 0.3, 0.8), stats.triang(2 / 7, 0.1, 0.7), TRIALS),
    (core.sketch([0, 0, 3]), stats.triang(1, 0.5, 0.5), TRIALS),
    (HalfCauchy(2), stats.halfcauchy(scale=2), None),
    (predict(Beta(2, 3), 12), stats.betabinom(12, 2, 3), None),
    (predict(Gamma(4, 2), 3), stats.nbinom(4, 0.4), None),
    (predict(Normal(1, 3), 4, sigma=8), stats.norm(1, 5), SAMPLE),
    (core.Horseshoe(1, 2), None, SAMPLE),
    (core.HorseshoeLike(1, 2), None, SAMPLE),
    (CAMPS.update(TRIALS), None, TRIALS),
    (triangle().update(Trials(3, 0)), None, TRIALS),
    (core.uniform_odds(5), None, TRIALS),
    (Cauchy(1, 0.5).update(Sample(7, 4, 4)), None, SAMPLE),
    (Laplace(1, 2).update(SAMPLE), None, SAMPLE),
    (predict(CAMPS, 12), None, None),
    (predict(Cauchy().update(SAMPLE), 2, sigma=3), None, None),
    (difference(Beta(5, 2), Beta(2, 3)), None, None),
    (PowerCurve(0.5, 3), None, None),
    (SCHOOLS.tau, None, None),
    (SCHOOLS.mu, None, None),
]
BELIEFS = [belief for belief, _, _ in TABLE]
NAMES = [type(belief).__name__ for belief in BELIEFS]
every_row = pytest.mark.parametrize(("belief", "twin", "data"), TABLE, ids=NAMES)
every_belief = pytest.mark.parametrize("belief", BELIEFS, ids=NAMES)
LEVELS = [0.02, 0.2, 0.5, 0.8, 0.98]


def test_the_table_has_every_kind_of_distribution():
    def kinds(parent):
        return {kind for child in parent.__subclasses__() for kind in {child} | kinds(child)}

    ours = {kind for kind in kinds(core.Distribution) if "core." in kind.__module__}
    assert {kind for kind in ours if not inspect.isabstract(kind)} == set(map(type, BELIEFS))


@every_row
def test_draws_and_twins_agree_with_scipy(belief, twin, data):
    x = belief.quantile(LEVELS)
    if twin:
        assert belief.to_scipy().dist.name == twin.dist.name
        assert belief.to_scipy().cdf(x) == pytest.approx(twin.cdf(x))
        assert belief.cdf(x) == pytest.approx(twin.cdf(x))
    else:
        with pytest.raises(InputError, match="no twin"):
            belief.to_scipy()
    below, count = (twin or belief).cdf(x), 20_000
    seen = (belief.draw(count, seed=1)[:, None] <= x).mean(axis=0)
    assert np.all(abs(seen - below) <= 4 * np.sqrt(below * (1 - below) / count))


@every_belief
def test_a_seed_fixes_the_draws_however_it_is_given(belief):
    draws = belief.draw(50, 7).tolist()
    assert belief.draw(50, np.random.default_rng(7)).tolist() == draws
    assert belief.draw(np.random.default_rng(7), 50).tolist() == draws
    assert belief.draw(50, 8).tolist() != draws
    assert belief.draw(0).shape == (0,)
    with pytest.raises(InputError, match="number of draws"):
        belief.draw(2.5)


@every_belief
@pytest.mark.parametrize("container", [list, tuple, lambda x: pd.Series(x, index=[7, 3])])
def test_lists_work_as_arguments(belief, container):
    for name in "pdf", "log_pdf", "cdf", "sf", "quantile":
        method = getattr(belief, name)
        answer = method(container([0.25, 0.75]))
        assert isinstance(answer, np.ndarray)
        assert answer == pytest.approx([method(0.25), method(0.75)], rel=1e-6)


@pytest.mark.parametrize(
    "make",
    [
        lambda x: Beta(x, 2),
        lambda x: Beta.from_mean(0.3, strength=x),
        lambda x: Gamma(2, x),
        lambda x: Normal(1, x),
        lambda x: Laplace(1, x),
        lambda x: Cauchy(x, 1),
        lambda x: StudentT(df=x),
        lambda x: core.Horseshoe(scale=x),
        lambda x: HalfCauchy(x),
        lambda x: MeanAndSigma(1, x, 2, 5),
        lambda x: CAMPS.update(Trials(2, x)),
        lambda x: triangle().update(Trials(2, x)),
        lambda x: Cauchy().update(Sample(4, 2, x)),
        lambda x: Laplace().update(Sample(4, 2, x)),
        lambda x: Cauchy(0, x).update(SAMPLE),
        lambda x: Laplace(x, 1).update(SAMPLE),
    ],
)
def test_a_list_of_parameters_is_many_beliefs(make):
    together, apart = make([3, 9]), [make(3), make(9)]
    intervals = np.transpose([each.interval(0.8) for each in apart])
    assert np.array(together.interval(0.8)) == pytest.approx(intervals)
    draws = together.draw(10_000, seed=2)
    inside = ((intervals[0] < draws) & (draws < intervals[1])).mean(axis=0)
    assert inside == pytest.approx([0.8, 0.8], abs=0.016)
    assert chart(together).data.belief.nunique() == 2


def test_what_needs_a_density_refuses_a_count():
    count = predict(Beta(4, 6), 20)
    for call in core.total_variation, difference:
        with pytest.raises(InputError, match="no density"):
            call(Beta(1, 1), count)
    for call in core.highest_density, lambda belief: belief.modes:
        with pytest.raises(InputError, match="no density"):
            call(count)


def test_each_group_of_a_hierarchy_has_its_own_draws():
    draws = SCHOOLS.thetas.draw(40_000, seed=3)
    assert draws.mean(axis=0) == pytest.approx(SCHOOLS.thetas.mean, abs=0.2)
    assert draws.std(axis=0) == pytest.approx(SCHOOLS.thetas.sd, rel=0.03)


@every_row
def test_it_learns_twice_as_it_would_at_once_or_says_why_not(belief, twin, data):
    if data is None:
        with pytest.raises(InputError, match=r"cannot be updated: .*[uU]pdate"):
            belief.update(TRIALS)
        return
    doubled = data.at_size(2 * data.size)
    if data is MEASUREMENTS:  # twice the sum of squares, over 9 degrees of freedom and not 8
        doubled = Measurements(1, 2 * (8 / 9) ** 0.5, 10)
    twice, at_once = belief.update(data).update(data), belief.update(doubled)
    assert (twice.mean, twice.sd) == pytest.approx((at_once.mean, at_once.sd))


def test_a_hierarchical_posterior_says_why_it_cannot_learn_more():
    with pytest.raises(InputError, match="old groups and the new"):
        SCHOOLS.update(EIGHT_SCHOOLS)


@every_row
def test_the_wrong_kind_of_data_is_refused(belief, twin, data):
    methods = ["update", "log_evidence", "weight_on", "pull_on"]
    for wrong in {TRIALS, EVENTS, SAMPLE, MEASUREMENTS, (1, 0, 1), 3, None} - {data}:
        for method in filter(None, (getattr(belief, name, None) for name in methods)):
            with pytest.raises(InputError, match=f"{type(data).__name__}.of" if data else "update"):
                method(wrong)


@every_belief
def test_a_repr_is_plain_and_if_it_looks_like_code_it_rebuilds_the_belief(belief):
    text = repr(belief)
    assert "np." not in text and " at 0x" not in text
    if not text.startswith("<"):
        assert (
            eval(text, {type(each).__name__: type(each) for each in BELIEFS} | vars(core)) == belief
        )
        assert pickle.loads(pickle.dumps(belief)) == belief


@pytest.mark.parametrize("belief", [each for each in BELIEFS if type(each) is not PowerCurve])
def test_its_chart_holds_its_mass_and_draws_it(belief):
    picture = chart(mine=belief)
    rows, svg = picture.data, vl_convert.vegalite_to_svg(picture.to_json())
    if isinstance(belief, Count):
        mass, mark = rows.probability.sum(), "bar"
    else:
        mass, mark = np.trapezoid(rows.density, rows.value), "line mark"
    assert mass == pytest.approx(0.98, abs=0.035)
    assert f'aria-roledescription="{mark}"' in svg and ">mine<" in svg


def test_a_chart_keeps_alike_curves_apart_and_refuses_what_it_cannot_show():
    assert chart(Beta(1, 2), Beta(1, 2)).data.belief.nunique() == 2
    assert chart(Beta(list(range(1, 41)), 2)).to_dict()["mark"]["type"] == "line"
    for beliefs, cause in [
        ([], "one or more"),
        ([TRIALS], "one or more"),
        ([Beta(1, 1), predict(Beta(1, 1), 5)], "cannot share"),
        ([Gamma(0.5, 0)], "improper"),
    ]:
        with pytest.raises(InputError, match=cause):
            chart(*beliefs)


@pytest.mark.parametrize(
    ("build", "advice"),
    [
        (lambda: StudentT(3), "df=3"),
        (lambda: StudentT(3, 1), "df=3"),
        (lambda: StudentT(3, scale=2), "df=3"),
        (lambda: Cauchy(2.5), "scale=1"),
        (lambda: core.Horseshoe(0.1), "scale=1"),
        (lambda: BetaMixture((Beta(1, 2), Beta(2, 1)), (0.5, 0.5)), "BetaMixture.of"),
        (lambda: BetaMixture.of(Beta(1, 2), Beta(2, 1)), "as a pair"),
        (lambda: BetaMixture.of((Beta(1, 2), 1)), "as a pair"),
        (lambda: Beta(1, 1).interval([0.5, 0.9]), "one level"),
        (lambda: difference(Beta([1, 2], 1), Beta(1, 1)).sf(0), "one pair"),
    ],
)
def test_a_call_that_could_mean_two_things_is_refused(build, advice):
    with pytest.raises(InputError, match=advice):
        build()


@pytest.mark.parametrize("belief", [each for each in BELIEFS if np.isfinite(each.variance)])
def test_the_moments_are_those_of_the_draws(belief):
    draws = belief.draw(20_000, seed=4)
    assert draws.mean() == pytest.approx(belief.mean, abs=0.03 * belief.sd)
    assert draws.std() == pytest.approx(belief.sd, rel=0.05)


@pytest.mark.parametrize(("df", "has_mean"), [(0.5, False), (1, False), (1.1, True)])
def test_a_t_has_a_mean_above_one_degree_of_freedom(df, has_mean):
    assert StudentT(df=df).has_mean == MeanAndSigma(0, 1, 1, df).has_mean == has_mean
