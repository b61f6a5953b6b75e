"""Rule of three: what a run of trials without an event says about the chance of one."""

import math

import numpy as np

from charts.figure import Figure
from core import Beta, rule_of_three
from core.numerics.arrays import Array
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.track import Track, counting, growing, round_up
from lessons.kit.values import Values

from . import picture, words
from .inputs import INPUTS, PRIORS
from .methods import Method, TrialsNeeded, trials_needed, upper_bounds
from .snippet import snippet_for


def present(values: Values) -> Exhibit:
    prior = Beta(values.a, values.b) if values.prior == "beta" else PRIORS[values.prior]
    needed = trials_needed(values.target, values.level / 100, prior)
    track = Track.along("trials", "Clean trials", _ladder(values, max(needed)), values.trials)
    facts = words.facts_of(values, prior, needed)
    return Exhibit(
        figure=_figure(values, prior, track.stops, needed),
        track=track,
        answer=words.ANSWERS[values.view].format(**facts),
        tables=[
            words.bounds_table(values, prior, facts),
            words.posterior_table(values.trials, prior),
        ],
        facts=facts,
        snippet=snippet_for(values, prior),
        guess=words.GUESSES.get(values.view, "").format(**facts),
    )


def _ladder(values: Values, needed: int) -> Array:
    """The numbers of trials that the player stops at."""
    if values.view == "posterior":
        return _one_power_of_ten(values.trials)
    reach = max(values.trials, 1.3 * needed if values.view == "plan" else 1000)
    last = min(round_up(reach, least=10), 5 * round_up(reach / 5, least=2))
    if values.view == "plan" and not picture.is_far_past(needed, last):
        return np.union1d([1], counting(last)[1:])
    return np.unique(np.round(growing(1, last)))


def _one_power_of_ten(trials: int) -> Array:
    """A single axis cannot show the posteriors of any wider range of trials."""
    if trials < 10:
        return counting(100)[1:]
    if trials <= 100:
        return counting(100)[10:]
    return counting(10 ** math.ceil(math.log10(trials)))[11:]


def _figure(values: Values, prior: Beta, trials: Array, needed: TrialsNeeded) -> Figure:
    level, posteriors = values.level / 100, rule_of_three.posterior(trials, prior)
    if values.view == "plan":
        sureness = [
            Method("Bayesian", posteriors.cdf(values.target)),
            Method("Frequentist", rule_of_three.confidence(trials, values.target)),
        ]
        return picture.as_a_plan(trials, sureness, needed, target=values.target, level=level)
    bounds = upper_bounds(trials, level, prior)
    if values.view == "bounds":
        return picture.against_each_other(trials, bounds)
    return picture.under_the_posterior(trials, posteriors, bounds, level)


LESSON = Lesson(
    address="rule-of-three",
    question="It has never happened. How likely could it still be?",
    guess="Not one event so far. How large could its chance still be, and what would settle it?",
    inputs=INPUTS,
    presets={
        "20 pages without a typo": {"trials": 20, "target": 0.05},
        "200 pages without a typo": {"trials": 200},
        "100 children, none with perfect pitch": {"trials": 100},
        "Too few for the rule": {"trials": 2},
        "Jeffreys' prior": {"prior": "jeffreys"},
        "99% sure: the rule of 4.6": {"level": 99},
        "How many for one in a million?": {"view": "plan", "target": 1e-6},
        "A billion clean trials": {"trials": 10**9},
    },
    talk=(
        Scene(
            "Five pages without a typo. The best guess is 0, but it proves little.", {"trials": 5}
        ),
        Scene("Twenty pages: read the area, read the height, or just take 3/20.", {}),
        Scene("Ten times the pages, a tenth of the bound, and the three agree.", {"trials": 200}),
        Scene("Times N, each bound settles near 3.", {"view": "bounds", "trials": 200}),
        Scene(
            "With no events the prior never washes out: Jeffreys' gives a rule of 1.9.",
            {"view": "bounds", "trials": 200, "prior": "jeffreys"},
        ),
        Scene(
            "Turn it round: under 1 in 100 takes about 300 clean trials.",
            {"view": "plan", "trials": 300},
        ),
    ),
    present=present,
)
