"""A yes-or-no test for something rare, such as a disease or the sun exploding."""

from fractions import Fraction

import numpy as np
from scipy import special

from .checks import require, require_count, require_probability
from .distributions.conjugate import Beta
from .numerics.arrays import Array, Real, log
from .records import checked, record

Chance = Fraction | float


@record
class Detector:
    """`hit` is P(yes | it is so), and `false_alarm` P(yes | it is not). Answers are independent."""

    hit: Chance
    false_alarm: Chance

    def __post_init__(self) -> None:
        require_probability("The sensitivity", float(self.hit))
        require_probability("The false-positive rate", float(self.false_alarm))

    @classmethod
    def lying(cls, lie: Chance) -> "Detector":
        """One that lies with the same probability whatever the truth."""
        require_probability("The chance of a lie", float(lie))
        return cls(1 - lie, lie)

    def log_likelihoods(self, yes: Real, no: Real) -> tuple[Array, Array]:
        """The log probability of these answers, in a given order, if it is so and if it is not."""
        require_count("The number of yes answers", yes)
        require_count("The number of no answers", no)
        if_so, if_not = (
            _log_power(p, yes) + _log_power(1 - p, no) for p in (self.hit, self.false_alarm)
        )
        return if_so, if_not

    def log_joints(self, prior: Real, yes: Real, no: Real) -> tuple[Array, Array]:
        """The log of prior × likelihood, if it is so and if it is not."""
        require_probability("The prior", prior)
        if_so, if_not = self.log_likelihoods(yes, no)
        return log(prior) + if_so, special.log1p(-prior) + if_not

    def log_odds(self, prior: Real, yes: Real = 1, no: Real = 0) -> Array:
        """The posterior log odds that it is so."""
        so, not_so = self.log_joints(prior, yes, no)
        require(
            np.maximum(so, not_so) > -np.inf,
            "These answers are impossible under every hypothesis that the prior allows. "
            "Allow some chance of an error, or a prior between 0 and 1.",
        )
        return so - not_so

    def posterior(self, prior: Real, yes: Real = 1, no: Real = 0) -> Array:
        return special.expit(self.log_odds(prior, yes, no))

    def log_factor(self, yes: Real = 1, no: Real = 0) -> Array:
        """The log of the Bayes factor: what the answers add to any prior's log odds."""
        return self.log_odds(0.5, yes, no)

    @np.errstate(divide="ignore", invalid="ignore")
    def p_value_log_odds(self, yes: int = 1, no: int = 0) -> float:
        """The chance of so many yes answers or more if it is not so, as log odds."""
        if not yes:
            return np.inf
        reached = Beta(yes, no + 1).log_cdf(float(self.false_alarm))
        return float(reached - Beta(no + 1, yes).log_cdf(float(1 - self.false_alarm)))

    def yeses_needed(self, prior: float, no: int = 0) -> float:
        """The fewest yes answers that make it more likely than not. Infinite if none would."""
        behind = -float(self.log_odds(prior, 0, no))
        if behind < 0:
            return 0
        if behind == np.inf or self.hit <= self.false_alarm:
            return np.inf
        if self.false_alarm == 0:
            return 1
        step = np.log1p(float((self.hit - self.false_alarm) / self.false_alarm))
        # A tie is not a lead, whichever way its logs are rounded.
        return float(np.floor(behind / step * (1 + 1e-14))) + 1


def _log_power(p: Chance, power: Real) -> Array:
    """log(p ** power), even for a fraction so near 1 that its float is 1."""
    return special.xlog1py(power, float(p - 1)) if p > 0.5 else special.xlogy(power, float(p))


@checked
def winnings(log_odds: Real, win: float, lose: float) -> Array:
    """The expected gain from betting against something that has these log odds."""
    return win * special.expit(-log_odds) - lose * special.expit(log_odds)
