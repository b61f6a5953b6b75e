"""Decisions: a posterior says what to believe, and a loss or a utility says what to do."""

from dataclasses import replace

from core import Beta, Trials
from lessons.kit import models, wording
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number
from lessons.kit.values import Values

from . import action
from . import guess as decisions_guess
from .action import MOST_TRIALS, STAKES

VIEWS = {
    "loss": decisions_guess.present,
    "action": action.choice,
    "information": action.information,
}
YOUR_GUESS = ("estimate",)
GUESS = {"view": "loss"}
MORE_DATA = {"view": "information"}


def _utility(name: str, label: str, default: float) -> Number:
    help = "The utility of this action with this outcome. A loss is negative."
    when = {"view": ("action", "information")}
    return Number(name, label, default, -STAKES, STAKES, 10, help=help, when=when)


INPUTS = (
    Choice(
        "view",
        "Decide",
        "loss",
        {
            "loss": "Which number to report",
            "action": "Whether to act",
            "information": "Whether to get more data",
        },
    ),
    Count("successes", "Successes", 1, resets=YOUR_GUESS),
    Count("failures", "Failures", 7, resets=YOUR_GUESS),
    Number("a", "Prior a", 1, 0.1, 1e6, resets=YOUR_GUESS),
    Number("b", "Prior b", 1, 0.1, 1e6, resets=YOUR_GUESS),
    Choice("loss", "Loss", "squared", decisions_guess.LOSSES, when=GUESS),
    Number("estimate", "Your guess", None, 0, 1, 0.01, "auto", when=GUESS),
    Number(
        "ratio",
        "Cost of too low",
        decisions_guess.RATIO,
        1e-3,
        1e3,
        help="What a guess that is too low costs, against one that is too high by as much.",
        when={"loss": "lopsided"},
    ),
    Number(
        "tolerance",
        "Tolerance, in sds",
        0.1,
        1e-3,
        1,
        0.05,
        help="A guess this many posterior standard deviations from p, or nearer, loses nothing.",
        when={"loss": "all-or-nothing"},
    ),
    _utility("act_success", "Act, success", 300),
    _utility("act_failure", "Act, failure", -100),
    _utility("pass_success", "Pass, success", 0),
    _utility("pass_failure", "Pass, failure", 0),
    Count("trials", "Further trials", 10, high=MOST_TRIALS, when=MORE_DATA),
    Number("cost", "Cost of a trial", 0.1, 0, STAKES, 0.05, when=MORE_DATA),
    Count(
        "most",
        "Most trials to consider",
        None,
        10,
        MOST_TRIALS,
        empty="auto",
        help="If empty: as many as it takes to find the best buy.",
        when=MORE_DATA,
    ),
)


def present(v: Values) -> Exhibit:
    prior, data = Beta(v.a, v.b), Trials(v.successes, v.failures)
    posterior = prior.update(data)
    exhibit = VIEWS[v.view](v, posterior)
    belief = {
        "prior": wording.family(prior),
        "data": models.in_words(data),
        "posterior": wording.family(posterior),
    }
    return replace(exhibit, facts={**belief, **exhibit.facts})


LESSON = Lesson(
    address="decisions",
    question="You have a posterior. What should you do?",
    guess="Which choice will do best on average?",
    inputs=INPUTS,
    presets={
        "Absolute loss": {"loss": "absolute"},
        "Too low costs more": {"loss": "lopsided"},
        "Only a hit counts": {"loss": "all-or-nothing"},
        "Launch a product?": {"view": "action"},
        "A long shot": {"view": "action", "act_success": 430},
        "A risky treatment": {
            "view": "action",
            "successes": 14,
            "failures": 4,
            "act_success": 100,
            "act_failure": 0,
            "pass_success": 70,
            "pass_failure": 60,
        },
        "A pilot study": {"view": "information"},
        "Worthless data": {"view": "information", "act_failure": 10},
    },
    talk=(
        Scene("Press Space to try every guess. Squared loss is least at the mean.", {}),
        Scene("Absolute loss minds far misses less, and picks the median.", {"loss": "absolute"}),
        Scene("If too low costs four times as much, guess high.", {"loss": "lopsided"}),
        Scene("If only a near hit counts, go for the peak.", {"loss": "all-or-nothing"}),
        Scene("With two actions, take the higher line at the posterior mean.", {"view": "action"}),
        Scene(
            "Data are worth something only if they could change the choice.",
            {"view": "information"},
        ),
    ),
    present=present,
)
