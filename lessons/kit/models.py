"""The three conjugate models: their inputs, and the priors and data that those describe."""

from dataclasses import replace
from typing import Any

import numpy as np

from core import Beta, Events, Gamma, Normal, Sample, Trials
from core.checks import require
from core.formatting import brief, counted, exact
from core.numerics.arrays import Real

from . import wording
from .parameters import BILLION, Choice, Count, Number
from .track import Track
from .values import Values

Conjugate = Beta | Gamma | Normal
Data = Trials | Events | Sample

AXIS_TITLES = {"proportion": "Proportion p", "rate": "Rate λ", "mean": "Mean θ"}
RATE_HELP = "0 gives an improper prior, such as Jeffreys' Gamma(½, rate 0)."
SHAPE_ONLY = "An improper prior: only its shape is drawn"
MODEL = Choice(
    "model",
    "What is unknown?",
    "proportion",
    {"proportion": "Proportion", "rate": "Rate", "mean": "Mean"},
    resets=("seen",),
)


def _for(model: str) -> dict[str, Any]:
    return {"when": {"model": model}, "resets": ("seen",)}


DATA = (
    Count("successes", "Successes", 14, **_for("proportion")),
    Count("failures", "Failures", 86, **_for("proportion")),
    Count("events", "Events", 11, **_for("rate")),
    Number("exposure", "Exposure", 4, 0, BILLION, help="Time, area or people.", **_for("rate")),
    Number("y", "Sample mean", 5.735, -1e8, 1e8, 0.1, **_for("mean")),
    Count("n", "Observations", 25, **_for("mean")),
    Number("sigma", "Known sd σ of one", 0.5, 1e-3, 1e6, 0.1, when={"model": "mean"}),
)


def data(v: Values) -> Data:
    match v.model:
        case "proportion":
            return Trials(v.successes, v.failures)
        case "rate":
            return Events(v.events, v.exposure)
    return Sample(v.y, v.sigma, v.n)


def in_words(seen: Data) -> str:
    match seen:
        case Trials():
            return f"{counted(seen.successes, 'success', 'successes')} in {exact(seen.size)}"
        case Events():
            exposure = wording.parameter(seen.exposure)
            return f"{counted(seen.count, 'event')} in an exposure of {exposure}"
        case Sample():
            mean = sample_mean(seen.mean, seen.sigma, seen.n)
            return f"{counted(seen.n, 'observation')} with mean {mean}"


def sample_mean(mean: Real, sd: Real, n: Real) -> str:
    """With the digits that its standard error calls for."""
    return brief(mean, within=sd / np.sqrt(max(float(n), 1)))


def gamma(shape: float, rate: float) -> Gamma:
    require(rate == 0 or rate >= 1e-6, "The prior rate must be 0, or at least 1e-6.")
    return Gamma(shape, rate)


def rest_of_weight(prior: Any, seen: Any) -> float:
    """The prior's share in the posterior mean, with the digits that 1 - weight would lose."""
    counts_for = strength(prior, seen)
    return counts_for / (counts_for + float(seen.size))


def strength(prior: Any, seen: Any) -> float:
    """How much data the prior counts for."""
    match prior, seen:
        case Beta(a, b), _:
            return float(a + b)
        case Gamma(_, rate), _:
            return float(rate)
        case Normal(), Sample(sigma=sigma):
            return float(sigma**2 / prior.variance)
    return float(prior.strength)


def from_first_data(arrival: Track, why: str) -> Track:
    """The player without its first stop, for a prior that has no posterior until data arrive."""
    require(arrival.now, why)
    stops, captions = arrival.stops[1:], arrival.captions[1:]
    return replace(arrival, stops=stops, now=arrival.now - 1, captions=captions)


def from_mean(mean: Real, strength: Real, seen: Data) -> Conjugate:
    """The prior for these data that has this mean and counts for this much data."""
    if isinstance(seen, Sample):
        return Normal(mean, seen.sigma / np.sqrt(strength))
    return (Beta if isinstance(seen, Trials) else Gamma).from_mean(mean, strength)
