"""How sure a run of passed tests should make us that a number is prime."""

import math

import numpy as np
from scipy import special

from .checks import require, require_count, require_inside_unit, require_probability
from .numerics.arrays import Array, Real, log
from .records import checked, record

MILLER_RABIN_BOUND = 0.25  # an odd composite passes for at most this share of the bases


def primes_up_to(limit: int) -> Array:
    """The sieve of Eratosthenes."""
    standing = np.arange(limit + 1) >= 2
    for q in range(2, math.isqrt(limit) + 1):
        if standing[q]:
            standing[q * q :: q] = False
    return np.flatnonzero(standing)


@checked
def sieve_gains(primes: Array) -> Array:
    """What ruling out none, one, two... of these factors multiplies the prior by.

    Ruling out q removes 1 number in q, all composite, which multiplies it by q / (q − 1).
    """
    return np.cumprod(np.append(1, primes / (primes - 1)))


@checked
def sieve_settles(digits: Real, limit: Real) -> Array:
    """Whether the sieve reaches the number's square root, so that only primes survive it."""
    return 2 * np.log10(limit + 1) >= digits


@checked
def prior(digits: Real, sieve: int = 2) -> Real:
    """P(prime) for a random number of this length that has no prime factor up to `sieve`."""
    require(digits >= 1, "A number has at least one digit.")
    require(
        ~sieve_settles(digits, sieve),
        f"A sieve up to {sieve:,} reaches the square root of a number this short, so whatever "
        "survives is certainly prime. The formula, which can exceed 1 here, does not apply.",
    )
    return sieve_gains(primes_up_to(sieve))[-1] / (digits * math.log(10))


@record
class Belief:
    """A prime always passes. A composite passes each round with probability `slip`, or else the
    whole run through a machine fault, with probability `fault`."""

    prior: float
    slip: float = MILLER_RABIN_BOUND
    fault: float = 0.0

    def __post_init__(self) -> None:
        require_probability("The prior", self.prior)
        require_inside_unit("The chance of a false pass", self.slip)
        require_probability("The chance of a machine fault", self.fault)

    @property
    def is_upper_bound(self) -> bool:
        """Whether the doubt is Miller–Rabin's worst case, which most composites fall short of."""
        return self.slip == MILLER_RABIN_BOUND and self.prior > 0

    @property
    def _first_doubt(self) -> float:
        """The doubt, as log odds, before any rounds."""
        return -float(special.logit(self.prior))

    def doubt(self, rounds: Real) -> Array:
        """The log odds that the number is composite, after it passes this many rounds."""
        require_count("The number of rounds", rounds)
        lucky = special.log1p(-self.fault) + rounds * math.log(self.slip)
        return self._first_doubt + np.logaddexp(log(self.fault), lucky)

    @property
    def floor(self) -> float:
        """The doubt, as log odds, that no number of rounds removes."""
        return self._first_doubt + float(log(self.fault)) if self.prior else math.inf

    def rounds_needed(self, target: float) -> float:
        """The fewest rounds that bring P(composite) down to `target`. Infinite if none do."""
        require_inside_unit("The target", target)
        goal = float(special.logit(target))
        if self._first_doubt <= goal:
            return 0
        if self.floor >= goal:
            return math.inf
        luck = (
            goal - self._first_doubt + math.log(-math.expm1(self.floor - goal) / (1 - self.fault))
        )
        return math.ceil(luck / math.log(self.slip))

    @property
    def rounds_to_fault(self) -> float:
        """The fewest rounds after which a fault is likelier than a run of false passes."""
        if not self.fault:
            return math.inf
        return math.floor(math.log(self.fault) / math.log(self.slip)) + 1
