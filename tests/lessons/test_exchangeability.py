import pytest
from scipy import stats

from lessons.exchangeability.lesson import LESSON
from lessons.kit.show import show
from tools.screens import open_link, shows, words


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
