"""Phrases that several of the workbench's questions share."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from core import Beta, BetaMixture, Gamma, Normal
from core.formatting import brief, counted, exact
from core.predictive import Data
from core.unknown_sigma import MeanAndSigma, Measurements
from lessons.kit import models, wording


def belief(belief: Any, typed: bool = False) -> str:
    """A conjugate belief or a mixture of them, with its numbers; any other has no short name."""
    match belief:
        case Beta() | Gamma() | Normal():
            return wording.family(belief, typed)
        case MeanAndSigma():
            centre, scale = wording.centre_and_scale(belief, typed)
            return f"Student-t({centre}, scale {scale}, df {exact(belief.df)})"
        case BetaMixture():
            parts = zip(mixture_weights(belief), belief.components, strict=True)
            return " + ".join(f"{weight} {wording.family(beta)}" for weight, beta in parts)
    return "prior × likelihood, integrated numerically"


def mixture_weights(mixture: BetaMixture) -> list[str]:
    return [wording.short_of_certain(log) for log in mixture.log_weights]


def data(data: Data) -> str:
    if not isinstance(data, Measurements):
        return models.in_words(data)
    if data.n == 0:
        return "0 observations"
    mean = models.sample_mean(data.mean, data.sd, data.n)
    if data.n == 1:  # too few to have an sd
        return f"1 observation of {mean}"
    return f"{counted(data.n, 'observation')} with mean {mean}, sd {brief(data.sd)}"


def sample(model: str, size: float) -> str:
    """What is predicted, such as "the successes in 20 trials"."""
    if model == "proportion":
        return f"the successes in {counted(size, 'trial')}"
    if model == "rate":
        return f"the events in an exposure of {wording.parameter(size)}"
    return "one observation" if size == 1 else f"the mean of {exact(size)} observations"


def lowest_to_highest(values: Sequence[Any], texts: Sequence[str]) -> str:
    """Such as "0.3" if all the priors agree, and "0.3 to 0.5" if they do not."""
    low, high = texts[int(np.argmin(values))], texts[int(np.argmax(values))]
    return low if low == high else f"{low} to {high}"


def in_conflict(names: Sequence[str], conflicts: Sequence[bool]) -> str:
    """Those of the named priors that the data conflict with, in a few words."""
    if len(names) == 1:
        return "the prior"
    if sum(conflicts) == 1:
        return f"“{names[conflicts.index(True)]}”"
    return "every prior" if all(conflicts) else f"{sum(conflicts)} of the priors"
