"""Every digit that the triplot and the workbench print is right, whatever their inputs."""

import re
from itertools import accumulate, pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import integrate, special

from lessons.sunrise import lesson as sunrise
from lessons.triplot import lesson as triplot
from lessons.workbench import lesson as workbench
from tests import truth
from tests.problems import FAMILIES, Problem, counts, levels, sizes
from tests.truth import is_right, mp, stands_for

fewer = settings(max_examples=settings().max_examples // 5)
kinds = st.sampled_from(["equal-tailed", "highest-density"])
PROPORTIONS = ["betas", "mixtures", "triangles", "sketches"]


def each_of(*families):
    return pytest.mark.parametrize("family", families)


def present(problem, lesson=workbench.LESSON, **inputs):
    return lesson.present(lesson.values(**problem.inputs, **inputs))


def is_quantile(text, true, probability):
    low, high = stands_for(text)
    return true.cdf(max(low, -1e300)) - 1e-40 <= probability <= true.cdf(min(high, 1e300)) + 1e-40


def check_interval(text, true, level, kind):
    ends = [end for pair in re.findall(r"\[(.*?), (.*?)\]", text) for end in pair]
    level = mp.mpf(str(level)) / 100
    if kind == "equal-tailed" or isinstance(true, truth.Normal | truth.Student):
        assert is_quantile(ends[0], true, (1 - level) / 2), text
        assert is_quantile(ends[1], true, (1 + level) / 2), text
        return
    ranges = [(mp.mpf(end),) * 2 if end in "01" else stands_for(end) for end in ends]
    ranges = [(max(low, -1e300), min(high, 1e300)) for low, high in ranges]
    pieces = list(zip(ranges[::2], ranges[1::2], strict=True))
    least = sum(max(true.between(low[1], high[0]), 0) for low, high in pieces)
    most = sum(true.between(low[0], high[1]) for low, high in pieces)
    assert least - 1e-9 <= level <= most + 1e-9, text


def check_summary(cells, true, level, kind):
    mean, median, modes, sd, interval = cells
    has_mean = not isinstance(true, truth.Student) or true.df > 1
    assert is_right(mean, true.mean) if has_mean else mean == "none"
    assert is_quantile(median, true, 0.5), median
    assert is_right(sd, true.sd) if true.sd else sd == "none"
    check_interval(interval, true, level, kind)
    for mode in modes.split(" and "):
        if (
            mode not in ("0", "1", "both ends, 0", "none (flat)")
            and mode[0] not in "<>"
            and "±" not in mode
        ):
            low, high = stands_for(mode)
            heights = [true.pdf(low + (high - low) * step / 20) for step in range(21)]
            heights.insert(10, true.pdf(mp.mpf(float(mode.replace(",", "")))))  # it may be a pole
            assert max(heights[1:-1]) >= max(heights[0], heights[-1]), modes


@each_of(*FAMILIES)
@fewer
@given(st.data(), levels, kinds)
def test_the_workbenchs_estimate(family, data, level, kind):
    problem = data.draw(FAMILIES[family])
    exhibit = present(problem, level=level, interval=kind)
    before, after = (row[1:] for row in exhibit.tables[0].rows)
    if problem.prior:
        check_summary(before, problem.prior, level, kind)
    check_summary(after, problem.posterior, level, kind)
    middle = re.search(r"(?:mean of . is|centred on) (.*?), and", exhibit.answer)[1]
    assert is_right(middle, problem.posterior.mean), exhibit.answer
    check_interval(exhibit.answer, problem.posterior, level, kind)


@each_of("betas", "gammas", "normals")
@fewer
@given(st.data(), levels, kinds)
def test_the_triplot(family, data, level, kind):
    problem = data.draw(FAMILIES[family])
    prior, posterior = problem.prior, problem.posterior
    exhibit = present(problem, triplot.LESSON, level=level, interval=kind)
    _, before, after = zip(*exhibit.tables[0].rows[1:], strict=True)
    if prior:
        check_summary(before, prior, level, kind)
    check_summary(after, posterior, level, kind)
    check_interval(exhibit.answer, posterior, level, kind)
    assert is_right(exhibit.facts["mean"], posterior.mean)
    if "weight" in exhibit.facts:
        strength = {
            "betas": lambda it: it.a + it.b,
            "gammas": lambda it: it.rate,
            "normals": lambda it: it.sd**-2,
        }[family]
        rest = strength(prior) / strength(posterior)
        assert is_right(exhibit.facts["rest"], rest)
        assert is_right(exhibit.facts["weight"], 1 - rest)
        assert is_right(exhibit.facts["prior_mean"], prior.mean)


def check_claim(table, before, after):
    """`before` and `after` are the probabilities for and against it."""
    printed = dict(table.rows)
    odds = [pro / con for pro, con in (before, after)]
    wanted = {
        "Prior probability": before[0] / sum(before),
        "Posterior probability": after[0] / sum(after),
        "Prior odds": odds[0],
        "Posterior odds": odds[1],
        "Bayes factor for it": odds[1] / odds[0],
        "Bayes factor against it": odds[0] / odds[1],
        "Natural log of the factor": mp.log(odds[1] / odds[0]),
    }
    for name, value in wanted.items():
        assert is_right(printed[name], value), (name, printed[name], mp.nstr(value, 17))


@each_of(*PROPORTIONS, "gammas", "normals", "students")
@fewer
@given(st.data(), st.floats(-6, 6))
def test_a_range(family, data, deviations):
    problem = data.draw(FAMILIES[family])
    posterior = problem.posterior
    high = float(f"{float(posterior.mean + deviations * (posterior.sd or posterior.scale)):.12g}")
    assume(problem.prior and abs(high) < 1e30)
    before, after = problem.prior.sides(mp.mpf(high)), posterior.sides(mp.mpf(high))
    assume(min(*before, *after) > 0)
    check_claim(present(problem, question="range", high=high).tables[0], before, after)


@fewer
@given(FAMILIES["robust"], st.floats(-6, 6))
def test_a_range_under_a_robust_prior(problem, deviations):
    high = float(problem.posterior.mean + deviations * problem.posterior.sd)
    printed = dict(present(problem, question="range", high=high).tables[0].rows)
    below, above = problem.posterior.sides(mp.mpf(high))
    assume(min(below, above) > 1e-20)
    assert is_right(printed["Posterior odds"], below / above), (high, mp.nstr(below / above, 9))


@each_of(*PROPORTIONS)
@fewer
@given(st.data(), sizes(1e-9, 0.999))
def test_a_null(family, data, null):
    problem = data.draw(FAMILIES[family])
    seen = problem.inputs["successes"], problem.inputs["failures"]
    after = mp.mpf(null) ** seen[0] * (1 - mp.mpf(null)) ** seen[1], problem.prior.evidence(*seen)
    check_claim(present(problem, question="null", null=null).tables[0], (mp.one, mp.one), after)


def check_forecast(table, chances, rest, outcome, mean):
    """`chances` are those of the outcomes from 0 up, and `rest` is that of all higher ones."""
    wanted = sum(chances[: outcome + 1]), sum(chances[outcome:]) + rest, chances[outcome], mean
    for name, text, value in zip(table.columns[2:], table.rows[0][2:], wanted, strict=True):
        assert is_right(text, value), (name, text, mp.nstr(value, 17))


@each_of(*PROPORTIONS)
@fewer
@given(st.data(), st.integers(1, 6))
def test_predicted_successes(family, data, m):
    problem, outcome = data.draw(FAMILIES[family]), data.draw(st.integers(0, m))
    table = present(problem, question="predict", m=m, outcome=outcome).tables[0]
    chances = [mp.binomial(m, k) * problem.posterior.evidence(k, m - k) for k in range(m + 1)]
    check_forecast(table, chances, 0, outcome, m * problem.posterior.mean)


def check_central(text, at_most, level):
    """Each end is the least count that reaches its share."""
    ends = text.replace(",", "").split(" to ")
    tail = (100 - level) / 200
    for end, share in (ends[0], tail), (ends[-1], 1 - tail):
        low, high = (int(end),) * 2 if end.isdigit() else map(int, stands_for(end))
        assert low == 0 or at_most(low - 1) < share + 1e-9 * tail, text
        assert at_most(high) >= share - 1e-9 * tail, text


@fewer
@given(FAMILIES["betas"], st.sampled_from([300, 5001]), st.floats(0, 1), levels)
def test_many_predicted_successes(problem, m, share, level):
    outcome, a, b = round(share * m), problem.posterior.a, problem.posterior.b
    table = present(problem, question="predict", m=m, outcome=outcome, level=level).tables[0]
    chances = [problem.posterior.evidence(0, m)]
    for k in range(m):
        chances.append(chances[k] * (m - k) / (k + 1) * (a + k) / (b + m - k - 1))
    check_forecast(table, chances, 0, outcome, m * problem.posterior.mean)
    check_central(table.rows[0][1], list(accumulate(chances)).__getitem__, level)


@fewer
@given(FAMILIES["gammas"], sizes(1e-3, 1e9), st.integers(0, 5), levels)
def test_predicted_events(problem, m, outcome, level):
    table = present(problem, question="predict", m=m, outcome=outcome, level=level).tables[0]
    shape, share = problem.posterior.shape, m / (problem.posterior.rate + m)
    chances = [
        mp.rf(shape, k) / mp.factorial(k) * share**k * (1 - share) ** shape
        for k in range(outcome + 1)
    ]
    rest = truth.Beta(outcome + 1, shape).cdf(share)
    check_forecast(table, chances, rest, outcome, m * problem.posterior.mean)
    check_central(table.rows[0][1], lambda k: truth.Beta(shape, k + 1).cdf(1 - share), level)


@fewer
@given(FAMILIES["gammas"], counts, sizes(1e-6, 1e9))
def test_two_rates(problem, events, exposure):
    first, given = problem.posterior, problem.inputs
    second = truth.Gamma(mp.mpf(given["shape"]) + events, mp.mpf(given["rate"]) + exposure)
    table = present(problem, question="compare", events_b=events, exposure_b=exposure).tables[0]
    _, greater, less, mean, _ = table.rows[0]
    below, above = truth.Beta(first.shape, second.shape).sides(
        first.rate / (first.rate + second.rate)
    )
    assert is_right(greater, above), (greater, mp.nstr(above, 17))
    assert is_right(less, below), (less, mp.nstr(below, 17))
    assert is_right(mean, first.mean - second.mean)


@fewer
@given(sizes(0.1, 1e4), sizes(0.1, 1e4), *[st.integers(0, 30) | st.integers(0, 10**6)] * 4, levels)
def test_the_interval_for_a_difference(a, b, s, f, s_b, f_b, level):
    inputs = {"a": a, "b": b, "successes": s, "failures": f, "successes_b": s_b, "failures_b": f_b}
    table = present(Problem(inputs, None, None), question="compare", level=level).tables[0]
    first, second = (a + s, b + f), (a + s_b, b + f_b)

    def at_most(gap):
        """The average of P(A ≤ B + gap) over B's normal scores, split where it bends."""

        def integrand(z):
            x = special.betaincinv(*second, special.ndtr(z)) + float(gap)
            return special.betainc(*first, np.clip(x, 0, 1)) * np.exp(-z * z / 2)

        bends = special.betaincinv(*first, special.ndtr([-np.inf, -7, -4, -2, 0, 2, 4, 7, np.inf]))
        scores = special.ndtri(special.betainc(*second, np.clip(bends - float(gap), 0, 1)))
        scores = np.unique([-8, *np.clip(scores, -8, 8), 8])
        parts = (
            integrate.quad(integrand, *it, epsabs=1e-12, full_output=1) for it in pairwise(scores)
        )
        return sum(part[0] for part in parts) / np.sqrt(2 * np.pi)

    tail, ends = (100 - level) / 200, table.rows[0][-1][1:-1].split(", ")
    for end, share in zip(ends, (tail, 1 - tail), strict=True):
        low, high = stands_for(end)
        assert at_most(low) - 1e-4 * tail <= share <= at_most(high) + 1e-4 * tail, ends


@fewer
@given(counts, counts, sizes(1, 1e9).map(round), sizes(0.01, 1e6), sizes(0.01, 1e6), levels)
def test_sunrise(days, misses, more, white, black, level):
    inputs = {"days": days, "misses": misses, "more": more, "white": white, "black": black}
    exhibit = present(Problem(inputs, None, None), sunrise.LESSON, prior="bag", level=level)
    tomorrow, _, equal, shortest, odds, run = (row[1] for row in exhibit.tables[0].rows)
    true = truth.Beta(white, black).update(days, misses)
    assert is_right(tomorrow.split(" = ")[-1], true.mean)
    check_interval(equal, true, level, "equal-tailed")
    check_interval(shortest, true, level, "highest-density")
    assert is_right(run, true.evidence(more, 0)), run
    below, above = true.sides(mp.mpf(0.5))
    for text, weight in zip(odds.split(" to "), (above, below), strict=True):
        assert is_right(text, weight / min(above, below)), odds


@fewer
@given(counts, counts, sizes(1, 1e9).map(round), sizes(2, 1e6), levels)
def test_sunrise_with_uniform_odds(days, misses, more, cap, level):
    inputs = {"days": days, "misses": max(misses, 2), "more": more, "cap": cap}
    exhibit = present(Problem(inputs, None, None), sunrise.LESSON, prior="odds", level=level)
    tomorrow, _, equal, shortest, _, run = (row[1] for row in exhibit.tables[0].rows)
    uncapped = truth.Beta(days + 1, inputs["misses"] - 1)
    true = truth.Patchwork([(1, uncapped, 0, mp.mpf(cap / (1 + cap)))])
    assert is_right(tomorrow, true.mean)
    check_interval(equal, true, level, "equal-tailed")
    check_interval(shortest, true, level, "highest-density")
    assert is_right(run, true.evidence(more, 0)), run
