"""The rule of three's answers, questions and tables."""

import math

from core import Beta, rule_of_three
from core.formatting import counted, exact, number, probability
from core.numerics.arrays import Real
from lessons.kit import wording
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .inputs import PRIORS
from .methods import TrialsNeeded, rule_name, upper_bounds

_BOUNDS = (
    "After {clean}, p is under {rule_bound} by the rule {rule}; at {level}% the exact "
    "frequentist bound is {exact_bound}, and the Bayesian one, from {prior}, is {bayes_bound}."
)
_PLAN = (
    "To be {level}% sure that p is under {target}, the rule {rule} asks for "
    "{rule_needs}, the exact frequentist bound for {exact_needs}, and the Bayesian one, "
    "from {prior}, for {bayes_needs}."
)
ANSWERS = {"posterior": _BOUNDS, "bounds": _BOUNDS, "plan": _PLAN}
GUESSES = {
    "bounds": "After N clean trials, p is probably under some multiple of 1/N. Which multiple?",
    "plan": "How many clean trials would make you {level}% sure that p is under {target}?",
}


def bound_text(name: str, bound: Real) -> str:
    """Only the rule's bound can really be 1."""
    return "1" if bound == 1 and name.startswith("Rule") else probability(bound)


def mass_text(bound: Real, mass: Real) -> str:
    """The posterior mass below a bound, which is all of it only if the bound is 1."""
    return "1" if bound == 1 else probability(mass)


def facts_of(values: Values, prior: Beta, needed: TrialsNeeded) -> dict[str, str]:
    level, posterior = values.level / 100, rule_of_three.posterior(values.trials, prior)
    bayes, frequentist, rule = upper_bounds(values.trials, level, prior)
    facts = {
        "trials": exact(values.trials),
        "clean": counted(values.trials, "clean trial"),
        "level": exact(values.level),
        "doubt": exact(round(1 - level, 12)),
        "log": number(-math.log1p(-level)),
        "rule": rule_name(level),
        "prior": wording.family(prior),
        "posterior": wording.family(posterior),
        "bayes_bound": probability(bayes.values),
        "exact_bound": probability(frequentist.values),
        "rule_bound": bound_text(rule.name, rule.values),
        "mass": mass_text(rule.values, posterior.cdf(rule.values)),
        "target": exact(values.target),
        "bayes_needs": exact(needed.bayesian),
        "exact_needs": exact(needed.frequentist),
        "rule_needs": counted(needed.rule, "clean trial"),
        "rule_trials": exact(needed.rule),
    }
    if rule_of_three.rule_number(level) > values.trials:
        facts["capped"] = ""
    return facts


def bounds_table(values: Values, prior: Beta, facts: dict[str, str]) -> Table:
    """The three bounds, and the Bayesian one from each of the other usual priors."""
    level, posterior = values.level / 100, rule_of_three.posterior(values.trials, prior)

    def row(name: str, bound: Real, needed: str) -> list[str]:
        return [name, bound_text(name, bound), mass_text(bound, posterior.cdf(bound)), needed]

    _, frequentist, rule = upper_bounds(values.trials, level, prior)
    bayesian = f"Bayesian, {facts['prior']}"
    rows = [
        row(rule.name, rule.values, facts["rule_trials"]),
        row(frequentist.name, frequentist.values, facts["exact_needs"]),
        [bayesian, facts["bayes_bound"], probability(level), facts["bayes_needs"]],
    ]
    for other in PRIORS.values():
        if other != prior:
            bound = rule_of_three.bayes_bound(values.trials, level, other)
            needed = rule_of_three.bayes_trials(values.target, level, other)
            rows.append(row(f"Bayesian, {wording.family(other)}", bound, exact(needed)))
    columns = ["", "Upper bound", "Posterior mass below", f"Trials for p < {facts['target']}"]
    return Table(f"Bounds at {facts['level']}%", columns, rows)


def posterior_table(trials: int, prior: Beta) -> Table:
    posterior, bound = rule_of_three.posterior(trials, prior), rule_of_three.rule_bound(trials)
    rows = [
        ["Distribution", wording.family(posterior)],
        ["3/N", bound_text("Rule", bound)],
        ["Mass below 3/N", mass_text(bound, posterior.cdf(bound))],
        ["Chance of an event in the next trial", probability(posterior.mean)],
    ]
    return Table("The posterior", ["", "Value"], rows)
