"""The numbers and words on /decisions."""

import numpy as np
import pytest
from scipy import stats

from lessons.decisions.lesson import LESSON
from tests.lessons.exhibits import all_show, has_dot, passes, points, reads, shaded, table_of
from tools.screens import open_link, shows, words

POSTERIOR = stats.beta(2, 8)


def worth(n):
    k = np.arange(n + 1)
    return stats.betabinom.pmf(k, n, 2, 8) @ np.maximum(400 * (2 + k) / (10 + n) - 100, 0)


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


def test_the_default_screen_prints_what_each_loss_picks():
    text = words(open_link("decisions"))
    assert all(shows(text, value) for value in (0.2, *POSTERIOR.ppf([0.5, 0.8]), 0.125))


@pytest.mark.parametrize("loss", ["squared", "absolute", "lopsided", "all-or-nothing"])
def test_the_shaded_area_is_in_proportion_to_the_expected_loss(loss):
    top, bottom = present(loss=loss).figure.panels
    shade = next(mark for mark in top.marks if mark.kind == "area")
    losses = next(mark for mark in bottom.marks if mark.name == "Your guess").y[0]
    ratios = np.trapezoid(shade.y, shade.x, axis=0) / losses
    assert ratios.max() / ratios.min() < 1.03  # the axis leaves out a sliver of the tail


@pytest.mark.parametrize(("failure", "start"), [(-100, "Pass"), (-75, "It is a tie"), (-50, "Act")])
def test_the_choice_turns_at_the_tie(failure, start):
    assert present(view="action", act_failure=failure).answer.startswith(f"{start}:")


def test_a_long_shot_is_right_though_probably_the_worse_action():
    assert present(**LESSON.presets["A long shot"]).answer.startswith("Act:")
    assert POSTERIOR.cdf(100 / 530) > 0.5


def test_the_worth_of_a_pilot_study_and_its_best_size():
    answer = present(view="information").answer
    assert shows(answer, worth(10))
    assert shows(answer, POSTERIOR.expect(lambda p: 400 * p - 100, lb=0.25))
    assert answer.endswith(f"best buy is {max(range(101), key=lambda n: worth(n) - 0.1 * n)}.")


def test_information_is_worthless_when_one_action_is_always_better():
    assert "worth nothing" in present(view="action", act_failure=10).answer
    assert "none repays its cost" in present(view="information", act_failure=10).answer


def test_a_tiny_worth_is_not_printed_as_zero():
    answer = present(view="information", successes=10**5, failures=10**6).answer
    assert "Perfect information is worth < 1e-280, and 10 more trials are worth 0;" in answer


def test_the_best_buy_is_not_held_to_the_usual_axis():
    def net(n):
        k = np.arange(n + 1)
        gains = np.maximum(400 * (2 + k) / (10 + n) - 100, 0)
        return stats.betabinom.pmf(k, n, 2, 8) @ gains - 0.001 * n

    best = max(range(1000), key=net)
    exhibit = present(view="information", cost=0.001)
    assert exhibit.answer.endswith(f"of all sample sizes the best buy is {best}.")
    assert exhibit.figure.panels[0].x.high > best
    capped = present(view="information", cost=0.001, most=100).answer
    assert capped.endswith(f"is 100, but without that limit the best buy is {best}.")


@pytest.mark.parametrize(
    ("cost", "words"),
    [(0, "never hurt, so a larger sample is at least as good"), (1e-12, "may be better")],
)
def test_the_end_of_a_search_is_not_passed_off_as_the_best_buy(cost, words):
    assert words in present(view="information", cost=cost).answer


CERTAINTY = POSTERIOR.expect(lambda p: 400 * p - 100, lb=0.25)


def test_a_guess_is_drawn_and_priced():
    exhibit, least = present(estimate=0.4), POSTERIOR.var()
    yours = least + 0.2**2
    sentence = (
        "Under squared loss no guess beats {} (the mean), with an expected loss of {}; "
        "your guess of 0.4 expects to lose {}."
    )
    assert reads(exhibit.answer, sentence, 0.2, least, yours)
    guesses, losses = points(exhibit, "Expected loss", panel=1)
    assert losses == pytest.approx(least + (guesses - 0.2) ** 2)
    assert has_dot(exhibit, 0.2, least, panel=1, name="Best guess")
    assert passes(exhibit, "Your guess", 0.4, 0)
    p, heights = points(exhibit, "Loss (scaled)")
    assert heights / heights.max() == pytest.approx((p - 0.4) ** 2 / max((p - 0.4) ** 2))


def test_the_two_actions_are_drawn_and_tabled():
    exhibit = present(view="action")
    sentence = (
        "Pass: acting has an expected utility of {} and passing 0; they break even at p = {}, "
        "and knowing p first would be worth {}."
    )
    assert reads(exhibit.answer, sentence, -20, 0.25, CERTAINTY)
    p, utility = points(exhibit, "Act")
    assert utility == pytest.approx(400 * p - 100)
    assert has_dot(exhibit, 0.2, -20, name="Act, expected")
    assert passes(exhibit, "Break-even", 0.25, 0, panel=1)
    assert shaded(exhibit, "Acting is better", panel=1) == pytest.approx(
        POSTERIOR.sf(0.25), rel=0.01
    )
    assert all_show(table_of(exhibit, "Utilities")["Act"], [300, -100, -20])
    regret = table_of(exhibit, "The doubt")["Chance that knowing p would change the choice"]
    assert all_show(regret, [POSTERIOR.sf(0.25)])


def test_the_worth_of_trials_is_drawn_and_tabled():
    exhibit = present(view="information")
    trials, drawn = points(exhibit, "Worth of the trials")
    assert drawn == pytest.approx([worth(n) for n in trials])
    assert passes(exhibit, "Perfect information", 0, CERTAINTY)
    assert passes(exhibit, "Cost", 100, 10)
    assert has_dot(exhibit, 10, worth(10))
    assert has_dot(exhibit, 20, worth(20), name="Greatest net gain")
    net = np.maximum(drawn - 0.1 * trials, 0)
    assert shaded(exhibit, "Net gain") == pytest.approx(np.trapezoid(net, trials))
    assert all_show(
        table_of(exhibit, "More data")["Yours: 10 trials"], [worth(10), 1, worth(10) - 1]
    )
    assert "; at 0.1 a trial, " in exhibit.answer
