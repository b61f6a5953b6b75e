import numpy as np
import pytest
from scipy import stats

from lessons.intervals.lesson import LESSON
from tests.lessons.exhibits import has_dot, passes, points, reads
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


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
    views = present(level=level).tables[1]
    assert (views.columns[-1], views.rows[0][-1]) == (f"“{level}%” describes", cases)


RESULTS = np.arange(21)
CONFIDENCE = np.transpose([stats.binomtest(k, 20).proportion_ci() for k in range(21)])
CREDIBLE = stats.beta.interval(0.95, 6 + RESULTS, 26 - RESULTS)


def coverage(intervals, p):
    lows, highs = intervals
    return stats.binom.pmf(RESULTS, 20, p) @ ((lows <= p) & (p <= highs))


def posterior_mass(intervals):
    lows, highs = intervals
    posteriors = stats.beta(6 + RESULTS, 26 - RESULTS)
    return posteriors.cdf(highs) - posteriors.cdf(lows)


@pytest.mark.parametrize("view", ["repeat", "coverage"])
def test_the_answer_tells_the_fixed_coverage_from_the_average(view):
    sentence = (
        "In the long run at p = 0.2, confidence intervals cover {} of the time and credible ones "
        "{}; averaged over the prior, they cover {} and {}."
    )
    fixed = coverage(CONFIDENCE, 0.2), coverage(CREDIBLE, 0.2)
    average = stats.betabinom.pmf(RESULTS, 20, 6, 6) @ posterior_mass(CONFIDENCE)
    assert reads(present(view=view).answer, sentence, *fixed, average, 0.95)


def test_the_misses_are_marked():
    exhibit = present()
    ends, rows = points(exhibit, "Credible", panel=1)
    missed = rows[::2][(ends[::2] > 0.2) | (ends[1::2] < 0.2)]
    assert points(exhibit, "Misses", panel=1)[1][::2].tolist() == missed.tolist()
    assert points(exhibit, "", panel=1, kind="dots")[1].tolist() == missed.tolist()


def test_the_coverage_is_drawn_over_the_prior():
    exhibit = present(view="coverage")
    for name, intervals in ("Confidence", CONFIDENCE), ("Credible", CREDIBLE):
        p, drawn = points(exhibit, name)
        assert np.interp(0.2, p, drawn) == pytest.approx(coverage(intervals, 0.2), abs=1e-4)
        assert has_dot(exhibit, 0.2, coverage(intervals, 0.2))
    p, heights = points(exhibit, "Prior")
    assert np.corrcoef(heights, stats.beta.pdf(p, 6, 6))[0, 1] == pytest.approx(1)


def test_one_promise_is_drawn_as_a_column_and_the_other_as_a_row():
    exhibit = present(view="promises", successes=7)
    covering = RESULTS[(CONFIDENCE[0] <= 0.2) & (CONFIDENCE[1] >= 0.2)]
    assert points(exhibit, "Results that cover p")[1].tolist() == [
        covering[0] - 0.5,
        covering[-1] + 0.5,
    ]
    assert points(exhibit, "Credible interval")[0] == pytest.approx(np.array(CREDIBLE)[:, 7])
    assert passes(exhibit, "Confidence", CONFIDENCE[0][7], 7.5)
    assert points(exhibit, "Simulated worlds")[0].mean() == pytest.approx(0.5, abs=0.012)
    sentence = (
        "Given 7 of 20, p is in the credible interval [{}, {}] with probability {}; the confidence "
        "interval [{}, {}] makes no such promise, and its posterior probability is {}."
    )
    numbers = *np.array(CREDIBLE)[:, 7], 0.95, *CONFIDENCE[:, 7], posterior_mass(CONFIDENCE)[7]
    assert reads(exhibit.answer, sentence, *numbers)
