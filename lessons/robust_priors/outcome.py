"""What a prior makes of an observation."""

from typing import NamedTuple

from core import Distribution, Normal, Sample
from core.distributions.heavy_tails import Symmetric
from core.numerics.arrays import Real


class Outcome(NamedTuple):
    posterior: Distribution
    pull: Real  # the observation minus the posterior mean

    @classmethod
    def of(cls, prior: Normal | Symmetric, data: Sample) -> "Outcome":
        posterior = prior.update(data)
        if isinstance(posterior, Normal):
            return cls(posterior, prior.pull_on(data))
        return cls(posterior, posterior.pull)  # asking the prior would repeat the integral
