"""Prior, likelihood and posterior on one axis, above a line that shows the shrinkage."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, Flank, density_panel
from charts.figure import Figure, Panel
from charts.style import AXIS, LIKELIHOOD, POSTERIOR, PRIOR
from core import Beta, Events, Gamma, Normal, Region, Sample, Trials, likelihood
from core.formatting import number, percent
from core.numerics.arrays import Array


def triplot(
    axis: Axis,
    prior: Beta | Gamma | Normal,
    data: Trials | Events | Sample,
    posterior: Beta | Gamma | Normal,
    weight: Array,
    region: Region,
    readout: list[str],
    prior_is_left: bool,
) -> Figure:
    """Any of the beliefs, and the data, may have a value for each frame."""
    any_data = np.asarray(data.size > 0)
    # A frame without data has no likelihood: borrow some, and leave that frame undrawn.
    data = data.at_size(np.where(any_data, data.size, np.max(data.size) or 1))
    far: Flank = "right" if prior_is_left else "left"
    curves = [
        Curve("Prior", prior, PRIOR, "left" if prior_is_left else "right"),
        Curve("Likelihood", likelihood(data), LIKELIHOOD, far, shown=any_data),
        Curve("Posterior", posterior, POSTERIOR, region=region, pin=True),
    ]
    alt = "The prior, the scaled likelihood and the posterior, with its credible interval shaded."
    panel = density_panel(alt, axis, curves if any_data.any() else curves[::2])
    panel.readout(readout, POSTERIOR)
    estimate = np.where(any_data, data.estimate, np.nan)
    means = np.broadcast_arrays(prior.mean, estimate, posterior.mean, posterior.sd, weight)
    return Figure([panel, _shrinkage(axis, prior_is_left, *means)], "strip")


def _shrinkage(
    axis: Axis,
    prior_is_left: bool,
    prior: Array,
    estimate: Array,
    mean: Array,
    sd: Array,
    weight: Array,
) -> Panel:
    """Under the same axis, an arrow from the prior mean towards the data's estimate."""
    alt = "A line from the prior mean to the data's estimate, with the posterior mean between."
    panel = Panel(alt, Axis.blank(axis.low, axis.high), Axis.blank(-1.6, 2.9))
    towards = "triangle-right" if prior_is_left else "triangle-left"
    panel.line("", [axis.low, axis.high], 0, AXIS, opacity=0.4, given=True)
    panel.line("", np.clip([prior, mean], axis.low, axis.high), 0, POSTERIOR)
    panel.dots("Prior mean", [prior], 0, PRIOR, size=0.8)
    panel.record("Prior mean", axis.title, [prior])
    panel.dots("Data estimate", [estimate], 0, LIKELIHOOD, size=1)
    panel.record("Data estimate", axis.title, [estimate])
    panel.dots("Posterior mean", [mean], 0, replace(POSTERIOR, shape=towards), size=1.1)
    panel.record("Posterior mean", axis.title, [mean])

    def texts(name: str, values: Array) -> list[str]:
        """With an arrow for a value that is off the axis."""
        return [
            f"{'← ' * (x < axis.low)}{name} {number(x, within=s)}{' →' * (x > axis.high)}"
            for x, s in zip(np.nan_to_num(values).tolist(), sd.tolist(), strict=True)
        ]

    panel.label(texts("Data estimate", estimate), estimate, 0.1, LIKELIHOOD)
    panel.label(texts("Prior mean", prior), prior, 1, PRIOR, "left" if prior_is_left else "right")
    means = zip(texts("Posterior mean", mean), weight.tolist(), strict=True)
    moved = [f"{text}, data's weight {percent(share)}" for text, share in means]
    panel.label(moved, mean, -0.1, POSTERIOR, "below", movable=False)
    return panel
