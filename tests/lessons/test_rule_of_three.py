import numpy as np
import pytest
from scipy import stats

from charts.staging import for_guessing
from lessons.rule_of_three.lesson import LESSON
from tests.lessons.exhibits import has_dot, passes, points, reads, table_of
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


@pytest.mark.parametrize("trials", [20, 100, 200, 10**6])
def test_every_bound_is_printed(trials):
    text = words(open_link(f"rule-of-three?trials={trials}"))
    bounds = 3 / trials, 1 - 0.05 ** (1 / trials), 1 - 0.05 ** (1 / (trials + 1))
    assert all(shows(text, bound) for bound in bounds)
    assert shows(text, stats.beta.ppf(0.95, 0.5, trials + 0.5))
    assert shows(text, 1 - (1 - 3 / trials) ** (trials + 1))


def test_the_rule_says_when_it_exceeds_one():
    exhibit = LESSON.present(LESSON.values(trials=2))
    assert "under 1 by the rule" in exhibit.answer
    assert "more than 1" in LESSON.text("Derivation", exhibit.facts)


def test_the_plan_counts_the_trials():
    answer = LESSON.present(LESSON.values(view="plan")).answer
    assert all(part in answer for part in ("300 clean trials", "for 299", "for 298"))


@pytest.mark.parametrize("trials", [1, 10, 20, 100, 101, 10**12])
def test_the_axis_holds_the_bounds_of_every_frame(trials):
    exhibit = LESSON.present(LESSON.values(trials=trials))
    assert min(3 / exhibit.track.stops[0], 1) <= exhibit.figure.panels[0].x.high


def test_no_trials_is_refused_by_name():
    assert "trials=0" in open_link("rule-of-three?trials=0").warning[0].value


def test_no_bound_is_shown_while_the_room_guesses():
    panel = for_guessing(LESSON.present(LESSON.values(view="bounds")).figure).panels[0]
    assert not any(text for line in panel.readouts for text in line.texts)
    assert all((mark.y == 1).all() for mark in panel.marks)


RULE, FREQUENTIST, BAYESIAN = 3 / 20, stats.beta.ppf(0.95, 1, 20), stats.beta.ppf(0.95, 1, 21)


@pytest.mark.parametrize("view", ["posterior", "bounds"])
def test_the_answer_gives_each_method_its_bound(view):
    sentence = (
        "After 20 clean trials, p is under {} by the rule 3/N; at 95% the exact frequentist bound "
        "is {}, and the Bayesian one, from Beta(1, 1), is {}."
    )
    assert reads(present(view=view).answer, sentence, RULE, FREQUENTIST, BAYESIAN)


def test_the_posterior_is_summed_up():
    rows = table_of(present(), "The posterior")
    assert shows(rows["Mass below 3/N"][0], stats.beta.cdf(RULE, 1, 21))
    assert shows(rows["Chance of an event in the next trial"][0], 1 / 22)


def test_each_flag_stands_at_its_bound():
    exhibit = present()
    for name, bound in ("Rule 3/N", RULE), ("Frequentist", FREQUENTIST), ("Bayesian", BAYESIAN):
        assert points(exhibit, name)[0] == pytest.approx(bound)
    p, chance = points(exhibit, "Chance of no events")
    assert chance == pytest.approx(stats.binom.pmf(0, 20, p))
    assert has_dot(exhibit, FREQUENTIST, 0.05)


def test_the_bounds_are_drawn_times_the_trials():
    exhibit = present(view="bounds")
    trials, scaled = points(exhibit, "Bayesian")
    assert scaled == pytest.approx(trials * stats.beta.ppf(0.95, 1, trials + 1))
    assert has_dot(exhibit, 20, 3)


def test_the_plan_is_drawn_up_to_the_level():
    exhibit = present(view="plan")
    trials, sureness = points(exhibit, "Frequentist")
    assert sureness == pytest.approx(stats.binom.sf(0, trials, 0.01))
    assert passes(exhibit, "", np.ceil(np.log(0.05) / np.log(0.99)), 0.95)
    assert has_dot(exhibit, 20, stats.beta.cdf(0.01, 1, 21))
    assert exhibit.answer.startswith("To be 95% sure that p is under 0.01, ")
    assert "the Bayesian one, from Beta(1, 1), for 298" in exhibit.answer
