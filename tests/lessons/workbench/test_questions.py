"""Each of the workbench's questions: its answer, its tables and its picture, against scipy."""

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from lessons.workbench.lesson import LESSON
from tests.lessons.exhibits import Still, exhibit_at, missing, preset, table, text_of
from tools.screens import shows

PRIOR, POSTERIOR = stats.beta(4, 6), stats.beta(18, 92)
GRID = np.linspace(0, 1, 101)
SHAPE_ONLY = "An improper prior: only its shape is drawn"


def ask(query):
    return exhibit_at(f"workbench?{query}")


def odds(chance):
    return chance / (1 - chance)


def test_an_estimate():
    exhibit = ask("")
    assert missing(exhibit.answer, [POSTERIOR.mean(), *POSTERIOR.interval(0.95)]) == []
    assert shows(table(exhibit, "Before and after")["Prior"]["Median"], PRIOR.median())
    assert shows(table(exhibit, "Priors")["Beta(4, 6)"]["Weight on the data"], 100 / 110)
    still = Still(exhibit)
    curves = {"Prior": PRIOR, "Likelihood": stats.beta(15, 87), "Posterior": POSTERIOR}
    for name, belief in curves.items():
        x, y = still.curve(name)
        assert y == approx(belief.pdf(x))
    assert still.areas == approx([0.95], abs=0.004)
    assert "95% interval [{:.4f}, {:.4f}]".format(*POSTERIOR.interval(0.95)) in still.texts


def test_beside_an_estimate_is_what_the_prior_expected():
    exhibit = ask("")
    still = Still(exhibit, panel=1)
    assert np.interp(14, *still.curve("Expected")) == approx(stats.betabinom.pmf(14, 100, 4, 6))
    assert still.uprights == [14]
    assert still.texts == {"Expected", "Seen: 14", "The prior allowed for these data"}
    assert all(mark.given and not mark.pin for mark in still.panel.marks)


def test_three_priors_at_once():
    exhibit = preset(LESSON, "Three priors at once")
    priors = {"Hunch": (4, 6), "Open mind": (1, 1), "Sure it is half": (20, 20)}
    after, before = Still(exhibit), Still(exhibit, panel=1)
    for name, (a, b) in priors.items():
        posterior = stats.beta(a + 14, b + 86)
        assert shows(table(exhibit, "Sensitivity")[name]["Mean"], posterior.mean())
        x, y = after.curve(f"from {name}")
        assert y == approx(posterior.pdf(x))
        x, y = before.curve(name)
        assert y == approx(stats.beta.pdf(x, a, b))
    span = f"{15 / 102:.4f} to {34 / 140:.4f}"
    assert f"posterior mean of p at {span}" in exhibit.answer
    assert f"Posterior means {span}" in after.texts
    assert "Before the data" in before.texts


def test_a_range():
    exhibit = preset(LESSON, "Is it below 0.2?")
    before, after = PRIOR.cdf(0.2), POSTERIOR.cdf(0.2)
    factor = odds(after) / odds(before)
    assert missing(exhibit.answer, ["P(p < 0.2)", before, after, factor]) == []
    assert shows(table(exhibit, "The claim p < 0.2")["Prior odds"]["Beta(4, 6)"], odds(before))

    still, history = Still(exhibit), Still(exhibit, panel=1)
    band = (0.2 - still.panel.x.low) * still.panel.y.high
    assert still.areas == approx([after, band], rel=0.005)
    assert still.uprights == [0.2]
    assert {f"P(p < 0.2) = {after:.4f}", f"Bayes factor {factor:.2f}"} <= still.texts
    for _, chances in history.curve("Beta(4, 6)"), history.recorded("Beta(4, 6)"):
        assert chances[[0, -1]] == approx([before, after])
    assert history.dots == approx(np.array([[100, after]]))
    assert history.levels == approx(np.array([[0, 100, 0.5]]))
    assert history.texts == {f"Probability {after:.4f}"}


def test_a_range_under_an_improper_prior_has_no_factor():
    answer = ask("question=range&model=rate&rate=0&low=4&high=6").answer
    chance = np.diff(stats.gamma.cdf([4, 6], 21, scale=1 / 4))[0]
    assert missing(answer, ["P(4 < λ < 6)", chance, "and so no Bayes factor"]) == []


