"""Rule of three: what a run of trials without an event says about the chance of one."""

import math

import numpy as np

from charts.figure import Figure
from core import Beta
from core import rule_of_three as three
from core.formatting import counted, exact, number, probability
from core.numerics.arrays import Array, Real
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, level
from lessons.kit.track import Track, counting, growing, round_up
from lessons.kit.values import Values

from . import picture
from .picture import Method, bound_text

MOST_TRIALS = 10**12
PRIORS = {"uniform": three.UNIFORM, "jeffreys": three.JEFFREYS}

GUESSES = {
    "bounds": "After N clean trials, p is probably under some multiple of 1/N. Which multiple?",
    "plan": "How many clean trials would make you {level}% sure that p is under {target}?",
}

INPUTS = (
    Choice(
        "view", "View", "posterior", {"posterior": "Posterior", "bounds": "Bounds", "plan": "Plan"}
    ),
    Count("trials", "Clean trials N", 20, 1, MOST_TRIALS, help="Trials without a single event."),
    level(),
    Choice(
        "prior", "Prior", "uniform", {"uniform": "Uniform", "jeffreys": "Jeffreys", "beta": "Beta"}
    ),
    Number("a", "Prior a", 2, 0.01, 100, when={"prior": "beta"}),
    Number("b", "Prior b", 30, 0.01, 1e6, when={"prior": "beta"}),
    Number(
        "target",
        "Target for p",
        0.01,
        1e-9,
        0.99,
        0.01,
        help="How many clean trials would show that p is under this?",
    ),
)


def present(v: Values) -> Exhibit:
    prior, share = PRIORS.get(v.prior) or Beta(v.a, v.b), v.level / 100
    needed = [
        three.bayes_trials(v.target, share, prior),
        three.exact_trials(v.target, share),
        three.rule_trials(v.target, share),
    ]
    track = Track.along("trials", "Clean trials", _ladder(v, max(needed)), v.trials)
    facts = _facts(v, prior, needed)
    answer = (
        "After {clean}, p is under {rule_bound} by the rule {rule}; at {level}% the exact "
        "frequentist bound is {exact_bound}, and the Bayesian one, from {prior}, is {bayes_bound}."
    )
    if v.view == "plan":
        answer = (
            "To be {level}% sure that p is under {target}, the rule {rule} asks for "
            "{rule_needs}, the exact frequentist bound for {exact_needs}, and the Bayesian one, "
            "from {prior}, for {bayes_needs}."
        )
    figure = _figure(v, prior, track.stops, needed)
    tables = _tables(v, prior, facts)
    answer, guess = answer.format(**facts), GUESSES.get(v.view, "").format(**facts)
    return Exhibit(figure, track, answer, tables, facts, _snippet(v, prior), guess=guess)


def _ladder(v: Values, needed: int) -> Array:
    if v.view == "posterior":
        # One power of ten at a time: a single axis cannot show the curves of any more.
        last = max(10 ** math.ceil(math.log10(v.trials)), 100)
        return counting(last)[1 if v.trials < 10 else 10 if last == 100 else 11 :]
    reach = max(v.trials, 1.3 * needed if v.view == "plan" else 1000)
    last = min(round_up(reach, 10), 5 * round_up(reach / 5, 2))
    if v.view == "plan" and last <= 30 * max(needed, 4):
        return np.union1d([1], counting(last)[1:])
    return np.unique(np.round(growing(1, last)))


def _bounds(trials: Real, share: float, prior: Beta) -> list[Method]:
    return [
        Method("Bayesian", three.bayes_bound(trials, share, prior)),
        Method("Frequentist", three.exact_bound(trials, share)),
        Method(f"Rule {exact(three.rule_number(share))}/N", three.rule_bound(trials, share)),
    ]


