"""Laplace's sunrise problem: what a run of mornings says about the next one."""

from fractions import Fraction

import numpy as np

from .checks import require_count
from .data import Trials
from .distributions.conjugate import Beta
from .distributions.polyline import Polyline
from .numerics.arrays import Real
from .numerics.digits import stirling_error
from .records import checked


def next_sunrise(bag: Beta) -> Fraction:
    """The marble rule: the white share of a bag that holds a white and b black marbles."""
    white, black = Fraction(str(bag.a)), Fraction(str(bag.b))
    return white / (white + black)


def log10_price_odds(belief: Beta | Polyline) -> float:
    """Richard Price's odds that the sun rises more often than not: P(p > ½) to P(p < ½)."""
    if isinstance(belief, Beta):
        above, below = Beta(belief.b, belief.a).log_cdf(0.5), belief.log_cdf(0.5)
        return float((above - below) / np.log(10))
    return float((belief.log_between(0.5, 1) - belief.log_between(0, 0.5)) / np.log(10))


@checked
def log_run(belief: Beta | Polyline, more: Real) -> Real:
    """The log of the probability that the sun rises on every one of the next `more` days."""
    require_count("The number of days to come", more)
    if isinstance(belief, Polyline):
        return belief.log_evidence(Trials(more, 0))
    # B(a + more, b) / B(a, b), in Stirling's form so that it can be told from 1.
    a, b, n = belief.a, belief.b, belief.a + belief.b
    powers = (a - 0.5) * np.log1p(more / a * b / (n + more)) - b * np.log1p(more / n)
    errors = stirling_error(a + more) - stirling_error(a) + stirling_error(n)
    return powers - more * np.log1p(b / (a + more)) + errors - stirling_error(n + more)
