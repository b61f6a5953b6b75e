import numpy as np
import pytest
from scipy import special, stats

from lessons.exchangeability.lesson import LESSON
from lessons.kit.show import show
from tests.lessons.exhibits import all_show, has_dot, passes, points, reads, shaded, table_of
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


def test_the_urn_names_its_prior():
    text = words(open_link("exchangeability?white=2&black=5"))
    assert "Beta(2, 5)" in text
    assert shows(text, stats.beta.std(2, 5))


def test_a_guess_hides_the_prior():
    histogram = show(LESSON, LESSON.values(guess=True)).figure.panels[1]
    assert not histogram.labels
    assert not any(mark.name for mark in histogram.marks)


def test_every_order_has_one_chance():
    exhibit = LESSON.present(LESSON.values(view="orders"))
    assert "All 70 orders" in exhibit.answer
    assert "1/630" in exhibit.answer
    assert {row[-1] for row in exhibit.tables[0].rows} == {"1/9 = 0.1111"}


@pytest.mark.parametrize("seen", [0, 20, 200])
def test_the_forecasters_gap_closes_whatever_is_drawn(seen):
    exhibit = LESSON.present(LESSON.values(view="forecasters", seen=seen))
    assert shows(exhibit.answer, 0.8 * 20 / (20 + seen))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=orders&length=3", "cannot hold 4 white"),
        ("view=orders&whites=1&order=9", "no order 9"),
        ("draws=10&seen=11", "end at 10"),
    ],
)
def test_inputs_that_do_not_go_together_say_why(query, cause):
    assert cause in words(open_link(f"exchangeability?{query}"))


def test_the_limits_are_drawn_beside_the_urns():
    exhibit = present(white=2, black=5)
    density, p = points(exhibit, "Beta(2, 5)", panel=1)
    assert density == pytest.approx(stats.beta.pdf(p, 2, 5))
    assert shaded(exhibit, "", panel=1) == pytest.approx(1)
    assert np.trapezoid(*points(exhibit, "Simulated shares", panel=1)) == pytest.approx(1)
    for name in "Simulated urns", "Urn 1":
        draws, shares = points(exhibit, name)
        marbles = shares * (7 + draws)
        assert marbles == pytest.approx(np.round(marbles))
        assert passes(exhibit, name, 0, 2 / 7)


def test_the_spread_of_the_urns_is_the_beta_binomials():
    exhibit = present(white=2, black=5, draws=10)
    simulated, exact, limit = table_of(exhibit, "The share of white")["Standard deviation"]
    spread = stats.betabinom.std(10, 2, 5) / 17
    assert all_show([exact, limit], [spread, stats.beta.std(2, 5)])
    assert float(simulated) == pytest.approx(spread, rel=0.07)  # three standard errors
    sentence = (
        "Each urn settles on a limit of its own, and the limits follow Beta(2, 5), with sd {}; "
        "after 10 draws, the share in 1,000 simulated urns has sd {}."
    )
    assert reads(exhibit.answer, sentence, stats.beta.std(2, 5), float(simulated))


def test_the_marbles_and_the_chance_of_every_sequence_are_drawn():
    exhibit = present(view="orders", length=3, whites=2)
    assert len(points(exhibit, "White", kind="dots")[0]) == 4  # two in each of two rows
    whites, chances = points(exhibit, "Every sequence", panel=1)
    whites, chances = np.round(whites[1::2]), chances[1::2]  # the top of each stroke
    assert whites.tolist() == [0, 1, 1, 1, 2, 2, 2, 3]
    assert chances == pytest.approx(special.beta(whites + 1, 4 - whites))
    sentence = (
        "All 3 orders of 2 white and 1 black have the same chance, {}: the same numbers are "
        "multiplied, only shuffled, so the count is all that matters."
    )
    assert reads(exhibit.answer, sentence, special.beta(3, 2))


def test_each_forecast_is_its_prior_and_the_whites_so_far():
    exhibit = present(view="forecasters")
    draws, frequency = points(exhibit, "Frequency")
    whites = frequency * draws
    rows, finals = table_of(exhibit, "The chance that the next"), []
    for name, a, b in ("Pessimist", 2, 18), ("Neutral", 1, 1), ("Optimist", 18, 2):
        forecasts = (a + whites) / (a + b + draws)
        assert points(exhibit, name)[1][1:] == pytest.approx(forecasts)
        assert all_show(rows[name][1:], [a / (a + b), forecasts[-1]])
        assert has_dot(exhibit, 0, a / (a + b))
        assert has_dot(exhibit, 200, forecasts[-1])
        finals.append(forecasts[-1])
    sentence = (
        "After {} white in 200 simulated draws, forecasts that began 0.8 apart are {} apart, "
        "from {} to {}; the frequency is {}."
    )
    numbers = whites[-1], np.ptp(finals), min(finals), max(finals), frequency[-1]
    assert reads(exhibit.answer, sentence, *numbers)
