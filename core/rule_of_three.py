"""How large the chance of an event may still be, after trials in which it never happened."""

import math
from bisect import bisect_left

import numpy as np

from .checks import require, require_count, require_inside_unit
from .data import Trials
from .distributions.conjugate import Beta
from .numerics.arrays import Array, Real
from .records import checked

UNIFORM = Beta(1, 1)
JEFFREYS = Beta(0.5, 0.5)
_MOST_TRIALS = 10**15


def rule_number(level: float = 0.95) -> float:
    """The three in the rule: -log(1 - level), to the two digits that anyone would remember."""
    require_inside_unit("The level", level)
    return float(f"{-math.log1p(-level):.2g}")


@checked
def rule_bound(trials: Real, level: float = 0.95) -> Array:
    """3 / N at 95%, but never more than 1."""
    _require_trials(trials)
    return np.minimum(rule_number(level) / trials, 1.0)


@checked
def exact_bound(trials: Real, level: float = 0.95) -> Array:
    """The frequentist's bound: the p at which a run this clean has probability 1 - level."""
    _require_trials(trials)
    require_inside_unit("The level", level)
    return -np.expm1(np.log1p(-level) / np.asarray(trials))


@checked
def posterior(trials: Real, prior: Beta = UNIFORM) -> Beta:
    """The belief about p after this many trials without an event."""
    return prior.update(Trials(0, trials))


@checked
def bayes_bound(trials: Real, level: float = 0.95, prior: Beta = UNIFORM) -> Array:
    """The p that has `level` of the posterior below it."""
    require_inside_unit("The level", level)
    return posterior(trials, prior).quantile(level)


@checked
def confidence(trials: Real, target: float) -> Array:
    """The chance that an event would have shown by now, if p were as large as `target`."""
    require_inside_unit("The target", target)
    return -np.expm1(np.asarray(trials) * np.log1p(-target))


def rule_trials(target: float, level: float = 0.95) -> int:
    """The fewest clean trials that bring the rule's bound down to `target`."""
    require_inside_unit("The target", target)
    return _whole(rule_number(level) / target)


def exact_trials(target: float, level: float = 0.95) -> int:
    """The same for the frequentist's bound."""
    require_inside_unit("The target", target)
    require_inside_unit("The level", level)
    return _whole(math.log1p(-level) / math.log1p(-target))


def bayes_trials(target: float, level: float = 0.95, prior: Beta = UNIFORM) -> int:
    """The same for the Bayesian's bound: none, if the prior is sure enough already."""
    require_inside_unit("The target", target)
    require_inside_unit("The level", level)

    def is_enough(trials: int) -> bool:
        doubt = Beta(prior.a, prior.b + trials).sf(target)
        return bool(doubt <= (1 - level) * (1 + 1e-13))  # a tie counts, whatever its last digit

    require(is_enough(_MOST_TRIALS), "The target is too small: it takes more than 1e15 trials.")
    enough = 1000
    while not is_enough(enough):
        enough *= 1000
    return bisect_left(range(enough), True, key=is_enough)


def _whole(trials: float) -> int:
    """Rounded up, unless only a rounding error lies above a whole number."""
    return math.ceil(trials * (1 - 1e-14))


def _require_trials(trials: Real) -> None:
    require_count("The number of trials", trials)
    require(trials > 0, "With no trials there is no bound: make the trials 1 or more.")
