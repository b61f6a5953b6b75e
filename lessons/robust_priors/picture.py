"""What each prior makes of a surprising observation, beside the triplot at that observation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel
from charts.style import LIKELIHOOD, PRIOR, RULE
from core import Sample, likelihood
from core.formatting import difference, number
from core.numerics.arrays import Array
from lessons.kit.track import Track

from .inputs import Rival
from .outcome import Outcome

TITLES = {"mean": "Posterior mean", "pull": "Pull: y minus the mean", "sd": "Posterior sd"}


class Sweep(NamedTuple):
    """One input, y or n, running along an axis while the others hold still."""

    axis: Axis
    track: Track
    points: Array  # at which the curves are worked out: the player's stops are among them
    data_at: Callable[[Array], Sample]


def responses(quantity: str, sweep: Sweep, rivals: Sequence[Rival]) -> Panel:
    """Each posterior's "mean", "pull" or "sd". The normal comes first, and the Cauchy second."""
    points, stops, data = sweep.points, sweep.track.stops, sweep.data_at(sweep.points)
    at_stops = np.searchsorted(points, stops)
    observed = np.full_like(points, data.mean)
    outcomes = [Outcome.of(rival.prior, data) for rival in rivals]
    heights = [np.full_like(points, _value(quantity, outcome)) for outcome in outcomes]
    data_alone = np.full_like(points, _value(quantity, Outcome(likelihood(data), pull=0)))

    # The normal prior's pull grows for ever: let it leave the top, or it flattens the others.
    normal_in_view = 0.55 * heights[0] if quantity == "pull" else heights[0]
    y = Axis.around(TITLES[quantity], data_alone, 0, normal_in_view, *heights[1:], pad=0.04)
    alt = f"{TITLES[quantity]} under each prior, against the {sweep.axis.title.lower()}."
    panel = Panel(alt, sweep.axis, y)
    panel.line("", [stops, stops], [y.low, y.high], RULE, opacity=0.35, given=True)
    panel.line("The data alone", points, data_alone, LIKELIHOOD)
    panel.record_as_drawn(against=sweep.track.label)
    panel.name_line("The data alone: y" if quantity == "mean" else "The data alone")

    normal, cauchy, *_ = rivals
    for rival, outcome, height in zip(rivals, outcomes, heights, strict=True):
        given = rival is normal
        panel.line(rival.name, points, height, rival.style, given=given, pin=rival is cauchy)
        panel.record_as_drawn(against=sweep.track.label)
        panel.name_line()
        panel.dots("", [stops], [height[at_stops]], rival.style, given=given)
        if rival is normal or rival is cauchy:
            pull = np.asarray(outcome.pull)
            if quantity == "mean":
                texts = [difference(float(observed[k]), pull[k], height[k]) for k in at_stops]
            else:
                texts = [number(height[k]) for k in at_stops]
            readout = [f"{rival.name} prior: {quantity} {text}" for text in texts]
            panel.readout(readout, rival.style, given=given)
    return panel


def _value(quantity: str, outcome: Outcome) -> Array:
    if quantity == "pull":
        return np.asarray(outcome.pull)
    return np.asarray(outcome.posterior.sd if quantity == "sd" else outcome.posterior.mean)


def triplot(data: Sample, normal: Rival, heavy: Rival) -> Panel:
    """The heavy-tailed prior's triplot, with the normal prior's posterior for contrast."""
    reach = 3.2 * max(float(np.max(data.standard_error)), float(heavy.prior.scale))
    x = Axis.around("Mean θ", -reach, reach, data.mean - reach, data.mean + reach, pad=0.02)
    curves = [
        Curve(f"{heavy.name} prior", heavy.prior, PRIOR),
        Curve("Likelihood", likelihood(data), LIKELIHOOD, label="right"),
        Curve("If normal", normal.prior.update(data), normal.style, given=True),
        Curve("Posterior", heavy.prior.update(data), heavy.style, pin=True),
    ]
    alt = "The heavy-tailed prior, the likelihood, and the posteriors under it and the normal."
    n_is_moving = np.ndim(data.n) > 0  # then the heights change too much for one scale
    every_frame = slice(None)
    return density_panel(alt, x, curves, to_peak=n_is_moving, frames=every_frame)
