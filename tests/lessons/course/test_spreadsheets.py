"""The CSV of each view holds true quantities, as an independent route gives them."""

import csv
import io
import math
import pickle
from dataclasses import replace
from urllib.parse import quote

import mpmath
import numpy as np
import pytest
from scipy import special, stats

from charts.spreadsheet import as_csv
from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.show import show


def shown_at(link):
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    assert not ignored
    return show(lesson, values)


def rows_of(figure, frame):
    return list(csv.DictReader(io.StringIO(as_csv(figure, frame))))


def sheet(link, series=None, quantity=""):
    shown = shown_at(link)
    rows = rows_of(shown.figure, shown.exhibit.track.now)
    return [r for r in rows if series in (None, r["series"]) and r["quantity"].startswith(quantity)]


def column(rows, name):
    return np.array([float(row[name] or "nan") for row in rows])


def horseshoe_like(x):
    with np.errstate(divide="ignore"):
        return np.log1p(1 / x**2) / (2 * np.pi)


def nova(prior, yes=1):
    return prior * 35**yes / (prior * 35**yes + 1 - prior)


def worth_of(trials):
    k = np.arange(trials + 1)
    gains = np.maximum(400 * (2 + k) / (10 + trials) - 100, 0)
    return stats.betabinom.pmf(k, trials, 2, 8) @ gains


def clopper_pearson(successes):
    return stats.binomtest(int(successes), 20).proportion_ci()


def exact_coverage(p):
    ends = [clopper_pearson(k) for k in range(21)]
    return sum(stats.binom.pmf(k, 20, p) * ((a <= p) & (p <= b)) for k, (a, b) in enumerate(ends))


PINNED = quote("successes=1400&failures=8600&seen=0")
# A link, a series, the start of a quantity's name, and that quantity as a function of `at`.
FUNCTIONS = [
    ("triplot?successes=1400&failures=8600&seen=0", "Prior", "Density", stats.beta(4, 6).pdf),
    ("triplot?successes=1400&failures=8600&seen=0", "Posterior", "Density", stats.beta(4, 6).pdf),
    ("triplot", "Likelihood", "Density", stats.beta(15, 87).pdf),
    (f"triplot?pin={PINNED}", "Pinned: Posterior", "Density", stats.beta(4, 6).pdf),
    ("heavy-tails", "log(1 + 1/x²)", "Density", horseshoe_like),
    ("heavy-tails?view=tail", "Laplace", "Density", stats.laplace.pdf),
    ("heavy-tails?view=cdf&add=cauchy", "Cauchy", "Chance of", stats.cauchy.cdf),
    ("heavy-tails?threshold=10", "Laplace", "Chance beyond", lambda x: np.exp(-x)),
    ("robust-priors?view=pull", "Normal", "Pull", lambda y: y / 2),
    ("robust-priors?view=n", "If normal", "Density", stats.norm(2.5, 0.5**0.5).pdf),
    ("robust-priors?scale=0.01&y=4", "Cauchy prior", "Density", stats.cauchy(0, 0.01).pdf),
    ("sunrise", "Posterior", "Density", stats.beta(6, 1).pdf),
    ("swamping?order=heads-first", "Triangle prior", "Density", stats.triang(0.5).pdf),
    ("swamping?view=grid", "Grid", "Prob", lambda p: stats.beta.pdf(p, 141, 111) / 100),
    (
        "swamping?view=means&order=heads-first",
        "Uniform",
        "Posterior mean",
        lambda n: (1 + np.minimum(n, 140)) / (2 + n),
    ),
    ("bayes-rule?view=curve", "Posterior", "Probability", nova),
    ("bayes-rule?view=repeats", "Posterior", "Probability", lambda yes: nova(1e-6, yes)),
    ("bayes-rule?view=repeats", "Posterior", "Odds", lambda yes: 35**yes / 999_999),
    ("rule-of-three", "Posterior", "Density", stats.beta(1, 21).pdf),
    ("rule-of-three", "Chance of no events", "Probability", lambda p: stats.binom.pmf(0, 20, p)),
    ("rule-of-three", "Bayesian", "Upper", lambda n: stats.beta.ppf(0.95, 1, n + 1)),
    ("rule-of-three?view=bounds", "Bayesian", "Upper", lambda n: stats.beta.ppf(0.95, 1, n + 1)),
    ("rule-of-three?view=plan", "Bayesian", "How sure", lambda n: stats.beta.cdf(0.01, 1, n + 1)),
    (
        "primes?view=prior",
        "Unsieved",
        "Prior",
        lambda n: 1 / (np.nan_to_num(n, nan=200) * np.log(10)),
    ),
    ("exchangeability?white=2&black=3", "Beta(2, 3)", "Density", stats.beta(2, 3).pdf),
    (
        "exchangeability?view=orders",
        "Every sequence",
        "Chance",
        lambda k: special.beta(k + 1, 9 - k),
    ),
    ("intervals?view=coverage", "Prior", "Density", stats.beta(6, 6).pdf),
    (
        "intervals?view=promises",
        "Credible interval",
        "To",
        lambda k: stats.beta.ppf(0.975, 6 + k, 26 - k),
    ),
    ("occam", "Fair", "Probability", stats.binom(250, 0.5).pmf),
    ("occam?heads=5100&tails=4900", "Fair", "Probability", stats.binom(10_000, 0.5).pmf),
    ("occam?view=lindley", "No effect", "Density", stats.norm.pdf),
    ("decisions", "Posterior", "Density", stats.beta(2, 8).pdf),
    ("decisions?estimate=0.5", "Your guess", "Loss", lambda p: (0.5 - p) ** 2),
    ("decisions", "Expected loss", "Expected", lambda g: stats.beta.var(2, 8) + (g - 0.2) ** 2),
    ("decisions?view=action", "Act", "Expected", lambda p: 400 * p - 100),
    ("decisions?view=information", "Worth of the trials", "Utility", np.vectorize(worth_of)),
    ("workbench?question=predict", "Predicted", "Probability", stats.betabinom(20, 18, 92).pmf),
    ("workbench?question=predict&m=200", "Predicted", "Prob", stats.betabinom(200, 18, 92).pmf),
    ("workbench?question=compare", "Group B", "Density", stats.beta(26, 84).pdf),
]


