"""A belief that is split between several camps."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..checks import require, require_inside_unit, require_not_negative
from ..data import Trials
from ..numerics.arrays import Array, Real, log, log_sum, merge
from ..numerics.digits import cancelling_sum
from ..numerics.roots import endless_scale, solve
from .conjugate import Beta
from .distribution import Proportion


@dataclass(frozen=True)
class BetaMixture(Proportion):
    """A weighted sum of Beta densities. Build one with `BetaMixture.of`.

    The weights are kept as logs, so a camp that the data have all but ruled out can come back.
    """

    components: tuple[Beta, ...]
    log_weights: tuple[Real, ...]

    @classmethod
    def of(cls, *parts: tuple[float, Beta]) -> "BetaMixture":
        """From (weight, Beta) pairs. The weights are scaled to sum to 1."""
        weights = np.array([weight for weight, _ in parts], dtype=float)
        require_not_negative("A mixture's weight", weights)
        require(weights.sum() > 0, "A mixture needs at least one weight above 0.")
        kept = [(beta, np.log(weight / weights.sum())) for weight, beta in parts if weight > 0]
        return cls(*zip(*kept, strict=True))

    @property
    def weights(self) -> tuple[Real, ...]:
        return tuple(np.exp(each) for each in self.log_weights)

    def update(self, data: Trials) -> "BetaMixture":
        """The posterior: each camp updates, and gains weight if it predicted the data well."""
        joint = self._log_joint(data)
        joint -= joint.max(axis=0)  # huge logs would round away a weight's distance from 1
        return BetaMixture(
            tuple(beta.update(data) for beta in self.components), tuple(joint - log_sum(joint))
        )

    def log_evidence(self, data: Trials) -> Real:
        return log_sum(self._log_joint(data))

    @cached_property
    def mean(self) -> Real:
        return self._average(beta.mean for beta in self.components)

    @property
    def variance(self) -> Real:
        return self._average(b.variance + (b.mean - self.mean) ** 2 for b in self.components)

    @property
    def mirrored(self) -> "BetaMixture":
        """The belief about 1 - p."""
        return BetaMixture(tuple(beta.mirrored for beta in self.components), self.log_weights)

    def log_pdf(self, x: Real) -> Array:
        pairs = zip(self.log_weights, self.components, strict=True)
        return log_sum(np.array([weight + beta.log_pdf(x) for weight, beta in pairs]))

    def cdf(self, x: Real) -> Array:
        return self._average(beta.cdf(x) for beta in self.components)

    def sf(self, x: Real) -> Array:
        return self._average(beta.sf(x) for beta in self.components)

    def points(self, count: int) -> Array:
        each = max(count // len(self.components), count // 2)
        return merge(*(beta.points(each) for beta in self.components))

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        wanted = probability + np.zeros_like(self.mean)
        own = np.array([beta.quantile(wanted) for beta in self.components])
        stretch, shrink = endless_scale(self.support)

        def overshoot(u: Array) -> Array:
            return self._overshoot(shrink(u), wanted)

        # It lies among the camps' own quantiles, which a pole may put beyond the reach of floats.
        low, high = stretch(own.min(axis=0)), stretch(own.max(axis=0))
        low, high = (
            np.where(overshoot(high) < 0, high, low),
            np.where(overshoot(low) > 0, low, high),
        )
        return shrink(solve(overshoot, low, high, 1e-11))[()]

    def _overshoot(self, x: Array, probability: Array) -> Array:
        """Positive past the quantile. Between camps the CDF is level to its last digit, so this
        weighs the tails of the camps ahead against those of the camps that x has passed."""
        passed, gained, lost = np.zeros_like(x), [], []
        for weight, beta in zip(self.log_weights, self.components, strict=True):
            below = beta.log_cdf(x)
            is_passed = below > np.log(0.5)
            passed = passed + np.where(is_passed, np.exp(weight), 0)
            gained.append(np.where(is_passed, -np.inf, weight + below))
            lost.append(np.where(is_passed, weight + beta.log_sf(x), -np.inf))
        excess = cancelling_sum(passed, -probability)
        gained.append(log(np.maximum(excess, 0)))
        lost.append(log(np.maximum(-excess, 0)))
        return log_sum(np.array(gained)) - log_sum(np.array(lost))

    def _log_joint(self, data: Trials) -> Array:
        pairs = zip(self.log_weights, self.components, strict=True)
        return np.array([weight + beta.log_evidence(data) for weight, beta in pairs])

    def _average(self, values: Iterable[Real]) -> Array:
        return np.array([w * x for w, x in zip(self.weights, values, strict=True)]).sum(axis=0)
