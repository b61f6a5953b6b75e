"""The hierarchical normal model, with no sampling.

    average of group j ~ Normal(θ_j, standard error_j)        θ_j ~ Normal(μ, τ)

Given τ, everything is normal. So one integral, over τ, gives the whole posterior.

>>> from .classrooms import EIGHT_SCHOOLS
>>> schools = Hierarchy().update(EIGHT_SCHOOLS).thetas
>>> print(f"{schools.mean[0]:.3f} ± {schools.sd[0]:.3f}")
11.400 ± 8.341
"""

from functools import partial
from typing import NamedTuple, NoReturn

import numpy as np

from .checks import InputError, require, require_finite, require_not_negative, require_positive
from .classrooms import Groups
from .distributions.conjugate import Normal
from .distributions.normal_mixture import NormalMixture
from .numerics.arrays import Array, Real, as_column
from .records import checked, record
from .spread import HalfCauchy, Spread


class Pooled(NamedTuple):
    """The posterior if τ is known. Groups run down the first axis, and values of τ across."""

    mu: Normal
    thetas: Normal


class Learned(NamedTuple):
    """The posterior, averaged over τ."""

    tau: Spread
    mu: NormalMixture
    thetas: NormalMixture

    def update(self, groups: Groups) -> NoReturn:
        raise InputError(
            "This posterior cannot be updated: it keeps τ, μ and the θs apart, and not how they "
            "vary together. Update the Hierarchy on the old groups and the new ones together."
        )


@record
class Hierarchy:
    """The priors for μ and τ. One that is left out is flat."""

    mu: Normal | None = None
    tau: HalfCauchy | None = None

    def given(self, groups: Groups, tau: Real) -> Pooled:
        """τ = 0 is complete pooling, and a huge τ is no pooling."""
        require_not_negative("τ", tau)
        means, errors = as_column(groups.means, tau), as_column(groups.errors, tau)
        precisions = 1 / (errors**2 + tau**2)
        mu, pull = self.common_mean(means, precisions), errors**2 * precisions
        variances = pull * tau**2 + pull**2 * mu.variance
        return Pooled(mu, Normal(means + pull * (mu.mean - means), np.sqrt(variances)))

    def update(self, groups: Groups) -> Learned:
        tail = self.tail(groups)
        scales = [groups.errors.min(), groups.errors.max()]
        if self.tau:
            scales.append(self.tau.scale)
        conflict = abs(self.mu.mean - groups.means[0]) + self.mu.sd if self.mu else 0
        reach = max(scales) + np.ptp(groups.means) + conflict
        tau = Spread(partial(self.log_joint, groups), unit=min(scales), reach=reach, tail=tail)
        mu, thetas = self.given(groups, tau.nodes)
        # Under a flat prior the variance of μ grows like τ², so it needs τ to have one.
        has_variance = self.mu is not None or bool(np.isfinite(tau.variance))
        mixed_mu = NormalMixture(mu, tau.weights, has_variance)
        return Learned(tau, mixed_mu, NormalMixture(thetas, tau.weights))

    def tail(self, groups: Groups) -> int:
        """Far out, the posterior density of τ falls like τ to minus this power."""
        power = len(groups)
        if self.mu is None:
            power -= 1  # one group is spent on finding μ
        if self.tau is not None:
            power += 2  # the half-Cauchy's own tail
        require(
            power > 1,
            f"A flat prior on τ needs at least {len(groups) + 2 - power} groups: with "
            f"{len(groups)}, the posterior has no finite area. Add groups, or choose other priors.",
        )
        return power

    def log_joint(self, groups: Groups, tau: Array) -> Array:
        """log p(τ, data) up to a constant, with μ and every θ integrated out."""
        means = as_column(groups.means, tau)
        precisions = 1 / (as_column(groups.errors, tau) ** 2 + tau**2)
        mu = self.common_mean(means, precisions)
        fit = (np.log(precisions) - precisions * (means - mu.mean) ** 2).sum(axis=0) / 2
        priors = self.mu.log_pdf(mu.mean) if self.mu else 0
        return fit + np.log(mu.scale) + priors + (self.tau.log_pdf(tau) if self.tau else 0)

    def common_mean(self, values: Array, precisions: Array) -> Normal:
        """The posterior of μ, from values that each measure it with a known precision."""
        total, weighted = precisions.sum(axis=0), (precisions * values).sum(axis=0)
        if self.mu:
            total = total + 1 / self.mu.variance
            weighted = weighted + self.mu.mean / self.mu.variance
        return Normal(weighted / total, total**-0.5)


@checked
def own_weight(error: Real, tau: Real) -> Real:
    """The share of a group's estimate that comes from its own average, and not from μ."""
    require_positive("A group's standard error", error)
    require_finite("τ", tau)
    return tau**2 / (tau**2 + error**2)
