"""The classrooms lesson's model, fitted once to its groups and then read at each stop of τ."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from core import Distribution, Normal
from core.formatting import exact, exact_percent, numbers
from core.gibbs import gibbs
from core.hierarchy import Hierarchy, Learned
from core.numerics.arrays import Array
from core.spread import HalfCauchy
from lessons.kit.exhibit import Table
from lessons.kit.track import rounded
from lessons.kit.values import Values

from .groups import NamedGroups, chosen_groups
from .rows import Estimates
from .words import interval_texts, plus_minus_texts

SWEEPS = 200
# The fit does not depend on these inputs, so moving them does not repeat it.
_NOT_FITTED = ("view", "tau", "group", "seen", "projector", "guess", "scene", "pin")


class TauSummary(NamedTuple):
    low: float  # of its interval
    median: float
    high: float
    far: float  # its 99% point


@dataclass(frozen=True)
class Fit:
    data: NamedGroups
    model: Hierarchy
    learned: Learned
    level: float
    seed: int

    @cached_property
    def tau_summary(self) -> TauSummary:
        tail = (1 - self.level) / 2
        return TauSummary(*self.learned.tau.quantile(np.array([tail, 0.5, 1 - tail, 0.99])))

    @cached_property
    def last_tau(self) -> float:
        """Far enough to hold τ's posterior, but for a very long tail, and to pool very little."""
        tau = self.tau_summary
        end = max(min(1.1 * tau.far, 10 * tau.median), 3 * np.median(self.data.groups.errors))
        unit = 10 ** np.floor(np.log10(end))
        return float(next(m * unit for m in (1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15) if m * unit >= end))

    @cached_property
    def ladder(self) -> Array:
        """Every group moves in every frame, so many groups get fewer frames."""
        steps = 100 if len(self.data.groups) <= 60 else 50
        return rounded(np.linspace(0, self.last_tau, steps + 1), digits=6)

    @cached_property
    def no_pooling(self) -> Normal:
        return Normal(self.data.groups.means, self.data.groups.errors)

    @cached_property
    def complete_pooling(self) -> Normal:
        return self.model.given(self.data.groups, 0.0).mu

    @cached_property
    def partial_pooling(self) -> Estimates:
        return self.estimates(self.learned.thetas)

    def estimates(self, belief: Distribution) -> Estimates:
        low, high = belief.interval(self.level)
        return Estimates(np.atleast_1d(belief.mean), np.atleast_1d(low), np.atleast_1d(high))

    @cached_property
    def draws(self) -> tuple[Array, Array]:
        """τ in every chain from its start, and each group's θ averaged over the chains."""
        chains = int(np.clip(1000 // len(self.data.groups), 4, 40))
        starts = np.linspace(0.05, 0.95, chains) * self.last_tau
        sampler = gibbs(self.model, self.data.groups, starts, np.random.default_rng(self.seed))
        taus, thetas = [starts], []
        for sweep in islice(sampler, SWEEPS):
            taus.append(sweep.tau)
            thetas.append(sweep.thetas.sum(axis=1))
        return np.array(taus), np.array(thetas) / chains

    @cached_property
    def learned_table(self) -> Table:
        return self.table(self.learned.thetas, self.partial_pooling)

    @cached_property
    def _data_columns(self) -> dict[str, list[str]]:
        groups, sizes, truth = self.data.groups, self.data.sizes, self.data.truth
        columns = {"No pooling": plus_minus_texts(groups.means, groups.errors)}
        if sizes is not None:
            columns["Size"] = list(map(exact, sizes.tolist()))
        if truth is not None:
            columns["Simulated truth"] = numbers(truth, groups.errors / 100)
        return columns

    def table(self, thetas: Distribution, estimates: Estimates) -> Table:
        columns = {
            "Partial pooling": plus_minus_texts(estimates.mean, np.ravel(thetas.sd)),
            f"{exact_percent(self.level)} interval": interval_texts(estimates.low, estimates.high),
            **self._data_columns,
        }
        rows = list(zip(self.data.names, *columns.values(), strict=True))
        return Table("Each group", ["", *columns], rows)


def fit_of(values: Values) -> Fit:
    return _fit(tuple((name, value) for name, value in values.items() if name not in _NOT_FITTED))


@lru_cache(maxsize=8)
def _fit(inputs: tuple[tuple[str, Any], ...]) -> Fit:
    values = Values(inputs)
    data = chosen_groups(values)
    model = {
        "scaled": Hierarchy(tau=HalfCauchy(float(f"{data.groups.scale:.4g}"))),
        "flat": Hierarchy(),
        "custom": Hierarchy(Normal(values.mu, values.mu_sd), HalfCauchy(values.scale)),
    }[values.priors]
    return Fit(data, model, model.update(data.groups), values.level / 100, values.seed)
