"""Priors from a statement, such as "I am 90% sure that it is between 0.2 and 0.5".

What the statement leaves out is split equally between the two sides. If it has only one side, as
"below 0.1" has, the density falls steadily away from the end of the range.
"""

import numpy as np
from scipy import special

from .checks import require, require_inside_unit, require_not_negative, require_probability
from .distributions.conjugate import Beta, Gamma, Normal
from .distributions.student import t_quantile
from .numerics.arrays import Array
from .numerics.roots import solve
from .unknown_sigma import MeanAndSigma

_LEAST, _MOST = np.log(1e-3), np.log(1e9)  # the logs of the shapes that are searched


def beta_between(low: float, high: float, sure: float) -> Beta:
    """The Beta that holds `sure` of its probability between `low` and `high`."""
    tail = _tail(low, high, sure)
    require_probability("An end of a statement about a proportion", np.array([low, high]))
    require(low > 0 or high < 1, "A proportion is certain to be from 0 to 1: narrow the statement.")
    if low == 0:
        return Beta(1, float(np.log1p(-sure) / np.log1p(-high)))
    if high == 1:
        return Beta(float(np.log1p(-sure) / np.log(low)), 1)

    def a_for(log_b: Array) -> Array:
        return special.btdtria(tail, np.exp(log_b), low)

    def miss(log_b: Array) -> Array:
        above = special.betaincc(a_for(log_b), np.exp(log_b), high)
        return np.log1p(-np.log(np.maximum(above, 1e-300))) - np.log1p(-np.log(tail))

    log_b = solve(miss, _LEAST, _MOST, tolerance=1e-11)
    a, b = float(a_for(log_b)), float(np.exp(log_b))
    _require_met(miss(log_b), "Beta")
    _require_met(special.betainc(a, b, low) / tail - 1, "Beta")  # scipy's inverse may fail silently
    return Beta(a, b)


def gamma_between(low: float, high: float, sure: float) -> Gamma:
    """The Gamma that holds `sure` of its probability between `low` and `high`."""
    tail = _tail(low, high, sure)
    require_not_negative("The low end of a statement about a rate", low)
    if low == 0:
        return Gamma(1, float(-np.log1p(-sure) / high))

    @np.errstate(divide="ignore", invalid="ignore", over="ignore")
    def miss(log_shape: Array) -> Array:
        """The ratio of two quantiles depends on the shape alone."""
        lower, upper = Gamma(np.exp(log_shape), 1).interval(sure)
        return np.log(np.log(upper / np.maximum(lower, 1e-300)) / np.log(high / low))

    log_shape = solve(miss, _LEAST, _MOST, tolerance=1e-11)
    _require_met(miss(log_shape), "Gamma")
    shape = float(np.exp(log_shape))
    return Gamma(shape, float(Gamma(shape, 1).quantile(1 - tail) / high))


def normal_between(low: float, high: float, sure: float) -> Normal:
    """The normal that holds `sure` of its probability between `low` and `high`."""
    reach = -special.ndtri(_tail(low, high, sure))
    return Normal((low + high) / 2, float((high - low) / 2 / reach))


def mean_between(low: float, high: float, sure: float, sigma: float, df: float) -> MeanAndSigma:
    """The same for a mean when σ is unknown, and is guessed as if from `df` observations."""
    scale = (high - low) / 2 / -t_quantile(df, _tail(low, high, sure))
    return MeanAndSigma((low + high) / 2, float((sigma / scale) ** 2), sigma, df)


def _tail(low: float, high: float, sure: float) -> float:
    require(low < high, "A statement's low end must be below its high end.")
    require_inside_unit("How sure you are", sure)
    return (1 - sure) / 2


def _require_met(miss: Array, family: str) -> None:
    advice = "its ends are too close together or too far apart for how sure it is"
    require(abs(miss) < 1e-5, f"No {family} prior fits this statement: {advice}.")
