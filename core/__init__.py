"""The mathematics of Bayes Explorer: pure functions and frozen records, on numpy and scipy.

>>> posterior = Beta(4, 6).update(Trials(successes=14, failures=86))
>>> posterior
Beta(a=18, b=92)
>>> [round(float(end), 4) for end in posterior.interval(0.95)]
[0.1009, 0.2379]

The names below serve every lesson. What belongs to one lesson is in a module of its own, such
as `core.sunrise`.
"""

from .checks import InputError
from .data import Events, Sample, Trials
from .distributions.conjugate import Beta, Gamma, Normal, likelihood
from .distributions.distance import total_variation
from .distributions.distribution import Distribution, Prior
from .distributions.heavy_tails import Cauchy, Horseshoe, HorseshoeLike, Laplace, StudentT
from .distributions.mixture import BetaMixture
from .distributions.polyline import Polyline, sketch, triangle, uniform_odds
from .distributions.regions import Region, equal_tailed, highest_density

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
    "Normal",
    "Polyline",
    "Prior",
    "Region",
    "Sample",
    "StudentT",
    "Trials",
    "equal_tailed",
    "highest_density",
    "likelihood",
    "sketch",
    "total_variation",
    "triangle",
    "uniform_odds",
]
