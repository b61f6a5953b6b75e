"""Beliefs under several priors, and a claim about them as the data arrive."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, Flank, axis_for, density_panel, zoomed_axis
from charts.figure import Panel, boxes
from charts.style import GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, RULE, Style
from core import Distribution, Normal, Region, likelihood
from core.distributions.heavy_tails import Symmetric
from core.numerics.arrays import Array
from core.odds import LN10
from core.predictive import Data
from core.unknown_sigma import MeanAndSigma, Measurements, mean_likelihood
from lessons.kit import arrival
from lessons.kit.priors import SHAPE_ONLY

from .problem import Problem


def styles(problem: Problem, alone: Style = POSTERIOR) -> Sequence[Style]:
    """One for each prior."""
    return RIVALS[: len(problem.priors)] if problem.has_several else [alone]


def posteriors_axis(problem: Problem) -> Axis:
    """An axis that holds the posteriors wherever the player stands."""
    data = arrival.data_for_axis(problem.seen, problem.all_data)
    beliefs = [prior.belief.update(data) for prior in problem.priors]
    if not problem.has_several:
        beliefs += problem.drawable_priors
    if _has_likelihood(data):
        beliefs.append(_likelihood(data))
    if problem.seen != data:
        beliefs += problem.posteriors
    axis = belief_axis(problem.axis_title, *beliefs)
    if not problem.has_several:
        return axis
    # Several priors are not drawn here, but the player's posteriors start from them.
    starts = [float(prior.median) for prior in problem.drawable_priors]
    return stretched(axis, to=starts, support=beliefs[0].support)


def belief_axis(title: str, *beliefs: Distribution) -> Axis:
    """The axis for the first belief and those others that are not far wider."""
    return zoomed_axis(title, *(_without_heavy_tails(belief) for belief in beliefs))


def stretched(axis: Axis, to: Sequence[float], support: tuple[float, float]) -> Axis:
    """The axis, stretched to those of the values that would not squash its curves."""
    width = axis.high - axis.low
    for value in to:
        if axis.low - 3 * width < value < axis.high + 3 * width:
            low, high = np.clip([value - width / 10, value + width / 10], *support).tolist()
            axis = replace(axis, low=min(axis.low, low), high=max(axis.high, high))
    return axis


def _without_heavy_tails(belief: Any) -> Distribution:
    """A heavy tail would stretch an axis without end, so a normal stands in for it."""
    if isinstance(belief, Symmetric) or (isinstance(belief, MeanAndSigma) and belief.df < 6):
        return Normal(belief.centre, 1.5 * belief.scale)
    return belief


def priors_panel(problem: Problem) -> Panel:
    priors = problem.drawable_priors
    each = zip(problem.names, priors, styles(problem, alone=PRIOR), strict=True)
    curves = [Curve(name, prior, style, given=True) for name, prior, style in each]
    axis = axis_for(problem.axis_title, *(_without_heavy_tails(prior) for prior in priors))
    panel = density_panel("The priors.", axis, curves)
    panel.readout("Before the data", given=True)
    if problem.has_improper:
        panel.readout(SHAPE_ONLY, given=True)
    return panel


def arrival_panel(problem: Problem, axis: Axis, shaded: Region | None = None) -> Panel:
    """The posteriors and the likelihood as the data arrive. A lone posterior is `shaded`."""
    data_curves = _likelihood_curves(problem, axis)
    panel = _posteriors_panel(problem, axis, problem.moving_posteriors, data_curves, shaded)
    _note_a_lone_improper_prior(panel, problem)
    return panel


def predicted_from_panel(problem: Problem) -> Panel:
    """The posteriors, held still, as the background to a prediction."""
    panel = _posteriors_panel(problem, posteriors_axis(problem), problem.posteriors)
    make_background(panel)
    panel.readout("What it is predicted from", given=True)
    _note_a_lone_improper_prior(panel, problem)
    return panel


def _posteriors_panel(
    problem: Problem,
    axis: Axis,
    posteriors: Sequence[Distribution],
    data_curves: Sequence[Curve] = (),
    shaded: Region | None = None,
) -> Panel:
    """A lone posterior is drawn with its prior."""
    if problem.has_several:
        each = zip(problem.names, posteriors, styles(problem), strict=True)
        curves = [Curve(f"from {name}", belief, style, pin=True) for name, belief, style in each]
        # The likelihood goes on top, or a flat prior's posterior would hide it.
        panel = density_panel("The posterior under each prior.", axis, [*curves, *data_curves])
        panel.y = replace(panel.y, title="Posterior density under each prior")
        return panel
    prior = problem.drawable_priors[0]
    flank: Flank = "right" if axis.place(float(np.mean(prior.points(4)))) > 0.4 else "left"
    curves = [
        Curve("Prior", prior, PRIOR, label=flank),
        *data_curves,
        Curve("Posterior", posteriors[0], POSTERIOR, region=shaded, pin=True),
    ]
    return density_panel("The prior and the posterior.", axis, curves)


def _note_a_lone_improper_prior(panel: Panel, problem: Problem) -> None:
    if problem.has_improper and not problem.has_several:
        panel.readout(SHAPE_ONLY, given=True)


def _likelihood_curves(problem: Problem, axis: Axis) -> list[Curve]:
    """The likelihood's curve, or none if no frame has enough data for one."""
    data = problem.moving_data
    shown = _has_likelihood(data)
    if not shown.any():
        return []
    # A frame without a likelihood borrows all of the data, and is left undrawn.
    curve = _likelihood(data.at_size(np.where(shown, data.size, problem.all_data.size)))
    # The label goes on the side of the nearer edge, unless there is no room there.
    place = axis.place(np.ravel(curve.median)[-1])
    flank: Flank = "left" if 0.17 < place < 0.5 or place > 0.83 else "right"
    return [Curve("Likelihood", curve, LIKELIHOOD, label=flank, shown=shown)]


