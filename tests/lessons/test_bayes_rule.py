import numpy as np
import pytest

from charts.quantity import at_frame
from lessons.bayes_rule import problems
from lessons.bayes_rule.lesson import LESSON
from lessons.kit.show import pin_for, show
from tools.screens import open_link, shows, words


def text_of(query):
    app = open_link(f"bayes-rule?{query}")
    assert not app.exception
    assert not app.warning
    return words(app)


@pytest.mark.parametrize(("text", "prior"), [("1e-6", 1e-6), ("1e-12", 1e-12), ("1e-300", 1e-300)])
def test_a_tiny_prior_is_shown_as_such(text, prior):
    app = open_link(f"bayes-rule?prior={text}")
    field = app.number_input(key="bayes-rule-prior")
    assert (field.value, field.proto.format) == (prior, "%g")
    assert f"a prior of {text}" in words(app)
    assert shows(words(app), 1 / 36)
    assert shows(words(app), 35 * prior / (34 * prior + 1))


@pytest.mark.parametrize(
    ("query", "value"),
    [
        ("test=medical&prior=0.01", 0.009 / (0.009 + 0.99 * 0.09)),
        ("test=medical&prior=0.001&sensitivity=1&false_positive=5%25", 0.001 / 0.05095),
        ("view=repeats&yes=4", 35**4 / (35**4 + 999_999)),
        ("view=bet&prior=0.1", 50 * (3.5 - 0.9) / 4.4),  # a loss
        ("view=table&problem=locomotive", 941 / sum(1 / n for n in range(60, 1001))),
    ],
)
def test_headline_numbers(query, value):
    assert shows(text_of(query), value)


def test_the_dice_as_fractions_and_decimals():
    text = text_of("view=table")
    assert all(each in text for each in ("4/9 = 0.4444", "1/3 = 0.3333", "2/9 = 0.2222"))


def test_the_bowls_peak_at_67():
    assert "bowl 67 is the likeliest" in text_of("view=table&problem=bowls")


@pytest.mark.parametrize("problem", ["own", "bowls", "locomotive"])
def test_a_table_is_the_same_after_passing_through_the_editor(problem):
    before = LESSON.values(view="table", problem=problem)
    after = LESSON.edited(before, problems.edited(problems.editable(before)))
    assert LESSON.present(after).tables == LESSON.present(before).tables


def test_the_drawn_area_is_the_posterior():
    exhibit = LESSON.present(LESSON.values(test="medical", prior=0.01))
    square = next(mark for mark in exhibit.figure.panels[1].marks if mark.pin)
    x, y = (np.nanmax(at_frame(side, exhibit.track.now)) for side in (square.x, square.y))
    assert x * y == pytest.approx(0.009 / 0.0981)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=table&table=a,0,1%0Ab,0,1", "priors sum to zero"),
        ("view=table&table=a,1,0%0Ab,1,0", "impossible under every hypothesis"),
        ("view=table&table=a,x,1", "is not a number"),
        ("view=table&problem=locomotive&fleet=50", "impossible under every hypothesis"),
        ("lie=often", "is not a number"),
        ("lie=0&no=1", "impossible under every hypothesis"),
    ],
)
def test_bad_input_names_its_cause(query, cause):
    app = open_link(f"bayes-rule?{query}")
    assert not app.exception
    assert cause in app.error[0].value


@pytest.mark.parametrize(
    ("table", "row"),
    [
        ("A,1,0.5\nB,3,2", ["Total (normalising constant)", "1.625"]),
        ("A,1,0.5\nB,3,1", ["Probability of the data", "0.8750"]),
    ],
)
def test_the_total_is_a_probability_only_if_the_likelihoods_are(table, row):
    assert LESSON.present(LESSON.values(view="table", table=table)).tables[1].rows[0] == row


def test_the_bowls_count_their_cookies():
    exhibit = LESSON.present(LESSON.values(view="table", problem="bowls", times=3))
    assert exhibit.answer.startswith("After 6 vanilla and 3 chocolate, bowl 67")


def test_a_pinned_bar_stays_with_its_hypothesis():
    pin = pin_for(LESSON, LESSON.values(view="table", table="A,1,0.1\nB,1,0.3"))
    shown = show(LESSON, LESSON.values(view="table", table="B,1,0.5\nC,1,0.5", pin=pin))
    ghost = shown.figure.panels[1].marks[0]
    points = zip(ghost.x[:, 0], ghost.y[:, 0], strict=True)
    assert {(round(x), round(y, 9)) for x, y in points if x == x} == {(0, 0), (0, 0.75)}
