"""A belief that is split between several camps."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from ..checks import require, require_inside_unit, require_not_negative
from ..data import Trials
from ..numerics.arrays import Array, Real, log, log_sum, merge
from ..numerics.digits import cancelling_sum
from ..numerics.roots import endless_scale, solve
from ..records import record
from .conjugate import Beta
from .distribution import Proportion, draw_rows


@record
class BetaMixture(Proportion):
    """Density Σ weight × Beta(a, b). Build one with `BetaMixture.of((1, Beta(5, 20)), ...)`.

    The weights are kept as logs, so a camp that the data have all but ruled out can come back.
    """

    components: tuple[Beta, ...]
    log_weights: tuple[Real, ...]

    def __post_init__(self) -> None:
        require(
            abs(np.array(self.weights).sum(axis=0) - 1) < 1e-9,
            "These are not the logs of weights that sum to 1. Give plain weights as in "
            "BetaMixture.of((1, Beta(5, 20)), (3, Beta(20, 5))).",
        )

    @classmethod
    def of(cls, *parts: tuple[float, Beta]) -> "BetaMixture":
        """From (weight, Beta) pairs. The weights are scaled to sum to 1."""
        are_pairs = all(_is_weighted_beta(part) for part in parts)
        require(are_pairs, "Give each part of a mixture as a pair, such as (1, Beta(5, 20)).")
        weights = np.array([weight for weight, _ in parts], dtype=float)
        require_not_negative("A mixture's weight", weights)
        require(weights.sum() > 0, "A mixture needs at least one weight above 0.")
        kept = [(beta, np.log(weight / weights.sum())) for weight, beta in parts if weight > 0]
        return cls(*zip(*kept, strict=True))

    @cached_property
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
        wanted = probability + np.zeros(self.array_shape)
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
        return shrink(solve(overshoot, low, high, tolerance=1e-11))[()]

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        camps = draw_rows(generator, np.array(self.weights), size)
        draws = np.array([beta._draw(generator, size) for beta in self.components])
        return np.take_along_axis(draws, camps[None], axis=0)[0]

    def _overshoot(self, x: Array, probability: Array) -> Array:
        """A number with the sign of cdf(x) - probability.

        Between camps the CDF is level to its last digit. So write it as the weight of the camps
        that x has passed, plus the tails gained from those ahead, less the tails lost from those
        behind, and compare the gains with the losses in logs.
        """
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


def _is_weighted_beta(part: object) -> bool:
    match part:
        case (_, Beta()):
            return True
    return False