@pytest.mark.parametrize(("link", "series", "quantity", "truth"), FUNCTIONS)
def test_a_series_is_the_true_function(link, series, quantity, truth):
    rows = sheet(link, series, quantity)
    assert rows
    assert column(rows, "value") == pytest.approx(truth(column(rows, "at")), rel=1e-6, abs=1e-12)


def test_a_tail_too_low_to_draw_is_kept_even_beyond_a_float():
    rows = sheet("heavy-tails?view=log&add=normal&threshold=40", "Normal", "Density")
    assert min(mpmath.mpf(row["value"]) for row in rows) < mpmath.mpf("1e-1000")
    for row in rows:
        assert abs(mpmath.mpf(row["value"]) / mpmath.npdf(float(row["at"])) - 1) < 1e-7


def test_areas_are_exported_as_probabilities():
    values = {(row["series"], row["item"]): float(row["value"]) for row in sheet("bayes-rule")}
    assert values == pytest.approx(
        {
            ("Prior", "nova"): 1e-6,
            ("Prior", "no nova"): 1 - 1e-6,
            ("Likelihood", "nova"): 35 / 36,
            ("Likelihood", "no nova"): 1 / 36,
            ("Posterior", "nova"): nova(1e-6),
            ("Posterior", "no nova"): 1 - nova(1e-6),
        }
    )


@pytest.mark.parametrize("count", [3, 40])
def test_a_bayes_table_gives_each_hypothesis_its_probability(count):
    table = quote("\n".join(f"H{k},1,{k}/100" for k in range(1, count + 1)))
    rows = sheet(f"bayes-rule?view=table&table={table}", "Posterior")
    expected = {f"H{k}": 2 * k / count / (count + 1) for k in range(1, count + 1)}
    assert {row["item"]: float(row["value"]) for row in rows} == pytest.approx(expected)


