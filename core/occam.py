"""Bayes factors: a sharp hypothesis against a flexible one, judged by what each predicted.

>>> euro = Trials(140, 110)
>>> round(float(np.exp(log_factor_for_bias(euro, Beta(1, 1)))), 4)
0.4767
"""

import numpy as np
from scipy import special

from .checks import require_inside_unit
from .data import Sample, Trials
from .distributions.conjugate import Beta, Normal, log_binomial
from .distributions.distribution import Prior
from .numerics.arrays import Real
from .numerics.digits import stirling_error
from .records import checked

ALPHAS = (1e-3, 1e9)  # from a coin that nearly always lands one way, to one that is all but fair
GRADES = ((100, "extreme"), (30, "very strong"), (10, "strong"), (3, "moderate"))


@checked
def log_factor_for_bias(data: Trials, bias: Prior[Trials], null: float = 0.5) -> Real:
    """log of P(data | p drawn from `bias`) / P(data | p = null)."""
    require_inside_unit("The null proportion", null)
    log_factor = bias.log_evidence(data) - log_binomial(data, null)
    if not isinstance(bias, Beta) or np.all(bias.a + bias.b <= data.size):
        return log_factor
    # A prior far stronger than the data has a factor so near 1 that the difference loses it.
    heads, tails, strength = data.successes, data.failures, bias.a + bias.b
    at_mean = heads * np.log(bias.mean / null) + tails * np.log(bias.b / strength / (1 - null))
    learning = _log_rise(bias.a, heads) + _log_rise(bias.b, tails) - _log_rise(strength, data.size)
    return np.where(strength > data.size, at_mean + learning, log_factor)[()]


@checked
def log_p_value(data: Trials) -> float:
    """log P(a fair coin splits at least this unevenly, either way)."""
    fewer, more = sorted((float(data.successes), float(data.failures)))
    return float(np.log(2) + Beta(more, fewer + 1).log_cdf(0.5)) if more > fewer + 1 else 0.0


@checked
def most_favourable_alpha(data: Trials) -> float:
    """The α within ALPHAS for which Beta(α, α) gives these data the most probability."""
    low, high = ALPHAS
    if (data.successes - data.failures) ** 2 <= data.size:
        return high  # within one standard deviation of even: the fairer, the better
    for _ in range(3):
        alphas = np.geomspace(low, high, 257)
        best = int(np.argmax(Beta(alphas, alphas).log_evidence(data)))
        low, high = alphas[max(best - 1, 0)], alphas[min(best + 1, 256)]
    return float(alphas[best])


@checked
def log_factor_for_null(data: Sample, effect: Normal, null: float = 0.0) -> Real:
    """log of p(sample mean | θ = null) / p(sample mean | θ drawn from `effect`)."""
    return Normal(null, data.standard_error).log_pdf(data.mean) - effect.log_evidence(data)


@checked
def log_normal_p_value(data: Sample, null: float = 0.0) -> Real:
    """log P(a sample mean at least this far from `null`, either way, if θ = null)."""
    return Normal(null, data.standard_error).log_beyond(np.abs(data.mean - null))


@checked
def log_posterior(log_factor: Real) -> Real:
    """log P(a hypothesis | data) from its Bayes factor, if it and its rival began level."""
    return special.log_expit(log_factor)


def grade(log_factor: float) -> str:
    """The customary word for evidence of this strength, whichever way it points."""
    return next((word for least, word in GRADES if abs(log_factor) >= np.log(least)), "weak")


def _log_rise(x: Real, k: Real) -> Real:
    """log of x (x + 1) … (x + k - 1) / x^k, by Stirling's formula and its error."""
    return (x + k - 0.5) * np.log1p(k / x) - k + stirling_error(x + k) - stirling_error(x)
