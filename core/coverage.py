"""Intervals for a proportion, and the exact chance that they hold it."""

from functools import lru_cache

import numpy as np
from scipy import special

from .checks import require, require_count, require_inside_unit, require_probability
from .data import Trials
from .distributions.conjugate import Beta
from .numerics.arrays import Array, Real
from .records import record


@record
class Intervals:
    """A method's interval for each number of successes, from none to all. Both ends only rise."""

    lows: Array
    highs: Array

    @property
    def trials(self) -> int:
        return len(self.lows) - 1

    def holds(self, successes: Array, p: Real) -> Array:
        """Whether the interval for this many successes holds p."""
        return (self.lows[successes] <= p) & (p <= self.highs[successes])

    def covering(self, p: Real) -> tuple[Array, Array]:
        """The fewest and the most successes whose intervals hold p. They cross if none does."""
        return np.searchsorted(self.highs, p), np.searchsorted(self.lows, p, "right") - 1

    def coverage(self, p: Real) -> Array:
        """The chance that the interval will hold p, when p is the truth."""
        require_probability("The true proportion", p)
        n, (fewest, most) = self.trials, self.covering(p)
        # Far above the mean, count failures instead: two small tails subtract without loss.
        flip = fewest > n * p
        fewest, most = np.where(flip, n - most, fewest), np.where(flip, n - fewest, most)
        chance = np.where(flip, 1 - p, p)
        return _at_most(most, n, chance) - _at_most(fewest - 1, n, chance)

    def credibility(self, prior: Beta) -> Array:
        """For each number of successes, the posterior probability that its interval holds p."""
        posteriors = prior.update(outcomes(self.trials))
        return posteriors.cdf(self.highs) - posteriors.cdf(self.lows)

    def average_coverage(self, prior: Beta) -> float:
        """The chance that the interval will hold p, when p is drawn from the prior."""
        return float(_predicted(prior, self.trials) @ self.credibility(prior))

    def average_width(self, prior: Beta) -> float:
        return float(_predicted(prior, self.trials) @ (self.highs - self.lows))

    def jumps(self) -> Array:
        """A p just either side of each interval's end, which is where the coverage jumps."""
        ends = np.concatenate([self.lows, self.highs])
        return np.unique(np.clip([ends - 1e-12, ends + 1e-12], 1e-12, 1 - 1e-12))


def outcomes(trials: int) -> Trials:
    """Every result that this many trials can have."""
    successes = _successes(trials)
    return Trials(successes, trials - successes)


def credible(trials: int, level: float, prior: Beta) -> Intervals:
    """The middle `level` of each posterior."""
    lows, highs = np.array(prior.update(outcomes(trials)).interval(level))
    return Intervals(lows, highs)


def clopper_pearson(trials: int, level: float) -> Intervals:
    """Every p that neither one-sided binomial test rejects. It never covers less than `level`."""
    require_inside_unit("The level", level)
    some = _successes(trials)[1:]
    lows = np.append(0, Beta(some, trials - some + 1).quantile((1 - level) / 2))
    return Intervals(lows, 1 - lows[::-1])


def wilson(trials: int, level: float) -> Intervals:
    """Every p that is within z of its own standard errors from the estimate."""
    z, k = _z(level), _successes(trials)
    lows = k**2 / trials / (k + z**2 / 2 + z * np.sqrt(k * (trials - k) / trials + z**2 / 4))
    return Intervals(lows, 1 - lows[::-1])


def wald(trials: int, level: float) -> Intervals:
    """The estimate, give or take z estimated standard errors."""
    estimate = outcomes(trials).estimate
    lows = np.maximum(estimate - _z(level) * np.sqrt(estimate * (1 - estimate) / trials), 0)
    return Intervals(lows, 1 - lows[::-1])


def experiments(
    generator: np.random.Generator, truth: float | Beta, trials: int, count: int
) -> tuple[Array, Array]:
    """Each experiment's true p and its successes. From a Beta, p is drawn afresh each time."""
    if isinstance(truth, Beta):
        p = truth.draw(count, generator)
    else:
        require_probability("The true proportion", truth)
        p = np.full(count, truth)
    return p, generator.binomial(trials, p)


def _successes(trials: int) -> Array:
    require_count("The number of trials", trials)
    require(trials > 0, "An interval needs at least one trial.")
    return np.arange(trials + 1)


def _z(level: float) -> float:
    require_inside_unit("The level", level)
    return -float(special.ndtri((1 - level) / 2))


def _at_most(successes: Array, trials: int, p: Array) -> Array:
    return np.where(successes < 0, 0, special.bdtr(np.maximum(successes, 0), trials, p))


@lru_cache(maxsize=8)  # every average over one prior has these same weights
def _predicted(prior: Beta, trials: int) -> Array:
    return np.exp(np.asarray(prior.log_evidence(outcomes(trials))))
