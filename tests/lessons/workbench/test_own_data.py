"""A visitor's own measurements on the workbench."""

import statistics

import pytest
from scipy import stats

from core.reading.form import Form, Unsure
from lessons.kit.data_reader import review
from lessons.workbench.lesson import LESSON
from lessons.workbench.own_data import offer
from lessons.workbench.problem import Problem

HEIGHTS = [162, 175, 181, 158, 169, 190, 171, 166]


def after(text, values, **answers):
    reading = review(text, "", values.model, values.question == "compare", {}).reading
    return LESSON.edited(values, offer(reading.statistics, values, Form(answers)).changes)


@pytest.mark.parametrize("earlier", [{}, {"tau": 1000}, {"spread": "unknown"}])
def test_data_with_no_stated_sigma_have_an_unknown_one(earlier):
    values = after(str(HEIGHTS), LESSON.values(model="mean", **earlier))
    low, high = Problem.of(values).posteriors[0].interval()
    error = statistics.stdev(HEIGHTS) / 8**0.5
    assert (low + high) / 2 == pytest.approx(statistics.mean(HEIGHTS), abs=0.1)
    assert stats.norm.ppf(0.975) * error < (high - low) / 2 < stats.t.ppf(0.975, 7) * error


def test_a_stated_sigma_and_a_stated_prior_stay():
    values = after(str(HEIGHTS), LESSON.values(model="mean", sigma=9, mu=160, tau=5))
    assert (values.spread, values.sigma, values.mu, values.tau) == ("known", 9, 160, 5)


def test_later_data_are_not_judged_by_what_was_guessed_for_earlier_ones():
    start = LESSON.values(model="mean")
    later, alone = (after("0.2, 0.3, 0.7", it) for it in (after(str(HEIGHTS), start), start))
    assert LESSON.in_effect(later) == LESSON.in_effect(alone)


def test_one_sample_in_a_comparison_is_asked_about():
    values = LESSON.values(question="compare")
    with pytest.raises(Unsure, match="group A, or of B"):
        after("HHT", values)
    changed = after("HHT", values, **{"These data are group": "B"})
    assert changed == values.but({"successes_b": 2, "failures_b": 1})


def test_links_take_numbers_as_people_write_them():
    read = {name: it.read for name, it in LESSON.parameters.items()}
    assert (read["null"]("1/6"), read["level"]("90%"), read["peak"]("1%")) == (1 / 6, 90, 0.01)
    assert read["successes"]("10^6") == 1_000_000
