"""The numbers and words on /occam."""

import numpy as np
import pytest
from scipy import stats

from charts.staging import for_guessing
from lessons.occam.lesson import LESSON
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
