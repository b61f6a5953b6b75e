"""Beliefs about a standard deviation τ."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .checks import require_inside_unit, require_positive
from .distributions.distribution import Distribution, scipy_twin
from .numerics.arrays import Array, Real, as_column
from .numerics.panels import Rule, mass_before, reaches
from .numerics.roots import solve
from .records import checked_methods, record

_RULE = Rule.gauss_legendre(12)
_NEGLIGIBLE = 30  # a panel this many log units below the highest adds under 1e-13


@record
class HalfCauchy(Distribution):
    """Density 2 / (π scale (1 + (τ / scale)²)) for τ ≥ 0.

    Half of its mass is below `scale`, yet it rules out no size at all.
    """

    scale: float = 1.0

    why_no_update = "τ is learned from groups. Use Hierarchy(tau=prior).update(groups)."

    def __post_init__(self) -> None:
        require_positive("The half-Cauchy's scale", self.scale)

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, np.inf

    @property
    def array_shape(self) -> tuple[int, ...]:
        return np.shape(self.scale)

    @property
    def mean(self) -> float:
        return np.inf

    @property
    def variance(self) -> float:
        return np.inf

    def log_pdf(self, x: Real) -> Array:
        logs = np.log(2 / np.pi / self.scale) - np.log1p((x / self.scale) ** 2)
        return np.where(np.less(x, 0), -np.inf, logs)[()]

    def cdf(self, x: Real) -> Array:
        return 2 / np.pi * np.arctan(np.maximum(x, 0) / self.scale)

    def points(self, count: int) -> Array:
        return self.scale * as_column(np.sinh(np.linspace(0, 7, count)), self.scale)

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        return self.scale * np.tan(np.pi / 2 * np.asarray(probability))

    def to_scipy(self) -> Any:
        return scipy_twin("halfcauchy", scale=self.scale)


@checked_methods
class Spread(Distribution):
    """The density that is proportional to exp(`log_height`), by Gauss-Legendre panels.

    It has no feature finer than `unit`, and well beyond `reach` it falls like τ^-`tail`. The
    panels are even in u = asinh(τ / unit), which is like τ near 0 and like log τ far out.
    """

    why_no_update = "it is one margin of a joint posterior. Update the Hierarchy on all the groups."

    def __init__(
        self, log_height: Callable[[Array], Array], unit: float, reach: float, tail: int
    ) -> None:
        self._log_height, self._unit, self._tail = log_height, unit, tail
        self._width = min(1, 3 / np.sqrt(tail))  # a peak is about 1 / √(2 tail) wide
        moments = min(2, tail - 2)  # how many of the mean and the variance exist
        last = np.arcsinh(reach / unit) + 3 + _NEGLIGIBLE / (tail - 1 - moments)
        edges = np.arange(0, last, self._width)
        levels = log_height(unit * np.sinh(edges)) + np.log(np.cosh(edges))
        # A panel too low to add to the area may still add to the mean or the variance.
        for_moments = levels + moments * edges
        importance = np.maximum(levels - levels.max(), for_moments - for_moments.max())
        self._starts = edges[:-1][reaches(importance, -_NEGLIGIBLE)]

        nodes, slopes = self._nodes_in(self._starts, self._width)
        logs = log_height(nodes)
        masses = _RULE.masses(slopes * np.exp(logs - logs.max()), self._width)
        self._log_area = logs.max() + np.log(masses.sum())
        self._below = mass_before(masses.sum(axis=0)) / masses.sum()
        self.nodes, self.weights = nodes.ravel(), masses.ravel() / masses.sum()

    def __repr__(self) -> str:
        return f"<Spread with median {self.median:.6g}>"

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, np.inf

    @property
    def mean(self) -> float:
        return self.weights @ self.nodes if self._tail > 2 else np.inf

    @property
    def variance(self) -> float:
        return self.weights @ (self.nodes - self.mean) ** 2 if self._tail > 3 else np.inf

    def log_pdf(self, x: Real) -> Array:
        is_outside = np.less(x, 0) | np.isinf(x)
        logs = self._log_height(np.where(is_outside, 0.0, x)) - self._log_area
        return np.where(is_outside, -np.inf, logs)[()]

    def cdf(self, x: Real) -> Array:
        u = np.arcsinh(np.maximum(x, 0) / self._unit)
        panel = np.maximum(np.searchsorted(self._starts, u) - 1, 0)
        return self._mass_up_to(panel, np.clip(u - self._starts[panel], 0, self._width))

    def points(self, count: int) -> Array:
        likely = self.nodes[self.weights > 1e-7]
        first, last = np.arcsinh(np.array([likely.min(), likely.max()]) / self._unit)
        return self._unit * np.sinh(np.linspace(first, last, count))

    def quantile(self, probability: Real) -> Array:
        require_inside_unit("A quantile's probability", probability)
        panel = np.searchsorted(self._below, probability) - 1
        into = solve(
            lambda u: self._mass_up_to(panel, u) / probability - 1, 0, self._width, tolerance=1e-11
        )
        return self._unit * np.sinh(self._starts[panel] + into)

    def _mass_up_to(self, panel: Array, into: Array) -> Array:
        """The probability to the left of a point that is this far `into` a panel."""
        nodes, slopes = self._nodes_in(self._starts[panel], into)
        return self._below[panel] + _RULE.areas(slopes * self.pdf(nodes), into)

    def _nodes_in(self, start: Array, width: Real) -> tuple[Array, Array]:
        """The values of τ at the nodes of these panels, and dτ/du at each."""
        u = _RULE.nodes_in(start, width)
        return self._unit * np.sinh(u), self._unit * np.cosh(u)
