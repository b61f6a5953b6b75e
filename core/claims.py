"""Weighing a claim about the unknown: that it lies in a range, or that it is one exact value."""

from typing import Any

import numpy as np
from scipy import special

from .checks import require, require_inside_unit
from .data import Data, Events, Sample, Trials
from .distributions.conjugate import Normal, log_binomial, log_poisson
from .distributions.distribution import Distribution
from .distributions.tails import log_between
from .numerics.arrays import Array, Real
from .records import checked, record


@record
class Verdict:
    """The log odds on a claim, before and after the data."""

    log_prior_odds: Real
    log_posterior_odds: Real

    @property
    @np.errstate(invalid="ignore")
    def log_factor(self) -> Real:
        """The log of the Bayes factor for the claim. NaN if the prior left no room for doubt."""
        return self.log_posterior_odds - self.log_prior_odds

    @property
    def probability(self) -> Real:
        return special.expit(self.log_posterior_odds)


def log_odds_between(belief: Distribution, low: float, high: float) -> Array:
    """The log odds that the unknown is between `low` and `high`. Either may be infinite."""
    require(low < high, "A range's low end must be below its high end.")
    outside = np.logaddexp(log_between(belief, -np.inf, low), log_between(belief, high, np.inf))
    return log_between(belief, low, high) - outside


@checked
def weigh_range(prior: Any, data: Data, low: float = -np.inf, high: float = np.inf) -> Verdict:
    """The claim low < θ < high, against all other values. The prior supplies its odds."""
    posterior = prior.update(data)
    return Verdict(log_odds_between(prior, low, high), log_odds_between(posterior, low, high))


@checked
def weigh_null(prior: Any, data: Data, null: float, chance: float = 0.5) -> Verdict:
    """The claim θ = null, which starts with this `chance`, against θ drawn from the prior."""
    require_inside_unit("The null's prior probability", chance)
    least, most = prior.support
    require(least <= null <= most, "The null must be a value that the unknown can take.")
    seen = np.greater(data.size, 0)
    data = data.at_size(np.where(seen, data.size, 1))  # a stand-in where there are no data
    log_evidence = prior.log_evidence(data)
    log_factor = np.where(seen, log_evidence_at(null, prior, data) - log_evidence, 0)
    return Verdict(special.logit(chance), special.logit(chance) + log_factor[()])


@checked
def log_evidence_at(value: Real, prior: Any, data: Data) -> Real:
    """The log probability (or density) of the data, if the unknown has exactly this value."""
    match data:
        case Trials():
            return log_binomial(data, value)
        case Events():
            return log_poisson(data, value)
        case Sample():
            return Normal(value, data.standard_error).log_pdf(data.mean)
    return prior.log_evidence_at(value, data)
