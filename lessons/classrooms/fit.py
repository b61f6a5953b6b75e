"""The classrooms lesson's model, fitted once to its groups and then read at each stop of τ."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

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

from .groups import Named, chosen
from .picture import Estimates
from .words import each_between, each_plus_minus

SWEEPS = 200
# The fit does not depend on these inputs, so moving them does not repeat it.
_FREE = ("view", "tau", "group", "seen", "projector", "guess", "scene", "pin")


@dataclass(frozen=True)
class Fit:
    data: Named
    model: Hierarchy
    learned: Learned
    level: float
    seed: int

    @cached_property
    def tau_summary(self) -> Array:
        """The low end of τ's interval, its median, its high end, and its 99% point."""
        tail = (1 - self.level) / 2
        return self.learned.tau.quantile(np.array([tail, 0.5, 1 - tail, 0.99]))

    @cached_property
    def last_tau(self) -> float:
        """Far enough to hold τ's posterior, but for a very long tail, and to pool very little."""
        _, median, _, far = self.tau_summary
        end = max(min(1.1 * far, 10 * median), 3 * np.median(self.data.groups.errors))
        unit = 10 ** np.floor(np.log10(end))
        return float(next(m * unit for m in (1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15) if m * unit >= end))

    @cached_property
    def ladder(self) -> Array:
        """Every group moves in every frame, so many groups get fewer frames."""
        steps = 100 if len(self.data.groups) <= 60 else 50
        return rounded(np.linspace(0, self.last_tau, steps + 1), 6)

    @cached_property
    def own(self) -> Normal:
        return Normal(self.data.groups.means, self.data.groups.errors)

    @cached_property
    def whole(self) -> Normal:
        return self.model.given(self.data.groups, 0.0).mu

    @cached_property
    def averaged(self) -> Estimates:
        return self.estimates(self.learned.thetas)

    def estimates(self, belief: Distribution) -> Estimates:
        return Estimates(*map(np.atleast_1d, (belief.mean, *belief.interval(self.level))))

    @cached_property
    def draws(self) -> tuple[Array, Array]:
        """τ in every chain from its start, and each group's θ averaged over the chains."""
        chains = int(np.clip(1000 // len(self.data.groups), 4, 40))
        starts = np.linspace(0.05, 0.95, chains) * self.last_tau
        sampler = gibbs(self.model, self.data.groups, starts, np.random.default_rng(self.seed))
        taus, sums = zip(*((d.tau, d.thetas.sum(1)) for d in islice(sampler, SWEEPS)), strict=True)
        return np.array([starts, *taus]), np.array(sums) / chains

    @cached_property
    def learned_table(self) -> Table:
        return self.table(self.learned.thetas, self.averaged)

    @cached_property
    def _data_columns(self) -> dict[str, list[str]]:
        groups, sizes, truth = self.data.groups, self.data.sizes, self.data.truth
        columns = {"No pooling": each_plus_minus(groups.means, groups.errors)}
        if sizes is not None:
            columns["Size"] = list(map(exact, sizes.tolist()))
        if truth is not None:
            columns["Simulated truth"] = numbers(truth, groups.errors / 100)
        return columns

    def table(self, thetas: Distribution, estimates: Estimates) -> Table:
        columns = {
            "Partial pooling": each_plus_minus(estimates.mean, np.ravel(thetas.sd)),
            f"{exact_percent(self.level)} interval": each_between(estimates.low, estimates.high),
            **self._data_columns,
        }
        rows = list(zip(self.data.names, *columns.values(), strict=True))
        return Table("Each group", ["", *columns], rows)


def fit(v: Values) -> Fit:
    return _fit(tuple((name, value) for name, value in v.items() if name not in _FREE))


@lru_cache(maxsize=8)
def _fit(inputs: tuple[tuple[str, Any], ...]) -> Fit:
    v = Values(inputs)
    data = chosen(v)
    model = {
        "scaled": Hierarchy(tau=HalfCauchy(float(f"{data.groups.scale:.4g}"))),
        "flat": Hierarchy(),
        "custom": Hierarchy(Normal(v.mu, v.mu_sd), HalfCauchy(v.scale)),
    }[v.priors]
    return Fit(data, model, model.update(data.groups), v.level / 100, v.seed)
