import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from lessons.heavy_tails.lesson import LESSON
from tests.lessons.exhibits import Still, exhibit_at, missing, missing_from_page, preset, table
from tools.screens import shows

SUBJECT = "log(1 + 1/x²)"


def density(x):
    return np.log1p(x**-2.0) / (2 * np.pi)


def beyond(threshold):
    return 2 * integrate.quad(density, threshold, np.inf)[0]


def test_the_page():
    chances = [0.0026998, 0.049787, 0.10422, 0.20483]
    assert missing_from_page("heavy-tails?add=normal,cauchy", chances) == []


def test_the_answer_compares_two_chances():
    subject, laplace = beyond(5), np.exp(-5)
    answer = exhibit_at("heavy-tails?threshold=5").answer
    assert missing(answer, ["±5", subject, laplace, subject / laplace]) == []


def test_the_table():
    rows = table(exhibit_at("heavy-tails"), "Each distribution")
    assert shows(rows["Laplace"]["Its log₁₀"], -3 / np.log(10))
    assert shows(rows[SUBJECT]["Density there"], density(3))
    assert [row["Density at 0"] for row in rows.values()] == ["unbounded", "0.5000"]


def test_the_densities_have_their_tails_shaded_beyond_the_threshold():
    still = Still(exhibit_at("heavy-tails?threshold=2"))
    for x, y in still.curve("Laplace"), still.recorded("Laplace"):
        assert y == approx(stats.laplace.pdf(x))
    edge = still.panel.x.high
    tails = [(beyond(2) - beyond(edge)) / 2, (np.exp(-2) - np.exp(-edge)) / 2]
    assert still.areas == approx(np.repeat(tails, 2), rel=0.01)
    assert still.uprights == [-2, 2]
    assert still.texts == {SUBJECT, "Laplace", "unbounded", "Threshold 2"}
    assert np.isfinite(still.panel.y.high)


def test_tails_too_thin_to_see_get_a_band():
    still = Still(exhibit_at("heavy-tails?threshold=8"))
    x, _ = still.marks("area")[-1]
    assert set(abs(x)) == {8, still.panel.x.high}
    assert "Tails too thin to see: try Log density" in still.texts


def test_the_cumulative_view():
    still = Still(exhibit_at("heavy-tails?view=cdf"))
    for x, y in still.curve("Laplace"), still.recorded("Laplace"):
        assert y == approx(stats.laplace.cdf(x))
    assert still.texts == {SUBJECT, "Laplace", "Threshold 3"}


def test_the_bars_are_the_chances_in_powers_of_ten():
    still = Still(exhibit_at("heavy-tails"), panel=1)
    floor, subject, laplace = still.panel.x.low, np.log10(beyond(3)), np.log10(np.exp(-3))
    assert still.dots == approx(np.array([[subject, 0], [laplace, -1]]))
    rails_and_bars = [[floor, 0, 0], [floor, subject, 0], [floor, 0, -1], [floor, laplace, -1]]
    assert still.levels == approx(np.array(rails_and_bars))
    assert still.recorded("Laplace")[1] == approx([np.exp(-3)])
    assert still.texts == {f"{SUBJECT}  {beyond(3):.4f}", f"Laplace  {np.exp(-3):.5f}"}


def test_all_five():
    names = [SUBJECT, "Laplace", "Normal", "Cauchy", "Horseshoe"]
    assert list(table(preset(LESSON, "All five"), "Each distribution")) == names


def test_the_two_asymptotes():
    still = Still(preset(LESSON, "The two asymptotes"))
    assert (still.panel.x.scale, still.panel.y.scale) == ("log", "log")
    for read in still.curve, still.recorded:
        x, y = read("Asymptote at 0")
        assert y == approx(-np.log(x) / np.pi)
        x, y = read("Asymptote in the tail")
        assert y == approx(1 / (2 * np.pi * x**2))
    assert {"−log|x| / π", "1 / (2πx²)"} <= still.texts


def test_the_bounds_squeeze_the_horseshoe():
    still = Still(preset(LESSON, "Squeezing the horseshoe"))
    constant = (2 * np.pi**3) ** -0.5
    for read in still.curve, still.recorded:
        x, lower = read("Lower horseshoe bound")
        assert lower == approx(constant / 2 * np.log1p(4 / x**2))
        x, upper = read("Upper horseshoe bound")
        assert upper == approx(constant * np.log1p(2 / x**2))
    horseshoe = np.interp(x, *still.recorded("Horseshoe"))
    assert np.all((lower < horseshoe) & (horseshoe < upper))
    assert still.areas == approx([np.trapezoid(upper - lower, x)])
    assert "Bounds" in still.texts
    assert still.panel.y.scale == "log"


def test_a_normal_at_forty_leaves_the_other_curves_readable():
    exhibit = preset(LESSON, "Forty from the centre")
    still = Still(exhibit)
    heights = still.panel.y.place(still.curve(SUBJECT)[1])
    assert 0.1 < heights.min() < 0.5
    assert table(exhibit, "Each distribution")["Normal"]["Chance beyond ±40"] == "7.312e-350"


def test_the_table_of_draws_counts_the_draws_in_the_picture():
    exhibit = preset(LESSON, "Mostly tiny, now and then huge")
    still, row = Still(exhibit), table(exhibit, "300 simulated draws")["Normal"]
    _, draws = still.recorded("Normal")
    assert len(draws) == 300
    assert stats.kstest(draws, "norm").pvalue > 0.001
    assert np.sinh(still.curve("Normal")[0][::2]) == approx(draws)
    assert np.sinh(still.uprights) == approx([-3, 3])
    sizes = abs(draws)
    assert [int(row["Within ±0.1"]), int(row["Beyond ±3"])] == [sum(sizes < 0.1), sum(sizes > 3)]
    assert shows(row["Median size"], np.median(sizes))
    assert shows(row["Largest"], sizes.max())
    assert f"Normal: largest {sizes.max():.3f}" in still.texts


def test_the_ticks_of_the_draws_stand_where_they_say():
    ticks = exhibit_at("heavy-tails?view=draws").figure.panels[0].x.ticks
    assert np.sinh(list(ticks)) == approx([float(text) for text in ticks.values()])


@pytest.mark.parametrize(("threshold", "note"), [(0, ", left of the axis"), (1, "")])
def test_a_log_axis_has_no_room_for_a_threshold_of_zero(threshold, note):
    still = Still(exhibit_at(f"heavy-tails?view=tail&threshold={threshold}"))
    assert f"Threshold {threshold}{note}" in still.texts