@pytest.mark.parametrize(("seen", "count"), [("all", 100), (7, 7)])
def test_every_interval_so_far_is_there(seen, count):
    confidence, credible = (
        np.transpose([column(sheet(f"intervals?seen={seen}", kind, end), "value") for end in ends])
        for kind in ("Confidence interval", "Credible interval")
        for ends in [("From", "To")]
    )
    possible = np.array([clopper_pearson(k) for k in range(21)])
    k = abs(confidence[:, :1] - possible[:, 0]).argmin(axis=1)
    assert len(k) == count
    assert confidence == pytest.approx(possible[k])
    assert credible == pytest.approx(np.transpose(stats.beta.interval(0.95, 6 + k, 26 - k)))


def test_coverage_is_a_binomial_sum():
    rows = sheet("intervals?view=coverage", "Confidence")
    at, values = column(rows, "at"), column(rows, "value")
    is_clear = np.isclose(exact_coverage(at - 1e-9), exact_coverage(at + 1e-9))
    assert is_clear.sum() >= 300
    assert values[is_clear] == pytest.approx(exact_coverage(at[is_clear]))


def test_simulated_counts_are_not_jittered():
    counts = column(sheet("intervals?view=promises", "Simulated worlds"), "value")
    assert set(counts) <= set(range(21))
    assert counts.mean() == pytest.approx(10, abs=0.4)


@pytest.mark.parametrize("view", ["estimates", "shrinkage", "error", "graph"])
def test_all_500_groups_are_named(view):
    means = {f"G{k}": k * 37 % 101 for k in range(500)}
    groups = quote("\n".join(f"{name},{mean},2" for name, mean in means.items()))
    link = f"classrooms?view={view}&data=own&priors=flat&tau=2&groups={groups}"
    centre = np.mean(list(means.values()))
    halfway = {name: (mean + centre) / 2 for name, mean in means.items()}
    for series, expected in ("No pooling", means), ("Partial pooling", halfway):
        found = {row["item"]: float(row["value"]) for row in sheet(link, series) if row["item"]}
        assert found == pytest.approx(expected)


def test_draws_are_in_their_own_units():
    draws = column(sheet("heavy-tails?view=draws&draws=2000", "Laplace", "Simulated"), "value")
    assert len(draws) == 2000
    assert stats.kstest(draws, "laplace").pvalue > 0.01


def test_each_base_has_its_verdict():
    rows = sheet("primes?view=bases", "Fermat", "Passed")
    verdicts = {int(row["at"]): int(row["value"]) for row in rows}
    assert verdicts == {base: pow(base, 560, 561) == 1 for base in range(1, 561)}


@pytest.mark.parametrize(
    ("link", "kept", "hidden"),
    [
        ("triplot?", "Prior", "Posterior"),
        ("bayes-rule?", "Likelihood", "Posterior"),
        ("heavy-tails?", "Laplace", "log("),
        ("intervals?", "Truth", "C"),
        ("classrooms?", "No pooling", "Partial"),
        ("classrooms?view=graph&", "No pooling", "Partial"),
        ("decisions?view=information&", "Cost", "Worth"),
        ("workbench?question=predict&", "Posterior", "Predicted"),
    ],
)
def test_a_hidden_answer_stays_out(link, kept, hidden):
    told, asked = ({row["series"] for row in sheet(f"{link}guess={it}")} for it in (False, True))
    assert any(series.startswith(hidden) for series in told)
    assert not any(series.startswith(hidden) for series in asked)
    assert kept in asked


def test_every_panel_of_every_view_has_named_quantities(lesson):
    chooser = lesson.parameters.get("view") or lesson.parameters.get("question")
    views = [{chooser.name: view} for view in chooser.options] if chooser else [{}]
    for changes in *views, *lesson.presets.values():
        exhibit = lesson.present(lesson.values(**changes))
        figure = pickle.loads(pickle.dumps(exhibit.figure))
        for panel in figure.panels:
            rows = rows_of(replace(figure, panels=[panel]), exhibit.track.now)
            assert rows
            for row in rows:
                assert row["series"]
                assert row["quantity"]
                assert bool(row["against"]) == bool(row["at"])
                assert not math.isnan(float(row["value"]))
                if row["quantity"].startswith(("Probability", "Chance")):
                    assert 0 <= float(row["value"]) <= 1
