"""Normal beliefs, averaged over something else that is uncertain."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from ..checks import require_inside_unit
from ..numerics.arrays import Array, Real, as_column, log
from ..numerics.roots import solve
from ..records import checked_methods
from .conjugate import Normal
from .distribution import Distribution, draw_rows


@checked_methods
@dataclass(frozen=True, eq=False)
class NormalMixture(Distribution):
    """Density Σ weight × part. The `parts` run along their last axis, and the weights sum to 1.

    The parts may stand for an integral whose variance is infinite, which no sum would show.
    """

    parts: Normal
    weights: Array
    has_variance: bool = True

    why_no_update = "it is one margin of a joint posterior. Update the Hierarchy on all the groups."

    def __repr__(self) -> str:
        return f"<NormalMixture of {len(self.weights)} normals, with mean {np.array(self.mean)}>"

    @cached_property
    def mean(self) -> Array:
        return np.dot(self.parts.mean, self.weights)

    @cached_property
    def variance(self) -> Real:
        between = (self.parts.mean - np.expand_dims(self.mean, -1)) ** 2
        return (self.parts.variance + between) @ self.weights if self.has_variance else np.inf

    def log_pdf(self, x: Real) -> Array:
        return log(self.parts.pdf(np.expand_dims(x, -1)) @ self.weights)

    def cdf(self, x: Real) -> Array:
        return self.parts.cdf(np.expand_dims(x, -1)) @ self.weights

    def points(self, count: int) -> Array:
        return self.quantile(as_column(special.ndtr(np.linspace(-4.5, 4.5, count)), self.mean))

    def quantile(self, probability: Real) -> Array:
        """It lies among the parts' own quantiles, and in z-scores the search is nearly linear."""
        require_inside_unit("A quantile's probability", probability)
        own, z = self.parts.quantile(np.expand_dims(probability, -1)), special.ndtri(probability)

        def excess(x: Array) -> Array:
            return special.ndtri(np.minimum(self.cdf(x), 1)) - z

        return solve(excess, own.min(axis=-1), own.max(axis=-1), tolerance=1e-9)

    def _draw(self, generator: np.random.Generator, size: tuple[int, ...]) -> Array:
        rows = draw_rows(generator, self.weights, size)
        centres, scales = (
            np.take_along_axis(np.moveaxis(each, -1, 0), rows, axis=0)
            for each in np.broadcast_arrays(self.parts.centre, self.parts.scale)
        )
        return generator.normal(centres, scales)
