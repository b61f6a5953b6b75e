"""What the Bayesian, the frequentist and the rule of three each say after a clean run."""

from typing import NamedTuple

from core import Beta, rule_of_three
from core.formatting import exact
from core.numerics.arrays import Array, Real


class Method(NamedTuple):
    """What one of the three methods says, at each stop of the player."""

    name: str
    values: Array


class TrialsNeeded(NamedTuple):
    """The clean trials that each method asks for, to bring its bound down to the target."""

    bayesian: int
    frequentist: int
    rule: int


def upper_bounds(trials: Real, level: float, prior: Beta) -> list[Method]:
    return [
        Method("Bayesian", rule_of_three.bayes_bound(trials, level, prior)),
        Method("Frequentist", rule_of_three.exact_bound(trials, level)),
        Method(f"Rule {rule_name(level)}", rule_of_three.rule_bound(trials, level)),
    ]


def trials_needed(target: float, level: float, prior: Beta) -> TrialsNeeded:
    return TrialsNeeded(
        bayesian=rule_of_three.bayes_trials(target, level, prior),
        frequentist=rule_of_three.exact_trials(target, level),
        rule=rule_of_three.rule_trials(target, level),
    )


def rule_name(level: float) -> str:
    """Such as "3/N"."""
    return f"{exact(rule_of_three.rule_number(level))}/N"
