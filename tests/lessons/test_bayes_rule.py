import numpy as np
import pytest

from charts.quantity import at_frame
from lessons.bayes_rule import problems
from lessons.bayes_rule.lesson import LESSON
from lessons.kit.show import pin_for, show
from tests.lessons.exhibits import all_show, has_dot, passes, points, reads, shaded, table_of
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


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


def nova(prior, yes=1):
    return prior * 35.0**yes / (prior * 35.0**yes + 1 - prior)


@pytest.mark.parametrize("view", ["area", "curve"])
def test_the_p_value_is_set_against_the_posterior(view):
    sentence = (
        "After 1 “yes” answer the p-value is {}, “significant” at 5%, yet the probability of nova "
        "is {}, from a prior of 0.001: false alarms outnumber real alarms {} to 1."
    )
    assert reads(present(view=view, prior=0.001).answer, sentence, 1 / 36, nova(0.001), 999 / 35)


def test_the_two_verdicts():
    verdicts = [cells[0] for cells in table_of(present(prior=0.001), "Two verdicts").values()]
    assert all_show(verdicts, [1 / 36, nova(0.001), 35, 1 / 36, 2])


def test_each_area_is_a_prior_times_a_likelihood():
    exhibit = present(test="medical", prior=0.2)
    assert shaded(exhibit, "disease") == pytest.approx(0.2 * 0.9)
    assert shaded(exhibit, "no disease") == pytest.approx(0.8 * 0.09)
    assert shaded(exhibit, "false positives", panel=1) == pytest.approx(0.072 / 0.252)
    assert passes(exhibit, "Likelihood with disease", 0.2, 0.9)
    assert passes(exhibit, "Likelihood with no disease", 1, 0.09)
    assert passes(exhibit, "Prior", 0.2, 1)


def test_the_posterior_is_drawn_against_every_prior():
    exhibit = present(view="curve")
    x, y = points(exhibit, "Posterior")
    assert 10**y == pytest.approx(nova(10**x))
    assert passes(exhibit, "Prior", 0, 0)
    assert passes(exhibit, "p-value", 0, np.log10(1 / 36))
    assert has_dot(exhibit, -6, -6)
    assert has_dot(exhibit, -6, np.log10(nova(1e-6)))
    assert has_dot(exhibit, np.log10(1 / 36), np.log10(0.5), name="Break-even")


def test_each_yes_is_drawn_and_the_turn_is_named():
    exhibit = present(view="repeats", yes=3)
    yes, belief = points(exhibit, "Posterior", panel=1)
    assert belief == pytest.approx(nova(1e-6, yes))
    assert has_dot(exhibit, 0, 1e-6, panel=1, name="Start")
    sentence = (
        "After 3 “yes” answers the probability of nova is {}; from a prior of 1e-6, it takes {} "
        "“yes” answers to make it more likely than not."
    )
    assert reads(exhibit.answer, sentence, nova(1e-6, 3), yes[nova(1e-6, yes) > 0.5][0])


def test_the_bet_is_priced_with_and_without_its_debt():
    exhibit, lost = present(view="bet", prior=0.01), nova(0.01)
    paid, unpaid = 50 - 100 * lost, 50 - 50 * lost
    sentence = (
        "With the probability of nova at {}, betting $50 against it to win $50 has an expected "
        "gain of ${}, or ${} if nobody is left to collect."
    )
    assert reads(exhibit.answer, sentence, lost, paid, unpaid)
    assert all_show([gain for (gain,) in table_of(exhibit, "The bet").values()], [paid, unpaid])
    x, y = points(exhibit, "If debts are paid")
    assert y == pytest.approx(50 - 100 * nova(10**x))
    assert has_dot(exhibit, -2, paid)


def test_the_dice_are_worked_and_drawn():
    exhibit = present(view="table")
    sentence = (
        "After 1 observation, the posterior is {} for “6 sides”, {} for “8 sides” "
        "and {} for “12 sides”."
    )
    assert reads(exhibit.answer, sentence, 4 / 9, 3 / 9, 2 / 9)
    assert all_show(table_of(exhibit, "The Bayes table")["8 sides"][2:], [1 / 24, 1 / 3])
    assert passes(exhibit, "Likelihood", 1, 6 / 12)  # as a share of the largest
    assert passes(exhibit, "Prior", 2 / 3, 6 / 8)
    assert points(exhibit, "Prior", panel=1)[1] == pytest.approx(1 / 3)
    assert points(exhibit, "Posterior", panel=1)[1][1::5] == pytest.approx([4 / 9, 3 / 9, 2 / 9])


def test_the_fleet_is_drawn_with_its_mean():
    exhibit = present(view="table", problem="locomotive")
    total = sum(1 / size for size in range(60, 1001))
    sizes, heights = points(exhibit, "Posterior", panel=1)
    assert heights == pytest.approx(np.where(sizes >= 60, 60 / sizes, 0))
    assert points(exhibit, "Mean", panel=1, kind="dots")[0] == pytest.approx(941 / total)
    sentence = (
        "After 1 observation, a fleet of 60 is the likeliest, with probability {}; "
        "the posterior mean is {}."
    )
    assert reads(exhibit.answer, sentence, 1 / 60 / total, 941 / total)
