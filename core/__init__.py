"""The mathematics of Bayes Explorer: pure functions and frozen records, on numpy and scipy.

>>> posterior = Beta(4, 6).update(Trials(successes=14, failures=86))
>>> posterior
Beta(a=18, b=92)
>>> [round(float(end), 4) for end in posterior.interval(0.95)]
[0.1009, 0.2379]

The names below serve every lesson. What belongs to one lesson is in a module of its own, such
as `core.sunrise`. docs/python.md is the manual.
"""

from .checks import InputError
from .data import Events, Measurements, Sample, Trials
from .distributions.conjugate import Beta, Gamma, Normal
from .distributions.distance import total_variation
from .distributions.distribution import Distribution, Prior
from .distributions.heavy_tails import Cauchy, Horseshoe, HorseshoeLike, Laplace, StudentT
from .distributions.mixture import BetaMixture
from .distributions.polyline import Polyline, sketch, triangle, uniform_odds
from .distributions.regions import Region, equal_tailed, highest_density
from .likelihoods import likelihood
from .predictive import predict
from .statement import beta_between, gamma_between, mean_between, normal_between
from .two_groups import difference
from .unknown_sigma import MeanAndSigma

__all__ = [
    "Beta",
    "BetaMixture",
    "Cauchy",
    "Distribution",
    "Events",
    "Gamma",
    "Horseshoe",
    "HorseshoeLike",
    "InputError",
    "Laplace",
    "MeanAndSigma",
    "Measurements",
    "Normal",
    "Polyline",
    "Prior",
    "Region",
    "Sample",
    "StudentT",
    "Trials",
    "beta_between",
    "difference",
    "equal_tailed",
    "gamma_between",
    "highest_density",
    "likelihood",
    "mean_between",
    "normal_between",
    "predict",
    "sketch",
    "total_variation",
    "triangle",
    "uniform_odds",
]
