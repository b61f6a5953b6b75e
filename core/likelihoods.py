"""What the data alone say about the unknown."""

from .checks import require
from .data import Data, Events, Measurements, Sample, Trials
from .distributions.conjugate import Beta, Gamma, Normal
from .records import checked
from .unknown_sigma import MeanAndSigma, mean_likelihood


@checked
def likelihood(data: Data) -> Beta | Gamma | Normal | MeanAndSigma:
    """The likelihood scaled to area 1, so that it can share an axis with prior and posterior."""
    require(data.size > 0, "There are no data yet, so there is no likelihood to scale.")
    match data:
        case Trials():
            return Beta(data.successes + 1, data.failures + 1)
        case Events():
            return Gamma(data.count + 1, data.exposure)
        case Sample():
            return Normal(data.mean, data.standard_error)
        case Measurements():
            return mean_likelihood(data)