def test_a_null():
    exhibit = preset(LESSON, "Is the coin fair?")
    factor = stats.binom.pmf(140, 250, 0.5) * 251  # a flat prior gives each count 1 chance in 251
    chance = factor / (1 + factor)
    assert missing(exhibit.answer, ["p = 0.5", factor, chance]) == []
    assert shows(table(exhibit, "The claim")["Bayes factor against it"]["Beta(1, 1)"], 1 / factor)

    still, history = Still(exhibit), Still(exhibit, panel=1)
    assert still.uprights == [0.5]
    assert {"Null", f"P(p = 0.5) = {chance:.4f}", "Curves: if the null is false"} <= still.texts
    assert history.dots == approx(np.array([[250, np.log10(factor)]]))
    assert history.recorded("Beta(1, 1)")[1][[0, -1]] == approx([1, factor])
    assert history.texts == {f"Bayes factor {factor:.3f}"}


@pytest.mark.parametrize(("null", "label"), [(-100, "← Null"), (100, "Null →")])
def test_a_null_that_is_off_the_axis_points_the_way(null, label):
    assert label in Still(ask(f"question=null&model=mean&null={null}")).texts


def test_a_null_on_a_grid():
    exhibit = ask("question=null&a=1&b=1&successes=140&failures=110&grid=true")
    likelihoods = stats.binom.pmf(140, 250, GRID)
    factor = likelihoods[50] / np.delete(likelihoods, 50).mean()
    assert shows(exhibit.answer, factor, digits=5)
    assert shows(table(exhibit, "Factor for the null")["Beta(1, 1)"]["On the grid"], factor)


def test_a_prediction():
    exhibit, expected = ask("question=predict&outcome=5"), stats.betabinom(20, 18, 92)
    low, high = expected.interval(0.95)
    assert missing(exhibit.answer, [f"{low:.0f} to {high:.0f}", expected.pmf(5)]) == []
    assert shows(table(exhibit, "Predicted")["Beta(4, 6)"]["P(at least 5)"], expected.sf(4))

    still, side = Still(exhibit), Still(exhibit, panel=1)
    counts, chances = still.recorded("Predicted")
    assert chances == approx(expected.pmf(counts))
    assert still.curve("Predicted")[1][1::5] == approx(chances)
    ((_, filled),) = still.marks("area")
    assert filled[1::5].sum() == approx(expected.cdf(high) - expected.cdf(low - 1))
    assert still.uprights == [5]
    readouts = {f"P(exactly 5) = {expected.pmf(5):.4f}", f"P(5 or fewer) = {expected.cdf(5):.4f}"}
    assert still.texts == {"5", "Predicted"} | readouts
    assert side.texts == {"Prior", "Posterior", "What it is predicted from"}
    assert all(mark.given and not mark.pin for mark in side.panel.marks)


def test_a_predicted_mean():
    answer = ask("question=predict&model=mean&m=4&outcome=6").answer
    expected = stats.norm(5.78, np.sqrt(1 / (0.4**-2 + 100) + 0.5**2 / 4))
    assert missing(answer, [*expected.interval(0.95), expected.cdf(6)]) == []


def test_a_prediction_can_be_added_to_an_estimate():
    row = table(ask("m=10"), "Predicted: the successes in 10 trials")["Beta(4, 6)"]
    assert shows(row["Mean"], 10 * POSTERIOR.mean())


def test_a_check():
    exhibit = preset(LESSON, "A prior in conflict with the data")
    expected = stats.betabinom(100, 40, 60)
    central = "{:.0f} to {:.0f}".format(*expected.interval(0.95))
    assert missing(exhibit.answer, [central, "14 is in conflict with the prior"]) == []
    assert shows(table(exhibit, "Expected")["Beta(40, 60)"]["P(at most 14)"], expected.cdf(14))
    assert Still(exhibit).dots == approx(np.array([[14, 0]]))
    assert "Seen" in Still(exhibit).texts
    assert ask("question=check&outcome=40").answer.endswith("; 40 would be no surprise.")


def test_two_groups():
    a, b = stats.beta(15, 87), stats.beta(23, 79)
    greater = integrate.quad(lambda p: a.pdf(p) * b.cdf(p), 0, 1)[0]
    exhibit = preset(LESSON, "An A/B test")
    assert missing(exhibit.answer, [greater, a.mean() - b.mean()]) == []
    assert shows(table(exhibit, "Two groups")["Beta(1, 1)"]["P(A < B)"], 1 - greater)
    assert table(exhibit, "Group B")["Beta(1, 1)"]["Posterior"] == "Beta(23, 79)"

    groups, gap = Still(exhibit), Still(exhibit, panel=1)
    for name, belief in {"Prior": stats.uniform, "Group A": a, "Group B": b}.items():
        x, y = groups.curve(name)
        assert y == approx(belief.pdf(x))
    assert "Each group's posterior" in groups.texts
    assert gap.areas == approx([greater], rel=0.03)
    assert gap.texts == {"A − B", "A = B", f"P(A − B > 0) = {greater:.5f}"}
    assert Still(ask("question=compare&margin=-0.1"), panel=1).uprights == [-0.1, 0]


