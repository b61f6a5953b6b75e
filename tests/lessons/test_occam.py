"""The numbers and words on /occam."""

import numpy as np
import pytest
from scipy import special, stats

from charts.staging import for_guessing
from lessons.occam.lesson import LESSON
from tests.lessons.exhibits import has_dot, passes, points, reads, table_of
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


def test_the_euro_both_ways_round_beside_its_p_value():
    text = words(open_link("occam"))
    for part in "0.06642", "0.4767", "2.0977", "1.1925", "1.94", "weak evidence for a fair coin":
        assert part in text


@pytest.mark.parametrize("alpha", [7.4, 55])
def test_alpha_in_a_link_gives_mackays_factor(alpha):
    factor = stats.betabinom.pmf(140, 250, alpha, alpha) / stats.binom.pmf(140, 250, 0.5)
    text = words(open_link(f"occam?alpha={alpha}"))
    assert shows(text, factor)
    assert shows(text, 1 / factor)


@pytest.mark.parametrize(("heads", "tails"), [(140, 110), (2, 7), (0, 1)])
def test_the_drawn_prediction_is_the_beta_binomial(heads, tails):
    exhibit = present(heads=heads, tails=tails, alpha=3)
    curve = next(mark for mark in exhibit.figure.panels[0].marks if mark.name == "Biased")
    x, y = curve.x[:, 0], curve.y[:, exhibit.track.now]
    assert {0, heads, heads + tails} <= set(x)
    assert y == pytest.approx(stats.betabinom.pmf(x, heads + tails, 3, 3))


def test_no_data_are_no_evidence():
    assert "no evidence either way" in present(heads=0, tails=0).answer
    assert "no evidence either way" in present(heads=1, tails=0, alpha=7.4).answer


def test_a_factor_too_large_for_a_float_is_printed_as_a_power():
    log10 = 2000 * np.log10(2) - np.log10(2001)
    assert f"{10 ** (log10 % 1):.3f}e{int(log10)}" in present(heads=2000, tails=0).answer
    log10 = 40_000 * np.log10(2) - np.log10(40_001)
    assert f"10^{log10:.1f}" in present(heads=40_000, tails=0).answer


@pytest.mark.parametrize(("n", "belief"), [(100, "0.6001"), (10**4, "0.9361"), (10**6, "0.9932")])
def test_lindleys_paradox(n, belief):
    assert belief in present(view="lindley", n=n).answer


def test_the_priors_width_swings_the_verdict():
    assert "0.0005" in present(view="width", data="invented", spread=0.2).answer
    assert "277,759" in present(view="width", data="invented", spread=200).answer


def test_the_line_wins_until_the_data_bend():
    assert "evidence for the line; degree 1" in present(view="curves").answer
    assert "evidence for the cubic; degree 3" in present(view="curves", bend=3).answer


def test_the_factor_by_width_is_headed_by_what_it_plots():
    exhibit = present(view="width")
    panel, now = exhibit.figure.panels[1], exhibit.track.now
    dot = next(mark for mark in panel.marks if mark.kind == "dots")
    assert shows(panel.readouts[0].texts[now], 10 ** dot.y[0, now])


def test_the_room_is_told_the_counts_to_guess_from():
    panel = for_guessing(present().figure).panels[0]
    assert panel.readouts[0].texts == ["140 heads in 250 spins"]


def for_bias(alpha):
    return stats.betabinom.pmf(140, 250, alpha, alpha) / stats.binom.pmf(140, 250, 0.5)


def test_the_coins_verdict_is_said_and_drawn():
    exhibit = present()
    sentence = (
        "For 140 heads in 250 spins the p-value is {}; the Bayes factor is {} for biased (α = 1) "
        "and {} for fair: weak evidence for a fair coin."
    )
    assert reads(
        exhibit.answer, sentence, stats.binomtest(140, 250).pvalue, for_bias(1), 1 / for_bias(1)
    )
    assert shows(table_of(exhibit, "Fair against")["P(these counts | biased)"][0], 1 / 251)
    heads, chances = points(exhibit, "Fair")
    assert chances == pytest.approx(stats.binom.pmf(heads, 250, 0.5))
    assert passes(exhibit, "Seen", 140, 0)
    assert has_dot(exhibit, 140, stats.binom.pmf(140, 250, 0.5))
    assert has_dot(exhibit, 140, 1 / 251)
    alphas, powers = points(exhibit, "Bayes factor", panel=1)
    assert 10**powers == pytest.approx(for_bias(alphas))
    assert points(exhibit, "Even", panel=1)[1].tolist() == [0, 0]


def test_lindleys_paradox_is_said_and_drawn():
    def belief(n):
        factor = stats.norm.pdf(1.96) / stats.norm.pdf(1.96, scale=np.sqrt(1 + n))
        return factor / (1 + factor)

    exhibit, p_value = present(view="lindley"), 2 * stats.norm.sf(1.96)
    sentence = (
        "z = 1.96 has a p-value of {} at any sample size; from 100 observations it is weak "
        "evidence for no effect, and P(no effect) is {}."
    )
    assert reads(exhibit.answer, sentence, p_value, belief(100))
    assert shows(
        table_of(exhibit, "No effect")["P(no effect | data), from even odds"][0], belief(100)
    )
    sizes, beliefs = points(exhibit, "P(no effect)", panel=1)
    assert beliefs == pytest.approx(belief(sizes))
    assert passes(exhibit, "p-value", 1, p_value, panel=1)
    assert has_dot(exhibit, 100, belief(100), panel=1)


def regressions(x, y):
    """Each degree's probability and mean curve, from the covariance that its prior gives to y."""
    evidences, curves = [], []
    for degree in range(6):
        powers = np.vander(x, degree + 1)
        covariance = 2**2 * powers @ powers.T + 0.3**2 * np.eye(len(x))
        evidences.append(stats.multivariate_normal.logpdf(y, cov=covariance))
        curves.append(np.poly1d(2**2 * powers.T @ np.linalg.solve(covariance, y)))
    return special.softmax(evidences), curves


def test_the_fits_and_their_probabilities_are_drawn():
    exhibit = present(view="curves", bend=1)
    chances, curves = regressions(*points(exhibit, "Simulated points", kind="dots"))
    average = sum(curve * chance for chance, curve in zip(chances, curves, strict=True))
    for name, curve in (
        ("Line", curves[1]),
        ("Cubic", curves[3]),
        ("Average of all degrees", average),
    ):
        x, y = points(exhibit, name)
        assert y == pytest.approx(curve(x))
    x, band = points(exhibit, "Average ± 2 sd", kind="area")
    assert (band + band[::-1]) / 2 == pytest.approx(average(x))
    assert points(exhibit, "Probability", panel=1)[1][1::5] == pytest.approx(chances)
    assert points(exhibit, "Prior", panel=1)[1] == pytest.approx(1 / 6)


@pytest.mark.parametrize("view", ["curves", "width"])
def test_the_line_and_the_cubic_are_weighed_in_words(view):
    exhibit = present(view=view)
    chances, _ = regressions(*points(exhibit, "Simulated points", kind="dots"))
    factor = chances[1] / chances[3]
    sentence = (
        "On 15 simulated points, with a prior sd of 2, the factor for line against cubic is {}: "
        "very strong evidence for the line; degree 1 leads, with probability {}."
    )
    assert reads(exhibit.answer, sentence, factor, chances[1])
    assert shows(table_of(exhibit, "By degree")["Degree 3"][2], chances[3])
    rows = table_of(exhibit, "Line against cubic")
    assert shows(rows["Bayes factor for the cubic against the line"][0], 1 / factor)