def _figure(v: Values, prior: Beta, trials: Array, needed: list[int]) -> Figure:
    share, posteriors = v.level / 100, three.posterior(trials, prior)
    if v.view == "plan":
        sureness = [
            Method("Bayesian", posteriors.cdf(v.target)),
            Method("Frequentist", three.confidence(trials, v.target)),
        ]
        return picture.as_a_plan(trials, sureness, needed, v.target, share)
    bounds = _bounds(trials, share, prior)
    if v.view == "bounds":
        return picture.against_each_other(trials, bounds)
    name, rule = bounds[2]
    masses = zip(rule.tolist(), posteriors.cdf(rule).tolist(), strict=True)
    start = f"Posterior mass under {name.removeprefix('Rule ')}"
    readout = [f"{start}: {_mass(bound, mass)}" for bound, mass in masses]
    return picture.under_the_posterior(trials, posteriors, bounds, share, readout)


def _mass(bound: Real, mass: Real) -> str:
    return "1" if bound == 1 else probability(mass)


def _facts(v: Values, prior: Beta, needed: list[int]) -> dict[str, str]:
    share, posterior = v.level / 100, three.posterior(v.trials, prior)
    bayes, frequentist, rule = _bounds(v.trials, share, prior)
    facts = {
        "trials": exact(v.trials),
        "clean": counted(v.trials, "clean trial"),
        "level": exact(v.level),
        "doubt": exact(round(1 - share, 12)),
        "log": number(-math.log1p(-share)),
        "rule": rule.name.removeprefix("Rule "),
        "prior": wording.family(prior),
        "posterior": wording.family(posterior),
        "bayes_bound": probability(bayes.values),
        "exact_bound": probability(frequentist.values),
        "rule_bound": bound_text(rule.name, rule.values),
        "mass": _mass(rule.values, posterior.cdf(rule.values)),
        "target": exact(v.target),
        "bayes_needs": exact(needed[0]),
        "exact_needs": exact(needed[1]),
        "rule_needs": counted(needed[2], "clean trial"),
        "rule_trials": exact(needed[2]),
    }
    return facts | ({"capped": ""} if three.rule_number(share) > v.trials else {})


def _tables(v: Values, prior: Beta, facts: dict[str, str]) -> list[Table]:
    share, posterior = v.level / 100, three.posterior(v.trials, prior)

    def row(name: str, bound: Real, needed: str) -> list[str]:
        return [name, bound_text(name, bound), _mass(bound, posterior.cdf(bound)), needed]

    _, frequentist, rule = _bounds(v.trials, share, prior)
    rows = [
        row(*rule, facts["rule_trials"]),
        row(*frequentist, facts["exact_needs"]),
        [
            f"Bayesian, {facts['prior']}",
            facts["bayes_bound"],
            probability(share),
            facts["bayes_needs"],
        ],
    ]
    for other in (other for other in PRIORS.values() if other != prior):
        bound = three.bayes_bound(v.trials, share, other)
        needed = three.bayes_trials(v.target, share, other)
        rows.append(row(f"Bayesian, {wording.family(other)}", bound, exact(needed)))
    columns = ["", "Upper bound", "Posterior mass below", f"Trials for p < {facts['target']}"]
    plain = three.rule_bound(v.trials)
    belief = [
        ["Distribution", facts["posterior"]],
        ["3/N", bound_text("Rule", plain)],
        ["Mass below 3/N", _mass(plain, posterior.cdf(plain))],
        ["Chance of an event in the next trial", probability(posterior.mean)],
    ]
    return [
        Table(f"Bounds at {facts['level']}%", columns, rows),
        Table("The posterior", ["", "Value"], belief),
    ]


def _snippet(v: Values, prior: Beta) -> str:
    return f"""\
from bayes_explorer.core import Beta, rule_of_three as three

trials, level, prior = {v.trials}, {v.level / 100:.10g}, {wording.code(prior)}
print("Rule:", three.rule_bound(trials, level))
print("Frequentist:", three.exact_bound(trials, level))
print("Bayesian:", three.bayes_bound(trials, level, prior))
print("Trials needed:", three.bayes_trials({v.target!r}, level, prior))
"""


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
