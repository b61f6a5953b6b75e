"""Data that come in groups: each group's average, and how far to trust it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .checks import require, require_count, require_finite, require_not_negative, require_positive
from .numerics.arrays import Array, Real
from .records import Kind, checked


@dataclass(frozen=True, eq=False, init=False)
class Groups(Kind):
    """Each group's own average and its standard error, which is taken as known."""

    means: Array
    errors: Array

    example = "Groups(means=[28, 8, -3], errors=[15, 10, 16])"

    def __init__(self, means: ArrayLike, errors: ArrayLike) -> None:
        object.__setattr__(self, "means", np.array(means, dtype=float, ndmin=1))
        object.__setattr__(self, "errors", np.array(errors, dtype=float, ndmin=1))
        require(len(self) > 0, "There are no groups.")
        require(self.means.shape == self.errors.shape, "Each group needs one standard error.")
        require_finite("A group's mean", self.means)
        require_positive("A group's standard error", self.errors)

    @classmethod
    def from_summaries(cls, sizes: ArrayLike, means: ArrayLike, sds: ArrayLike) -> "Groups":
        """Scores vary alike in every group, so even a group of one has a standard error."""
        n, sd = np.asarray(sizes, dtype=float), np.asarray(sds, dtype=float)
        require_count("A group's size", n)
        require_positive("A group's size", n)
        require_not_negative("A group's standard deviation", sd)
        squares = (n - 1) @ sd**2
        require(
            squares > 0,
            "No group has two different scores, so nothing says how much a score varies.",
        )
        return cls(means, np.sqrt(squares / (n - 1).sum() / n))

    def __len__(self) -> int:
        return len(self.means)

    @property
    def scale(self) -> float:
        """The size of the differences in these data: between the averages, or else their noise."""
        return float(max(self.means.std(), self.errors.mean()))


# The effect of coaching on test scores: Gelman et al., Bayesian Data Analysis, 3rd ed., ch. 5.
EIGHT_SCHOOLS = Groups([28, 8, -3, 7, -1, 1, 18, 12], [15, 10, 16, 11, 9, 11, 10, 18])


class Simulated(NamedTuple):
    groups: Groups
    sizes: Array
    truth: Array  # each class's true mean


def simulate(
    generator: np.random.Generator,
    classes: int = 15,
    smallest: int = 12,
    largest: int = 28,
    spread: float = 5,
    sigma: float = 15,
    centre: float = 70,
) -> Simulated:
    """Classes whose true means have sd `spread`, and whose pupils have a known sd `sigma`."""
    require(smallest <= largest, "The smallest class cannot be larger than the largest.")
    require_positive("The size of the smallest class", smallest)
    require_not_negative("The true spread", spread)
    require_positive("The pupils' standard deviation σ", sigma)
    sizes = np.round(np.linspace(smallest, largest, classes))
    truth = generator.normal(centre, spread, classes)
    errors = sigma / np.sqrt(sizes)
    return Simulated(Groups(generator.normal(truth, errors), errors), sizes, truth)


@checked
def typical_error(estimates: Real, truth: Array, doubt: Real = 0.0) -> Array:
    """The root-mean-square error over the groups, which run down the first axis.

    If the truth is known only to within an sd of `doubt`, this is the error to expect.
    """
    return np.sqrt(np.mean((estimates - truth) ** 2 + doubt**2, axis=0))
