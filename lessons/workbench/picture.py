"""Beliefs under several priors, and a claim about them as the data arrive."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, Flank, axis_for, density_panel, zoomed_axis
from charts.figure import Panel, boxes
from charts.style import GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, RULE, Style
from core import Distribution, Normal, Region
from core.distributions.heavy_tails import Symmetric
from core.numerics.arrays import Array
from core.odds import LN10
from core.unknown_sigma import MeanAndSigma


def styles(count: int, alone: Style = POSTERIOR) -> Sequence[Style]:
    return RIVALS[:count] if count > 1 else [alone]


def belief_axis(title: str, *beliefs: Distribution) -> Axis:
    """The axis for the first belief and those others that are not far wider."""
    return zoomed_axis(title, *map(_body, beliefs))


def reaching(axis: Axis, support: tuple[float, float], *values: float) -> Axis:
    """The axis, stretched to those of the values that would not squash its curves."""
    width = axis.high - axis.low
    for value in values:
        if axis.low - 3 * width < value < axis.high + 3 * width:
            low, high = np.clip([value - width / 10, value + width / 10], *support).tolist()
            axis = replace(axis, low=min(axis.low, low), high=max(axis.high, high))
    return axis


def priors_panel(title: str, names: Sequence[str], priors: Sequence[Distribution]) -> Panel:
    looks = zip(names, priors, styles(len(names), PRIOR), strict=True)
    curves = [Curve(name, prior, style, given=True) for name, prior, style in looks]
    panel = density_panel("The priors.", axis_for(title, *map(_body, priors)), curves)
    panel.readout("Before the data", given=True)
    return panel


def posteriors_panel(
    axis: Axis,
    names: Sequence[str],
    posteriors: Sequence[Distribution],
    prior: Distribution | None = None,
    likelihood: tuple[Distribution, Array] | None = None,
    region: Region | None = None,
) -> Panel:
    """`likelihood` comes with the frames that have one. A lone posterior comes with its `prior`,
    and has `region` shaded."""
    data: list[Curve] = []
    if likelihood:
        belief, shown = likelihood
        place = axis.place(np.ravel(belief.median)[-1])
        flank: Flank = "left" if 0.17 < place < 0.5 or place > 0.83 else "right"
        data = [Curve("Likelihood", belief, LIKELIHOOD, flank, shown=shown)]
    if prior:
        flank = "right" if axis.place(float(np.mean(prior.points(4)))) > 0.4 else "left"
        posterior = Curve("Posterior", posteriors[0], POSTERIOR, region=region, pin=True)
        curves = [Curve("Prior", prior, PRIOR, flank), *data, posterior]
        return density_panel("The prior and the posterior.", axis, curves)
    looks = zip(names, posteriors, RIVALS, strict=False)
    curves = [Curve(f"from {name}", belief, style, pin=True) for name, belief, style in looks]
    # The likelihood goes on top, or a flat prior's posterior would hide it.
    panel = density_panel("The posterior under each prior.", axis, curves + data)
    panel.y = replace(panel.y, title="Posterior density under each prior")
    return panel


def mark_range(panel: Panel, low: float, high: float) -> None:
    """A band behind the curves, with a rule at each end that is in view."""
    left, right = np.clip([low, high], panel.x.low, panel.x.high)
    panel.area("", *boxes(left, 0, right, panel.y.high), INK, opacity=0.06, given=True)
    for end in low, high:
        mark_value(panel, end)


def mark_value(panel: Panel, value: float, label: str = "") -> None:
    """An upright rule. If it is off the axis, its label points the way."""
    side = int(value > panel.x.high) - int(value < panel.x.low)
    if not side:
        panel.line("", [value, value], [0, panel.y.high], RULE, given=True)
    if label:
        text = {-1: f"← {label}", 0: label, 1: f"{label} →"}[side]
        panel.label(text, value, panel.y.high, INK, "right", given=True)


def history_panel(
    x_title: str, stops: Array, y: Axis, even: float, names: Sequence[str], paths: Sequence[Array]
) -> Panel:
    """Each prior's verdict against the amount of data. `even` is the level that favours neither."""
    x = Axis(x_title, 0, float(stops[-1]) or 1)
    panel = Panel(f"{y.title}, as the data arrive.", x, y)
    panel.line("", [x.low, x.high], even, GUIDE, given=True)
    for name, path, style in zip(names, paths, styles(len(names)), strict=True):
        heights, logs = np.clip(path, y.low, y.high), y.scale == "powers"
        panel.line(name, stops, heights, replace(style, width=0.8))
        panel.record(name, y.title, path * LN10 if logs else path, x_title, stops, logs=logs)
        panel.dots("", [stops], [heights], style)
    return panel


def _body(belief: Any) -> Distribution:
    """A heavy tail would stretch an axis without end, so a normal stands in for it."""
    if isinstance(belief, Symmetric) or (isinstance(belief, MeanAndSigma) and belief.df < 6):
        return Normal(belief.centre, 1.5 * belief.scale)
    return belief
