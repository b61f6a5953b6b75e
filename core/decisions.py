"""From a belief about a proportion to a guess or an action, and what more data would be worth."""

from typing import NamedTuple

import numpy as np

from .checks import require, require_count, require_finite, require_not_negative, require_positive
from .data import Trials
from .distributions.conjugate import Beta
from .numerics.arrays import Array, Real
from .numerics.roots import solve
from .records import checked, record

LONGEST_SEARCH = 200_000  # trials


@checked
def misses(belief: Beta, guess: Real) -> tuple[Array, Array]:
    """How far a guess is too low, and too high, on average: E(p - guess)⁺ and E(guess - p)⁺."""
    shared = belief.variance * Beta(belief.a + 1, belief.b + 1).pdf(guess)
    gap = belief.mean - guess
    too_low, too_high = shared + gap * belief.sf(guess), shared - gap * belief.cdf(guess)
    return np.maximum(too_low, 0), np.maximum(too_high, 0)


@record
class Squared:
    """The loss is the square of the error (guess - p). It picks the mean."""

    def __call__(self, error: Real) -> Array:
        return np.square(np.asarray(error))

    def expected(self, belief: Beta, guess: Real) -> Real:
        return belief.variance + self(guess - belief.mean)

    def best(self, belief: Beta) -> float:
        return float(belief.mean)


@record
class Linear:
    """The loss is the size of the error, times `ratio` if the guess is too low.

    It picks a quantile: with a ratio of 1, the median.
    """

    ratio: float = 1.0

    def __post_init__(self) -> None:
        require_positive("The cost of guessing too low", self.ratio)

    @property
    def level(self) -> float:
        """The probability below the best guess."""
        return self.ratio / (1 + self.ratio)

    def __call__(self, error: Real) -> Array:
        return np.maximum(error, -self.ratio * error)

    def expected(self, belief: Beta, guess: Real) -> Real:
        too_low, too_high = misses(belief, guess)
        return self.ratio * too_low + too_high

    def best(self, belief: Beta) -> float:
        return float(belief.quantile(self.level))


@record
class AllOrNothing:
    """The loss is 1 unless the guess is within `tolerance`. As that shrinks, it picks the mode."""

    tolerance: float

    def __post_init__(self) -> None:
        require(0 < self.tolerance <= 0.5, "The tolerance must be above 0 and at most 0.5.")

    def __call__(self, error: Real) -> Array:
        return np.where(np.abs(error) > self.tolerance, 1.0, 0.0)

    def expected(self, belief: Beta, guess: Real) -> Real:
        return belief.cdf(guess - self.tolerance) + belief.sf(guess + self.tolerance)

    def best(self, belief: Beta) -> float:
        """The window sits against an end, or has the same density at both of its edges."""
        reach = self.tolerance
        if belief.a <= 1 or belief.b <= 1:
            return reach if belief.a <= belief.b else 1 - reach
        (mode,) = belief.modes

        def tilt(x: Array) -> Array:
            """The log of the density at the window's right edge over that at its left."""
            rise, fall = (np.log1p(2 * reach / (room - reach)) for room in (x, 1 - x))
            return (belief.a - 1) * rise - (belief.b - 1) * fall

        return float(solve(tilt, max(mode - reach, reach), min(mode + reach, 1 - reach)))


Loss = Squared | Linear | AllOrNothing


@record
class Action:
    """The utility of an action if the outcome is a success, and if it is a failure."""

    success: Real
    failure: Real

    def __post_init__(self) -> None:
        require_finite("The utility of a success", self.success)
        require_finite("The utility of a failure", self.failure)

    def __sub__(self, other: "Action") -> "Action":
        """What is gained by taking this action instead of the other."""
        return Action(self.success - other.success, self.failure - other.failure)

    def at(self, p: Real) -> Real:
        """The expected utility if the chance of success is known to be p."""
        return p * self.success + (1 - p) * self.failure

    def expected(self, belief: Beta) -> Real:
        """The same at the belief's mean, summed in an order that keeps a tie exact."""
        return (belief.a * self.success + belief.b * self.failure) / (belief.a + belief.b)


def break_even(first: Action, second: Action) -> Array:
    """The p at which the better action changes: NaN if one is never worse than the other."""
    gain = first - second
    crosses = np.sign(gain.success) * np.sign(gain.failure) < 0
    return gain.failure / np.where(crosses, gain.failure - gain.success, np.nan)


def chance_of_regret(belief: Beta, first: Action, second: Action) -> float:
    """The probability that p lies on the other side of break-even from the belief's mean."""
    p = break_even(first, second)
    return 0.0 if np.isnan(p) else float(belief.sf(p) if belief.mean < p else belief.cdf(p))


def worth_of_certainty(belief: Beta, first: Action, second: Action) -> float:
    """The expected value of perfect information: the gain from learning p before choosing."""
    p, gain = break_even(first, second), first - second
    return 0.0 if np.isnan(p) else float(abs(gain.success - gain.failure) * min(misses(belief, p)))


def worth_of_trials(belief: Beta, first: Action, second: Action, most: int) -> Array:
    """The expected value of sample information, for each number of trials from 0 to `most`.

    A trial is worth something only if its result can change the choice. After n trials, at most
    one count of successes leaves the choice so finely poised, so each trial adds a single term.
    """
    require_count("The number of trials", most)
    p, gain = break_even(first, second), first - second
    strength = belief.a + belief.b + np.arange(1, most + 1)
    poised = np.floor(p * strength - belief.a)  # the successes that leave the choice open
    n = np.flatnonzero((poised >= 0) & (poised <= np.arange(most)))
    so_far = Trials(poised[n], n - poised[n])
    mean = belief.update(so_far).mean
    if_failure = (belief.a + poised[n]) / strength[n]
    if_success = (belief.a + poised[n] + 1) / strength[n]
    switch = np.minimum(mean * (if_success - p), (1 - mean) * (p - if_failure))
    added = np.zeros(most + 1)
    # A trial that can only bring the choice to a tie adds nothing but rounding error.
    added[n + 1] = np.exp(belief.log_evidence(so_far)) * np.where(switch > 1e-15 * p, switch, 0)
    return np.abs(gain.success - gain.failure) * added.cumsum()


class BestBuy(NamedTuple):
    trials: int
    is_sure: bool  # if not, a sample beyond LONGEST_SEARCH may be better still


def best_buy(belief: Beta, first: Action, second: Action, cost: float) -> BestBuy:
    """The number of trials whose worth most exceeds their cost, at `cost` each.

    No sample is worth more than certainty, so the search ends where even that would gain less.
    """
    require_not_negative("The cost of a trial", cost)
    ceiling, most = worth_of_certainty(belief, first, second), 200
    while True:
        net = worth_of_trials(belief, first, second, most) - cost * np.arange(most + 1)
        is_sure = bool(ceiling - cost * most <= net.max())
        if is_sure or most >= LONGEST_SEARCH:
            return BestBuy(int(net.argmax()), is_sure)
        most *= 10