def _has_likelihood(data: Data) -> Any:
    if isinstance(data, Measurements):
        return np.asarray((data.n > 1) & (data.sd > 0))
    return np.asarray(data.size > 0)


def _likelihood(data: Data) -> Distribution:
    return mean_likelihood(data) if isinstance(data, Measurements) else likelihood(data)


def history_panel(problem: Problem, y: Axis, paths: Sequence[Array], *, even: float) -> Panel:
    """Each prior's verdict against the amount of data. `even` is the level that favours neither."""
    stops = problem.track.stops
    x = Axis(problem.track.label, 0, float(stops[-1]) or 1)
    panel = Panel(f"{y.title}, as the data arrive.", x, y)
    panel.line("", [x.low, x.high], even, GUIDE, given=True)
    for name, path, style in zip(problem.names, paths, styles(problem), strict=True):
        heights = np.clip(path, y.low, y.high)
        panel.line(name, stops, heights, replace(style, width=0.8))
        if y.scale == "powers":
            panel.record(name, y.title, path * LN10, against=x.title, at=stops, logs=True)
        else:
            panel.record(name, y.title, path, against=x.title, at=stops)
        panel.dots("", [stops], [heights], style)
    return panel


def make_background(panel: Panel) -> None:
    """What is drawn so far stays in view while the room guesses, and is not pinned."""
    panel.marks = [replace(mark, given=True, pin=False) for mark in panel.marks]
    panel.labels = [replace(label, given=True) for label in panel.labels]


def mark_range(panel: Panel, low: float, high: float) -> None:
    """A band behind the curves, with a rule at each end that is in view."""
    left, right = np.clip([low, high], panel.x.low, panel.x.high)
    panel.area("", *boxes(left, 0, right, panel.y.high), INK, opacity=0.06, given=True)
    for end in low, high:
        mark_value(panel, end)


def mark_value(panel: Panel, value: float, label: str = "") -> None:
    """An upright rule. If it is off the axis, its label points the way."""
    if value < panel.x.low:
        text = f"← {label}"
    elif value > panel.x.high:
        text = f"{label} →"
    else:
        text = label
        panel.line("", [value, value], [0, panel.y.high], RULE, given=True)
    if label:
        panel.label(text, value, panel.y.high, INK, side="right", given=True)
