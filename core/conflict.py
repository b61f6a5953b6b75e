"""Prior-data conflict: whether the data are of a kind that the prior hardly expected."""

import numpy as np
from scipy import special

from .data import Measurements
from .distributions.distribution import Distribution
from .predictive import Count, log_chances
from .records import checked
from .unknown_sigma import MeanAndSigma

RARE = 0.05


def surprise(expected: Distribution, outcome: float) -> float:
    """The probability of an outcome that is no likelier than this one.

    Unlike a tail area, this finds no fault with a flat prior, and it notices data that fall
    between two camps. It is a sum over some hundreds of outcomes: good for a verdict, and not
    to be quoted.
    """
    if not isinstance(expected, Count):  # these have one hump, and are symmetric about it
        return min(2 * float(np.exp(min(log_chances(expected, outcome)))), 1.0)
    k = expected.points(120)
    if len(k) <= expected.support[1]:
        # Counts pile up at the ends under a prior with a pole, and so must the points.
        top = min(expected.support[1], k[-1] * 100 + 100)
        ladder = np.round(np.geomspace(1, top, 40))
        k = np.unique([*k, *ladder, *(top - ladder), 0, top, outcome])
    logs = expected.log_pdf(k)
    masses = np.exp(logs - logs.max()) * np.gradient([k[0] - 1, *k, k[-1] + 1])[1:-1]
    return float(masses[logs <= logs[k == outcome] + 1e-5].sum() / masses.sum())


def conflicts(expected: Distribution, outcome: float) -> bool:
    """Whether the outcome is outside the likeliest 95% of those that were `expected`."""
    return surprise(expected, outcome) < RARE


@checked
def sd_conflicts(prior: MeanAndSigma, data: Measurements) -> bool:
    """Whether the sample sd is outside the central 95% of those that the guess at σ expected."""
    if data.n < 2:
        return False
    below = special.fdtr(data.n - 1, prior.df, (data.sd / prior.sigma) ** 2)
    return bool(min(below, 1 - below) < RARE / 2)
