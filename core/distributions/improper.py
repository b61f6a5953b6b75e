"""What can be drawn of a prior that has no area."""

from typing import Any

import numpy as np

from ..numerics.arrays import Array, Real
from ..numerics.digits import log_power
from ..records import record
from .conjugate import Gamma
from .distribution import Distribution


def is_improper(prior: Any) -> bool:
    return isinstance(prior, Gamma) and not prior.is_proper


def drawable(prior: Any, posterior: Distribution) -> Any:
    """The prior itself or, if it is improper, its shape as far out as the posterior reaches."""
    if not is_improper(prior):
        return prior
    return PowerCurve(float(prior.shape), float(posterior.points(2)[-1]))


@record
class PowerCurve(Distribution):
    """λ^(shape-1), the shape of Gamma(shape, rate 0), scaled to area 1 from 0 to `reach`."""

    shape: float
    reach: float

    why_no_update = "it is only a picture of an improper Gamma. Update the Gamma."

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, np.inf

    @property
    def mean(self) -> Real:
        return self.reach * self.shape / (self.shape + 1)

    @property
    def variance(self) -> Real:
        return self.mean**2 / (self.shape * (self.shape + 2))

    def log_pdf(self, x: Real) -> Array:
        """The curve carries on past `reach`, as the prior does."""
        logs = np.log(self.shape / self.reach) + log_power(np.abs(x), self.reach, self.shape - 1)
        return np.where(np.less(x, 0), -np.inf, logs)[()]

    def cdf(self, x: Real) -> Array:
        return np.clip(x / self.reach, 0, 1) ** self.shape

    def quantile(self, probability: Real) -> Array:
        return self.reach * np.power(probability, 1 / self.shape)

    def points(self, count: int) -> Array:
        return self.reach * np.linspace(0, 1, count) ** 2
