"""What each prior makes of a surprising observation, beside the triplot at that observation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel
from charts.style import LIKELIHOOD, PRIOR, RULE, Style
from core import Distribution, Normal, Sample, likelihood
from core.distributions.heavy_tails import Symmetric
from core.formatting import difference, number
from core.numerics.arrays import Array, Real

TITLES = {"mean": "Posterior mean", "pull": "Pull: y minus the mean", "sd": "Posterior sd"}


class Rival(NamedTuple):
    name: str
    prior: Normal | Symmetric
    style: Style


def responses(
    view: str, x: Axis, at: Array, data: Sample, stops: Array, rivals: Sequence[Rival]
) -> Panel:
    """The posterior "mean", "pull" or "sd" for `data`, which has one sample for each of `at`.

    The player's `stops` are among them. The first two rivals get a line of text each.
    """
    frames, y = np.searchsorted(at, stops), data.mean + 0 * at
    results = [_response(rival, data, view) for rival in rivals]
    ignoring_the_prior = {"mean": y, "pull": 0 * y, "sd": data.standard_error + 0 * y}[view]
    heights = [height for height, _ in results]
    # The normal prior's pull grows for ever: let it leave the top, or it flattens the others.
    first = heights[0] * (0.55 if view == "pull" else 1)
    axis = Axis.around(TITLES[view], ignoring_the_prior, 0, first, *heights[1:], pad=0.04)
    panel = Panel(f"{TITLES[view]} under each prior, against the {x.title.lower()}.", x, axis)
    against = x.title.removesuffix(" (log scale)")
    panel.line("", [stops, stops], [axis.low, axis.high], RULE, opacity=0.35, given=True)
    panel.line("The data alone", at, ignoring_the_prior, LIKELIHOOD)
    panel.record_as_drawn(against=against)
    panel.name_line("The data alone: y" if view == "mean" else "")
    for rank, ((name, _, style), (height, pull)) in enumerate(zip(rivals, results, strict=True)):
        given = rank == 0
        panel.line(name, at, height, style, given=given, pin=rank == 1)
        panel.record_as_drawn(against=against)
        panel.name_line()
        panel.dots("", [stops], [height[frames]], style, given=given)
        if rank < 2:
            numbers = zip(y[frames].tolist(), pull[frames], height[frames], strict=True)
            texts = (difference(*n) if view == "mean" else number(n[2]) for n in numbers)
            panel.readout([f"{name} prior: {view} {text}" for text in texts], style, given=given)
    return panel


def outcome(prior: Normal | Symmetric, data: Sample) -> tuple[Distribution, Real]:
    """The posterior and the pull, which under a heavy tail come from one integral."""
    posterior = prior.update(data)
    return posterior, prior.pull_on(data) if isinstance(posterior, Normal) else posterior.pull


def _response(rival: Rival, data: Sample, view: str) -> tuple[Array, Array]:
    """The quantity in view, and the pull."""
    posterior, pull = outcome(rival.prior, data)
    height = pull if view == "pull" else posterior.sd if view == "sd" else posterior.mean
    return height + np.zeros_like(pull), np.asarray(pull)


def letting_go(data: Sample, normal: Rival, heavy: Rival) -> Panel:
    """The heavy-tailed prior's triplot, with the normal prior's posterior for contrast."""
    reach = 3.2 * max(float(np.max(data.standard_error)), float(heavy.prior.scale))
    x = Axis.around("Mean θ", -reach, reach, data.mean - reach, data.mean + reach, pad=0.02)
    curves = [
        Curve(f"{heavy.name} prior", heavy.prior, PRIOR),
        Curve("Likelihood", likelihood(data), LIKELIHOOD, "right"),
        Curve("If normal", normal.prior.update(data), normal.style, given=True),
        Curve("Posterior", heavy.prior.update(data), heavy.style, pin=True),
    ]
    alt = "The heavy-tailed prior, the likelihood, and the posteriors under it and the normal."
    return density_panel(alt, x, curves, to_peak=np.ndim(data.n) > 0, frames=slice(None))
