"""The textbook shortcut: try 101 values of the unknown, and nothing between them.

A grid gives single values a probability, and that is why its answers differ from the exact ones.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .checks import require
from .claims import log_evidence_at
from .data import Events, Trials
from .distributions.conjugate import log_binomial
from .distributions.distribution import Distribution
from .numerics.arrays import Array, Real, as_column, log_sum

GRID = np.linspace(0, 1, 101)
RATES = np.linspace(0, 10, 101)


@dataclass(frozen=True)
class GridPosterior:
    prior: Distribution
    data: Trials

    @cached_property
    def masses(self) -> Array:
        """The probability of each value in GRID."""
        p = as_column(GRID, self.data.size)
        log_prior = self.prior.log_pdf(p)
        require(log_prior < np.inf, "A grid cannot hold a prior that is unbounded at 0 or 1.")
        logs = log_prior + log_binomial(self.data, p)
        require(logs.max(axis=0) > -np.inf, "The data are impossible at every point of the grid.")
        return np.exp(logs - log_sum(logs))

    @property
    def mean(self) -> Real:
        return GRID @ self.masses

    @property
    def mode(self) -> Real:
        return GRID[self.masses.argmax(axis=0)]


def grid_log_factor(prior: Any, data: Trials | Events, null: float) -> float:
    """The log Bayes factor for the null, against the prior on every other value of the grid."""
    grid = _grid_for(data)
    others = grid[~np.isclose(grid, null, rtol=0, atol=1e-12)]
    return float(log_evidence_at(null, prior, data) - log_sum(_log_joint(prior, data, others)))


def grid_comparison(prior: Any, first: Any, second: Any) -> tuple[float, float]:
    """The logs of P(A > B) and of P(A = B), when both groups have their posteriors on the grid."""
    joints = (_log_joint(prior, data, _grid_for(data)) for data in (first, second))
    a, b = (joint - log_sum(joint) for joint in joints)
    return float(log_sum(a[1:] + np.logaddexp.accumulate(b)[:-1])), float(log_sum(a + b))


def _grid_for(data: Trials | Events) -> Array:
    return GRID if isinstance(data, Trials) else RATES


def _log_joint(prior: Any, data: Trials | Events, grid: Array) -> Array:
    """log(prior × likelihood) at each value, with the prior's heights scaled to sum to 1."""
    heights = prior.log_pdf(grid)
    require(heights < np.inf, "The prior is unbounded at an end of the grid.")
    require((heights > -np.inf).any(), "The prior is zero at every value of the grid.")
    joint = heights - log_sum(heights) + log_evidence_at(grid, prior, data)
    require((joint > -np.inf).any(), "The data rule out every value that the grid allows.")
    return joint
