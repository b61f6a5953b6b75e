"""Decisions: a posterior says what to believe, and a loss or a utility says what to do."""

from dataclasses import replace

from core import Beta, Trials
from lessons.kit import models, wording
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import action, estimate, information
from .inputs import INPUTS

VIEWS = {"loss": estimate.present, "action": action.present, "information": information.present}


def present(values: Values) -> Exhibit:
    prior, data = Beta(values.a, values.b), Trials(values.successes, values.failures)
    posterior = prior.update(data)
    exhibit = VIEWS[values.view](values, posterior)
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
