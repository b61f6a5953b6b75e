"""The conjugate priors of the triplot and the workbench: their fields, and the two ways to give
one, which are by its parameters and by its mean and strength."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from core import Beta, Events, Gamma, Normal, Trials
from core.checks import require
from core.numerics.arrays import Real
from core.unknown_sigma import MeanAndSigma

from . import models
from .parameters import BILLION, Number
from .values import Values

Conjugate = Beta | Gamma | Normal

SHAPE_ONLY = "An improper prior: only its shape is drawn"

A = Number("a", "Prior a", default=4, low=1e-3, high=BILLION)
B = Number("b", "Prior b", default=6, low=1e-3, high=BILLION)
SHAPE = Number("shape", "Prior shape", default=10, low=1e-3, high=BILLION)
RATE = Number(
    "rate",
    "Prior rate (not scale)",
    default=2,
    low=0,
    high=BILLION,
    help="0 gives an improper prior, such as Jeffreys' Gamma(½, rate 0).",
)
MU = Number("mu", "Prior mean", default=6.5, low=-1e8, high=1e8, step=0.1)
TAU = Number("tau", "Prior sd τ", default=0.4, low=1e-3, high=1e8, step=0.1)
PRIOR_P = Number("prior_p", "Prior mean", default=0.4, low=1e-6, high=1 - 1e-6, step=0.05)
PRIOR_RATE = Number("prior_rate", "Prior mean", default=5, low=1e-6, high=1e6)
STRENGTH = Number(
    "strength",
    "Strength",
    default=10,
    low=1e-2,
    high=BILLION,
    help="How much data the prior counts for.",
)


class LinkNames(NamedTuple):
    """What a screen's links call the way that a prior is given, its mean and its strength."""

    way: str
    mean: str
    strength: str


TRIPLOT_NAMES = {
    "proportion": LinkNames(way="prior_by", mean="prior_p", strength="strength"),
    "rate": LinkNames(way="prior_by", mean="prior_rate", strength="strength"),
    "mean": LinkNames(way="prior_by", mean="prior_mean", strength="strength"),
}
WORKBENCH_NAMES = {
    "proportion": LinkNames(way="prior", mean="prior_p", strength="strength"),
    "rate": LinkNames(way="rate_prior", mean="prior_rate", strength="rate_strength"),
    "mean": LinkNames(way="mean_prior", mean="mu", strength="mean_strength"),
}


def only_when(field: Number, **choices: Any) -> Number:
    """The field, shown only under these choices."""
    return replace(field, when=choices)


def conjugate(v: Values, names: LinkNames) -> Conjugate:
    """The prior that the fields give, in whichever way was chosen."""
    if v[names.way] == "strength":
        return from_mean(v[names.mean], v[names.strength], models.data(v))
    if v.model == "proportion":
        return Beta(v.a, v.b)
    if v.model == "rate":
        require(v.rate == 0 or v.rate >= 1e-6, "The prior rate must be 0, or at least 1e-6.")
        return Gamma(v.shape, v.rate)
    return Normal(v.mu, v.tau)


def from_mean(mean: Real, strength: Real, data: models.Data) -> Conjugate:
    """The prior for this kind of data that has this mean and counts for this much data."""
    if isinstance(data, Trials):
        return Beta.from_mean(mean, strength)
    if isinstance(data, Events):
        return Gamma.from_mean(mean, strength)
    return Normal(mean, data.sigma / np.sqrt(strength))


def both_ways(prior: Any, sigma: float, names: LinkNames, digits: int) -> dict[str, float]:
    """The values of the fields that give this prior, in both ways. Other priors have none.

    They are rounded to `digits` significant digits, to keep float dust out of links.
    """
    match prior:
        case Beta():
            fields = {"a": prior.a, "b": prior.b, names.mean: prior.mean}
        case Gamma():
            fields = {"shape": prior.shape, "rate": prior.rate, names.mean: prior.mean}
        case Normal() | MeanAndSigma():
            fields = {"mu": prior.centre, "tau": prior.scale, names.mean: prior.centre}
        case _:
            return {}
    fields[names.strength] = strength_of(prior, sigma)
    return {name: float(f"{value:.{digits}g}") for name, value in fields.items()}


def strength_of(prior: Conjugate | MeanAndSigma, sigma: float) -> float:
    """How much data the prior counts for. A normal's depends on the sd σ of one observation."""
    match prior:
        case Beta():
            return float(prior.a + prior.b)
        case Gamma():
            return float(prior.rate)
        case Normal():
            return float(sigma**2 / prior.variance)
        case MeanAndSigma():
            return float(prior.strength)


def own_weight(prior: Conjugate | MeanAndSigma, sigma: float, data_size: Real) -> float:
    """The prior's share in the posterior mean. One minus the data's share would lose digits."""
    strength = strength_of(prior, sigma)
    return strength / (strength + float(data_size))
