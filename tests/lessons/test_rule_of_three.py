import pytest
from scipy import stats

from charts.staging import for_guessing
from lessons.rule_of_three.lesson import LESSON
from tools.screens import open_link, shows, words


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
