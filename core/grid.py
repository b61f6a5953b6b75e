"""The textbook shortcut: try 101 values of the unknown, and nothing between them.

A grid gives single values a probability, and that is why its answers differ from the exact ones.
"""

from dataclasses import astuple, replace
from functools import cached_property
from typing import Any

import numpy as np

from .checks import require
from .data import Events, Trials
from .distributions.conjugate import log_binomial, log_poisson
from .distributions.distribution import Distribution
from .numerics.arrays import Array, Real, as_column, log_sum
from .records import checked, of_kind, record

GRID = np.linspace(0, 1, 101)  # for a proportion
RATES = np.linspace(0, 10, 101)


@record
class GridPosterior:
    """Prior × likelihood at each value of the grid, divided by its total."""

    prior: Distribution
    data: Trials | Events
    without: float | None = None  # a value to leave off the grid

    def __post_init__(self) -> None:
        if self.prior.learns_from:
            of_kind((self.prior.learns_from,), self.data)

    def update(self, data: Trials | Events) -> "GridPosterior":
        """The posterior on the same grid, from the old data and the new together."""
        of_kind((type(self.data),), data)
        totals = (old + new for old, new in zip(astuple(self.data), astuple(data), strict=True))
        return replace(self, data=type(data)(*totals))

    @cached_property
    def values(self) -> Array:
        grid = GRID if isinstance(self.data, Trials) else RATES
        return grid if self.without is None else grid[abs(grid - self.without) > 1e-12]

    @cached_property
    def log_joints(self) -> Array:
        """log(prior × likelihood) at each value, with the prior's heights scaled to sum to 1."""
        values = as_column(self.values, np.add(*astuple(self.data)))
        heights = self.prior.log_pdf(values)
        require(heights < np.inf, "The prior is unbounded at an end of the grid.")
        require(heights.max(axis=0) > -np.inf, "The prior is zero at every value of the grid.")
        joints = heights - log_sum(heights) + _log_likelihood(self.data, values)
        require(joints.max(axis=0) > -np.inf, "The data rule out every value that the grid allows.")
        return joints

    @cached_property
    def log_masses(self) -> Array:
        return self.log_joints - log_sum(self.log_joints)

    @cached_property
    def masses(self) -> Array:
        """The probability of each of the `values`."""
        return np.exp(self.log_masses)

    @property
    def mean(self) -> Real:
        return self.values @ self.masses

    @property
    def mode(self) -> Real:
        return self.values[self.masses.argmax(axis=0)]


@checked
def grid_log_factor(prior: Any, data: Trials | Events, null: float) -> float:
    """The log Bayes factor for the null, against the prior on every other value of the grid."""
    others = GridPosterior(prior, data, without=null)
    return float(_log_likelihood(data, null) - log_sum(others.log_joints))


def grid_comparison(prior: Any, first: Any, second: Any) -> tuple[float, float]:
    """The logs of P(A > B) and of P(A = B), when both groups have their posteriors on the grid."""
    a, b = GridPosterior(prior, first).log_masses, GridPosterior(prior, second).log_masses
    b_at_most = np.logaddexp.accumulate(b)
    return float(log_sum(a[1:] + b_at_most[:-1])), float(log_sum(a + b))


def _log_likelihood(data: Trials | Events, value: Real) -> Array:
    return log_binomial(data, value) if isinstance(data, Trials) else log_poisson(data, value)
