"""Integrating panel by panel: cut the range up, and take a weighted sum on each piece.

scipy's `quad` works on one integral at a time, and can miss a narrow peak without a warning. The
integrators built on this file differ only in where they put their panels: `adaptive` finds out as
it goes, while `quadrature` and `core.spread` know the shape of their integrands in advance.
"""

from typing import NamedTuple

import numpy as np
from numpy.polynomial import legendre

from .arrays import Array, Real, as_column


class Rule(NamedTuple):
    """∫ f from 0 to 1 ≈ Σ weight × f(node)."""

    nodes: Array
    weights: Array

    @classmethod
    def gauss_legendre(cls, count: int) -> "Rule":
        """The most accurate rule for this many nodes."""
        nodes, weights = legendre.leggauss(count)
        return cls((nodes + 1) / 2, weights / 2)

    @classmethod
    def clenshaw_curtis(cls, count: int) -> "Rule":
        """Every second node makes a coarser rule of the same kind, so checking costs nothing."""
        nodes = (1 - np.cos(np.linspace(0, np.pi, count))) / 2
        polynomials = legendre.legvander(2 * nodes - 1, count - 1)
        return cls(nodes, np.linalg.solve(polynomials.T, np.eye(count)[0]))

    def nodes_in(self, start: Array, width: Real) -> Array:
        """The nodes of each panel, down a new first axis."""
        return start + width * as_column(self.nodes, start)

    def masses(self, heights: Array, width: Real) -> Array:
        """The area that each node stands for, given the integrand's heights at the nodes."""
        return as_column(self.weights, heights[0]) * width * heights

    def areas(self, heights: Array, width: Real) -> Array:
        """The area of each panel: the sum of its `masses`."""
        return np.einsum("i,i...", self.weights, heights) * width


def reaches(log_heights: Array, floor: float) -> Array:
    """Whether each panel is above `floor` at either edge. The others are not worth integrating."""
    return np.maximum(log_heights[:-1], log_heights[1:]) > floor


def mass_before(masses: Array) -> Array:
    """The total of the panels to the left of each one."""
    return np.concatenate([np.zeros_like(masses[:1]), masses[:-1].cumsum(axis=0)])
