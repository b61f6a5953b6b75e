import numpy as np
import pytest
from scipy import stats

from lessons.intervals.lesson import LESSON
from tools.screens import open_link, shows, words


def test_the_answer_gives_both_coverages():
    k = np.arange(21)
    exact = np.transpose([stats.binomtest(each, 20).proportion_ci() for each in range(21)])
    text = words(open_link("intervals"))
    for lows, highs in exact, stats.beta.interval(0.95, 6 + k, 26 - k):
        assert shows(text, stats.binom.pmf(k, 20, 0.2)[(lows <= 0.2) & (highs >= 0.2)].sum())
    assert "95.00%" in text
    assert all(view in text for view in ("Classical", "Frequentist", "Subjective"))


@pytest.mark.parametrize("truth", ["fixed", "prior"])
def test_the_tally_counts_the_intervals_that_are_drawn(truth):
    for panel in LESSON.present(LESSON.values(truth=truth)).figure.panels:
        drawn = {mark.name: mark.x[:, -1] for mark in panel.marks}
        across = panel.marks[0].x[:, -1].reshape(100, -1)
        lows, highs = np.nanmin(across, axis=1), np.nanmax(across, axis=1)
        p = drawn["Truth"][::3]
        assert f" {((lows <= p) & (p <= highs)).sum()} of 100" in panel.readouts[0].texts[-1]


def test_only_true_certainties_are_printed_as_such():
    def coverages(**changes):
        return LESSON.present(LESSON.values(**changes)).tables[0].rows[0][1:]

    assert coverages(trials=1, p=0.1) == ["100%", "0%"]
    assert coverages(trials=1000, a=10_000, b=10_000, p=0.5)[1] == "> 99.99999999%"


def test_the_credible_interval_keeps_its_promise_for_any_result():
    answer = LESSON.present(LESSON.values(view="promises", method="wald", successes=0)).answer
    assert all(shows(answer, end) for end in stats.beta.interval(0.95, 6, 26))
    assert "probability 95.00%" in answer
    assert answer.endswith(" 0%.")


def test_more_successes_than_trials_is_refused():
    assert "cannot be 21 successes in 20" in words(
        open_link("intervals?view=promises&successes=21")
    )


def test_intervals_that_are_points_cover_nothing_on_average():
    exhibit = LESSON.present(LESSON.values(trials=1, method="wald", view="promises"))
    assert exhibit.tables[0].rows[1][1] == "0%"


@pytest.mark.parametrize(
    ("level", "cases"), [(95, "19 cases in 20"), (50, "1 case in 2"), (99.9, "999 cases in 1,000")]
)
def test_the_views_of_probability_follow_the_level(level, cases):
    table = LESSON.present(LESSON.values(level=level)).tables[1]
    assert (table.columns[-1], table.rows[0][-1]) == (f"“{level}%” describes", cases)
