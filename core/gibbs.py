"""A Gibbs sampler for the hierarchical normal model: each unknown in turn, given the rest."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .checks import require, require_positive
from .classrooms import Groups
from .hierarchy import Hierarchy
from .numerics.arrays import Array
from .records import checked


class Draw(NamedTuple):
    """Where each chain stands. Groups run down the first axis of `thetas`."""

    thetas: Array
    mu: Array
    tau: Array


@checked
def gibbs(
    model: Hierarchy, groups: Groups, starts: Array, generator: np.random.Generator
) -> Iterator[Draw]:
    """Sweep after sweep, without end, of one chain from each starting value of τ."""
    model.tail(groups)  # an improper posterior would give draws too, and they would mean nothing
    require(len(groups) > 1, "The sampler needs at least 2 groups.")
    require_positive("A starting value of τ", starts)
    count, chains = len(groups), len(starts)
    means, noise = groups.means[:, None], groups.errors[:, None] ** 2
    prior_precision, prior_mean = (1 / model.mu.variance, model.mu.mean) if model.mu else (0, 0)
    mu, variance = np.full(chains, groups.means.mean()), starts**2
    while True:
        z = generator.standard_normal((count + 1, chains))
        weight = variance / (variance + noise)
        thetas = mu + weight * (means - mu) + np.sqrt(weight * noise) * z[1:]

        precision = count / variance + prior_precision
        total = thetas.sum(axis=0) / variance + prior_precision * prior_mean
        mu = total / precision + z[0] / np.sqrt(precision)

        squares, freedom = np.square(thetas - mu).sum(axis=0), count - 1
        if model.tau:  # a half-Cauchy is a mixture of conjugate priors: first draw which one
            rate = generator.standard_exponential(chains) / (1 / variance + model.tau.scale**-2)
            squares, freedom = squares + 2 * rate, count + 1
        variance = squares / generator.chisquare(freedom, chains)
        yield Draw(thetas, mu, np.sqrt(variance))