def test_two_groups_on_a_grid():
    a, b = (stats.binom.pmf(successes, 100, GRID) for successes in (14, 22))
    joint = np.outer(a / a.sum(), b / b.sum())
    exhibit = ask("question=compare&a=1&b=1&grid=true")
    assert shows(exhibit.answer, np.tril(joint, -1).sum())
    assert shows(table(exhibit, "P(A > B)")["Beta(1, 1)"]["Ties on the grid"], np.trace(joint))


@pytest.mark.parametrize(
    ("query", "whose"),
    [
        ("question=compare&successes=0", "A's"),
        ("question=compare&successes=0&successes_b=0", "both groups'"),
        ("successes=0&seen=5", "the full"),
    ],
)
def test_a_conflict_says_whose_data(query, whose):
    assert ask(query).answer.endswith(f"; {whose} data conflict with the prior.")


@pytest.mark.parametrize(
    ("query", "panel"), [("", 0), ("priors=2", 1), ("question=predict", 1), ("question=compare", 0)]
)
def test_wherever_an_improper_prior_is_drawn_it_says_so(query, panel):
    assert SHAPE_ONLY in Still(ask(f"model=rate&rate=0&{query}"), panel).texts


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("90% sure it is 0.2 to 0.5", ["achieved: 90.00%"]),
        ("A sketched prior", ["Sketch through the heights 0, 4, 1, 1, 3, 0"]),
        ("The next 200 trials", ["expect the successes in 200 trials", 200 * POSTERIOR.mean()]),
        ("A rate with exposure", ["Gamma(21, rate 6)"]),
        ("A mean with σ unknown", ["Student-t(6.5, scale 0.4, df 4)", "df 29"]),
    ],
)
def test_a_preset(name, expected):
    assert missing(text_of(preset(LESSON, name)), expected) == []


def test_an_outlier_meets_a_robust_prior():
    def moment(power):
        return stats.norm(6).expect(lambda theta: theta**power * stats.cauchy.pdf(theta))

    rows = table(preset(LESSON, "An outlier meets a robust prior"), "Sensitivity")
    assert shows(rows["Normal"]["Mean"], 3)
    assert shows(rows["Cauchy"]["Mean"], moment(1) / moment(0))


@pytest.mark.parametrize(
    ("query", "arithmetic"),
    [
        ("", "Beta(4 + 14, 6 + 86)"),
        ("model=rate", "Gamma(10 + 11, rate 2 + 4)"),
        ("model=mean", "1/0.4² + 25/0.5² = 106.25"),
    ],
)
def test_the_derivation_shows_its_arithmetic(query, arithmetic):
    assert arithmetic in LESSON.solution(ask(query))


def test_a_typed_prior_is_not_padded_with_zeros():
    (row,) = table(ask("model=mean&mu=1000&tau=0.25"), "Priors").values()
    assert row["Prior"] == "Normal(1,000, sd 0.25)"


def test_two_groups_under_several_priors():
    def greater(a, b):
        first, second = stats.beta(a + 14, b + 86), stats.beta(a + 22, b + 78)
        return integrate.quad(lambda p: first.pdf(p) * second.cdf(p), 0, 1)[0]

    span = f"{greater(1, 1):.5f} to {greater(4, 6):.5f}"
    assert ask("question=compare&priors=2").answer == f"Across the 2 priors, P(A > B) is {span}."


def test_the_axis_holds_a_likelihood_that_is_far_from_the_prior():
    axis = ask("a=400&b=600").figure.panels[0].x
    assert axis.low < stats.beta.ppf(0.001, 15, 87)


def test_the_label_of_the_outcome_is_placed_before_any_other():
    assert ask("").figure.panels[1].labels[0].texts == ["Seen: 14"]


def test_the_snippet_imports_just_what_it_uses():
    snippet = ask("model=mean&spread=unknown&question=null&m=2").snippet
    assert snippet.partition("\n\n")[0].splitlines() == [
        "from bayes_explorer.core import equal_tailed",
        "from bayes_explorer.core.claims import weigh_null",
        "from bayes_explorer.core.predictive import predictive",
        "from bayes_explorer.core.unknown_sigma import MeanAndSigma, Measurements",
    ]
