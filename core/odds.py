"""Beliefs as log odds, which keep the digits of a probability near 0 and of one near 1.

Only infinite log odds are a certainty.
"""

import math

from scipy import special

from .formatting import from_log, probability
from .numerics.arrays import Array, Real
from .records import checked

LN10 = math.log(10)


@checked
def log10_probability(log_odds: Real) -> Array:
    return special.log_expit(log_odds) / LN10


@checked
def chance(log_odds: Real) -> str:
    """The probability that these log odds stand for, as text."""
    x = float(log_odds)
    if math.isinf(x):
        return "1" if x > 0 else "0"
    if x > 0:
        return probability(1 / (1 + math.exp(-x)))
    return from_log(x - math.log1p(math.exp(x)))
