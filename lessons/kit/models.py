"""The three conjugate models: the inputs for their data, and those data as records and words."""

from typing import Any

import numpy as np

from core import Events, Sample, Trials
from core.formatting import brief, counted, exact
from core.numerics.arrays import Real

from . import wording
from .parameters import BILLION, Choice, Count, Number
from .values import Values

Data = Trials | Events | Sample

AXIS_TITLES = {"proportion": "Proportion p", "rate": "Rate λ", "mean": "Mean θ"}
MODEL = Choice(
    "model",
    "What is unknown?",
    default="proportion",
    options={"proportion": "Proportion", "rate": "Rate", "mean": "Mean"},
    resets=("seen",),
)


def _data_for(model: str) -> dict[str, Any]:
    """The options of a field that holds data: changing it shows all of the data again."""
    return {"when": {"model": model}, "resets": ("seen",)}


DATA = (
    Count("successes", "Successes", default=14, **_data_for("proportion")),
    Count("failures", "Failures", default=86, **_data_for("proportion")),
    Count("events", "Events", default=11, **_data_for("rate")),
    Number(
        "exposure",
        "Exposure",
        default=4,
        low=0,
        high=BILLION,
        help="Time, area or people.",
        **_data_for("rate"),
    ),
    Number("y", "Sample mean", default=5.735, low=-1e8, high=1e8, step=0.1, **_data_for("mean")),
    Count("n", "Observations", default=25, **_data_for("mean")),
    Number(
        "sigma",
        "Known sd σ of one",
        default=0.5,
        low=1e-3,
        high=1e6,
        step=0.1,
        when={"model": "mean"},
    ),
)


def data(v: Values) -> Data:
    if v.model == "proportion":
        return Trials(v.successes, v.failures)
    if v.model == "rate":
        return Events(v.events, v.exposure)
    return Sample(v.y, sigma=v.sigma, n=v.n)


def in_words(seen: Data) -> str:
    """Such as "14 successes in 100"."""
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
    """The mean of n observations, with the digits that its standard error calls for."""
    return brief(mean, within=sd / np.sqrt(max(float(n), 1)))
