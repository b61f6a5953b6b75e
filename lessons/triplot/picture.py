"""Prior, likelihood and posterior on one axis, above a line that shows the shrinkage.

Any of the beliefs, and the data, may have a value for each frame.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel
from charts.style import AXIS, LIKELIHOOD, POSTERIOR, PRIOR
from core import Region, likelihood
from core.formatting import number, percent
from core.numerics.arrays import Array
from lessons.kit.models import Data
from lessons.kit.priors import Conjugate


def curves(
    axis: Axis,
    prior: Conjugate,
    data: Data,
    posterior: Conjugate,
    *,
    shaded: Region,
    prior_is_left: bool,
) -> Panel:
    """The prior and the likelihood are labelled on their outer flanks."""
    has_data = np.asarray(data.size > 0)
    drawn = [Curve("Prior", prior, PRIOR, label="left" if prior_is_left else "right")]
    if has_data.any():
        drawn.append(
            Curve(
                "Likelihood",
                likelihood(_never_empty(data)),
                LIKELIHOOD,
                label="right" if prior_is_left else "left",
                shown=has_data,
            )
        )
    drawn.append(Curve("Posterior", posterior, POSTERIOR, region=shaded, pin=True))
    alt = "The prior, the scaled likelihood and the posterior, with its credible interval shaded."
    return density_panel(alt, axis, drawn)


def shrinkage(
    axis: Axis, prior: Any, data: Data, posterior: Conjugate, *, prior_is_left: bool
) -> Panel:
    """An arrow from the prior mean towards the data's estimate, as far as the posterior mean."""
    estimate = np.where(data.size > 0, _never_empty(data).estimate, np.nan)
    start, estimate, end, sd, weight = np.broadcast_arrays(
        prior.mean, estimate, posterior.mean, posterior.sd, prior.weight_on(data)
    )
    alt = "A line from the prior mean to the data's estimate, with the posterior mean between."
    panel = Panel(alt, Axis.blank(axis.low, axis.high), Axis.blank(-1.6, 2.9))
    arrowhead = replace(POSTERIOR, shape="triangle-right" if prior_is_left else "triangle-left")
    panel.line("", [axis.low, axis.high], 0, AXIS, opacity=0.4, given=True)
    panel.line("", np.clip([start, end], axis.low, axis.high), 0, POSTERIOR)
    panel.dots("Prior mean", [start], 0, PRIOR, size=0.8)
    panel.record("Prior mean", axis.title, [start])
    panel.dots("Data estimate", [estimate], 0, LIKELIHOOD, size=1)
    panel.record("Data estimate", axis.title, [estimate])
    panel.dots("Posterior mean", [end], 0, arrowhead, size=1.1)
    panel.record("Posterior mean", axis.title, [end])

    panel.label(_labels("Data estimate", estimate, sd, axis), estimate, 0.1, LIKELIHOOD)
    starts = _labels("Prior mean", start, sd, axis)
    panel.label(starts, start, 1, PRIOR, side="left" if prior_is_left else "right")
    ends = zip(_labels("Posterior mean", end, sd, axis), weight.tolist(), strict=True)
    weighed = [f"{text}, data's weight {percent(share)}" for text, share in ends]
    panel.label(weighed, end, -0.1, POSTERIOR, side="below", movable=False)
    return panel


def _never_empty(data: Data) -> Data:
    """A frame without data has no likelihood or estimate, so it borrows some that go undrawn."""
    borrowed = np.max(data.size) or 1
    return data.at_size(np.where(data.size > 0, data.size, borrowed))


def _labels(name: str, values: Array, sds: Array, axis: Axis) -> list[str]:
    """One for each frame, with an arrow if the value is off the axis."""
    labels = []
    for value, sd in zip(np.nan_to_num(values).tolist(), sds.tolist(), strict=True):
        label = f"{name} {number(value, within=sd)}"
        if value < axis.low:
            label = f"← {label}"
        elif value > axis.high:
            label = f"{label} →"
        labels.append(label)
    return labels
