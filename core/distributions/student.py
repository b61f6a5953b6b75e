"""The standard Student's t, which several beliefs are built on."""

from functools import partial

import numpy as np
from scipy import special

from ..numerics.arrays import Array, Real
from ..numerics.roots import checked_inverse


def t_quantile(df: Real, probability: Real) -> Array:
    """The t with P(T ≤ t) = probability, for a standard T with `df` degrees of freedom."""
    guess = special.stdtrit(df, probability)
    return checked_inverse(partial(special.stdtr, df), probability, guess, (-np.inf, np.inf))


def t_variance(df: Real) -> Real:
    """df / (df - 2), which is infinite with 2 degrees of freedom or fewer."""
    return np.where(df > 2, df / np.maximum(df - 2, 1e-16), np.inf)[()]
