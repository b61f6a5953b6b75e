"""The Bayes table: prior × likelihood for a finite set of hypotheses, divided by its total."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import special

from .checks import InputError, require, require_count
from .numerics.arrays import Array, Real, as_column, log, log_sum
from .reading.numerals import to_float_or_nan
from .reading.typed import LARGEST, cells, read_fraction
from .records import record

MOST_ROWS = 1000


class Hypothesis(NamedTuple):
    name: str
    prior: Fraction  # a weight: the priors need not sum to 1
    likelihood: Fraction  # of the observation, if this hypothesis is true


@record
class BayesTable:
    rows: Sequence[Hypothesis]

    def __post_init__(self) -> None:
        require(len(self.rows) > 0, "The table is empty: add a hypothesis.")
        require(len(self.rows) <= MOST_ROWS, f"The table can hold up to {MOST_ROWS:,} rows.")
        require(self._numbers >= 0, "A prior or a likelihood cannot be negative.")
        require(self._numbers[0].any(), "The priors sum to zero: give some hypothesis a chance.")

    @classmethod
    def read(cls, text: str) -> "BayesTable":
        """A table from lines of "name, prior, likelihood"."""
        rows = []
        for place, row in enumerate(cells(text), 1):
            require(len(row) == 3, f"Row {place} must hold a name, a prior and a likelihood.")
            prior = read_fraction(f"The prior in row {place}", row[1])
            likelihood = read_fraction(f"The likelihood in row {place}", row[2])
            rows.append(Hypothesis(row[0].strip() or f"Row {place}", prior, likelihood))
        return cls(rows)

    @cached_property
    def _numbers(self) -> Array:
        return np.array([(float(row.prior), float(row.likelihood)) for row in self.rows]).T

    @cached_property
    def values(self) -> Array | None:
        """The hypotheses as numbers, if every name is one."""
        values = np.array([to_float_or_nan(row.name, mark="") for row in self.rows])
        return values if abs(values).max() <= LARGEST else None

    @property
    def likelihoods(self) -> Array:
        return self._numbers[1]

    @property
    def log_priors(self) -> Array:
        logs = log(self._numbers[0])
        return logs - log_sum(logs)

    def log_joints(self, times: Real = 1) -> Array:
        """The log of prior × likelihood, when the same observation is made `times` over."""
        require_count("The number of observations", times)
        log_likelihoods = special.xlogy(times, as_column(self.likelihoods, times))
        return as_column(self.log_priors, times) + log_likelihoods

    def log_posteriors(self, times: Real = 1) -> Array:
        joints = self.log_joints(times)
        total = log_sum(joints)
        require(
            total > -np.inf,
            "The data are impossible under every hypothesis: each has a prior or likelihood of 0.",
        )
        return joints - total

    def posteriors(self, times: Real = 1) -> Array:
        return np.exp(self.log_posteriors(times))

    def log_odds(self, times: Real = 1) -> Array:
        """Each hypothesis against all the others, which tells a near certainty from a certainty."""
        logs = self.log_posteriors(times)
        is_leader = as_column(np.arange(len(logs)), times) == logs.argmax(axis=0)
        others = log_sum(np.where(is_leader, -np.inf, logs))
        return logs - np.where(is_leader, others, log(-np.expm1(logs)))

    def exact_joints(self, times: int = 1) -> list[Fraction]:
        """Prior × likelihood with no rounding, for a table small enough to work by hand."""
        total = sum(row.prior for row in self.rows)
        return [row.prior / total * row.likelihood**times for row in self.rows]

    def mean(self, times: Real = 1) -> Array:
        if self.values is None:
            raise InputError("A mean needs hypotheses whose names are all numbers.")
        return self.values @ self.posteriors(times)


def bowls(vanilla: int, chocolate: int) -> BayesTable:
    """Bowls 0 to 100 hold that percentage of vanilla cookies. Each cookie drawn is put back."""
    every_draw = 100 ** (vanilla + chocolate)
    ways = (k**vanilla * (100 - k) ** chocolate for k in range(101))
    return _numbered(0, (Fraction(count, every_draw) for count in ways))


def locomotives(seen: int, most: int) -> BayesTable:
    """A railway numbers its locomotives 1 to N, with N at most `most`. We see number `seen`."""
    require(seen >= 1, "Locomotives are numbered from 1.")
    return _numbered(1, (Fraction(1, n) if n >= seen else Fraction(0) for n in range(1, most + 1)))


def _numbered(first: int, likelihoods: Iterable[Fraction]) -> BayesTable:
    equal = Fraction(1)
    return BayesTable([Hypothesis(str(k), equal, it) for k, it in enumerate(likelihoods, first)])
