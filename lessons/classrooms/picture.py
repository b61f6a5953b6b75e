"""How far pooling moves each group, and the spread τ that decides it."""

import math
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel, segments, under
from charts.shapes import steps
from charts.style import AXIS, GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RULE
from core import Region
from core.formatting import exact
from core.numerics.arrays import Array
from core.spread import HalfCauchy, Spread

from .rows import COMPLETE, Rows


def fan(
    title: str, rows: Rows, *, followed: str, own: Array, partial: Array, complete: Array
) -> Panel:
    """A line for each group, from its own average, through its estimate, to the common mean."""
    alt = "Lines from each group's own average to its partly pooled estimate and the common mean."
    levels = Axis("", -0.25, 2.3, ticks={2: "No pooling", 1: "Partial", 0: "Complete"})
    panel = Panel(alt, Axis.around(title, own, partial, complete), levels)
    named, focus = rows.named, [rows.focus]
    panel.line("", *segments(own[named], 2, partial[named], 1), replace(AXIS, width=0.6))
    panel.line("", *segments(partial[named], 1, complete[0], 0), AXIS, opacity=0.5)
    panel.line("", *segments(own[focus], 2, partial[focus], 1), replace(INK, width=1.2))
    if rows.has_more:
        panel.area("", *_pile(own, panel.x, base=2, tallest=0.28), LIKELIHOOD, opacity=0.35)
        panel.area("", *_pile(partial, panel.x, base=1, tallest=-0.5), POSTERIOR, opacity=0.35)
    panel.dots("No pooling", own[named], 2, LIKELIHOOD, size=1)
    rows.record(panel, "No pooling", own)
    panel.dots("Partial pooling", partial[named], 1, POSTERIOR, pin=True)
    rows.record(panel, "Partial pooling", partial)
    panel.dots("Complete pooling", complete, 0, COMPLETE, size=1.1, given=True)
    panel.record("Complete pooling", title, complete)
    panel.label(followed, own[focus], 2.08, given=True)
    return panel


def _pile(values: Array, axis: Axis, base: float, tallest: float) -> tuple[Array, Array]:
    """The outline of a histogram, in each frame, that stands on `base` or hangs from it."""
    edges = np.linspace(axis.low, axis.high, 61)
    frames = values.reshape(len(values), -1).T
    counts = np.diff([np.searchsorted(np.sort(frame), edges) for frame in frames]).T
    heights = base + tallest * counts / counts.max(axis=0)
    return under(*steps(edges, heights), base)


def weights(
    title: str, rows: Rows, *, grid: Array, curve: Array, amounts: Array, own_weights: Array
) -> Panel:
    """The weight on a group's own average, against its size or its standard error."""
    alt = "The weight that a group's own average gets rises with how much data the group has."
    x = Axis(title, 0, float(grid.max()))
    panel = Panel(alt, x, Axis("Weight on its own average (%)", 0, 100))
    panel.line("Weight", grid, 100 * curve, POSTERIOR, pin=True)
    panel.record_as_drawn()
    drawn, percentages = amounts[rows.named], 100 * own_weights
    panel.dots("Groups", drawn, percentages[rows.named], POSTERIOR, size=0.6)
    panel.record("Groups", panel.y.title, percentages, against=title, at=amounts, items=rows.names)
    panel.line("", *segments(drawn, 0, drawn, 3), RULE, given=True)
    panel.label("Groups", np.median(drawn), 3, AXIS, given=True)
    return panel


def spread(axis: Axis, prior: HalfCauchy | None, posterior: Spread, region: Region) -> Panel:
    """The prior and the posterior of τ."""
    alt = "The prior and the posterior of τ, the spread between the groups' true means."
    curves = [Curve("Prior", prior, PRIOR, label="right")] if prior else []
    curves.append(Curve("Posterior", posterior, POSTERIOR, label="right", region=region, pin=True))
    panel = density_panel(alt, axis, curves)
    if not prior:
        level = 1 / max(axis.high, 4 / panel.y.high)
        panel.line("Flat prior", [0, axis.high], level, PRIOR)
        panel.label("Flat prior (not to scale)", axis.high, level, PRIOR)
    return panel


def errors(axis: Axis, title: str, *, taus: Array, by_frame: Array, unpooled: float) -> Panel:
    """The typical error at each of `taus`. `by_frame` has one more, for the learned τ."""
    alt = "The typical error against τ, from complete pooling at 0 towards no pooling."
    panel = Panel(alt, axis, Axis(title, 0, 1.25 * max(unpooled, by_frame.max())))
    complete = by_frame[0]
    panel.line("No pooling", [0, axis.high], unpooled, LIKELIHOOD)
    panel.record("No pooling", title, unpooled)
    panel.line("Partial pooling", taus, by_frame[:-1], POSTERIOR, pin=True)
    panel.record_as_drawn()
    panel.dots("Complete pooling", [0], [complete], COMPLETE, size=1.1)
    panel.record("Complete pooling", title, complete)
    panel.label("No pooling", axis.high, unpooled, LIKELIHOOD)
    panel.label("Complete", 0, complete + 0.04 * panel.y.high, COMPLETE)
    panel.line("Error now", [0, axis.high], by_frame[None], GUIDE)
    panel.record("Partial pooling, as shown", title, [by_frame])
    panel.label("Partial pooling", axis.high, by_frame, POSTERIOR, "below")
    return panel


def mark_tau(panel: Panel, taus: Array) -> None:
    """A rule at the player's τ. In the frame where τ is learned it is NaN, and there is none."""
    at = np.minimum(taus, panel.x.high)
    is_beyond = taus > panel.x.high
    rule = np.where(is_beyond, np.nan, taus)
    panel.line("", [rule, rule], [panel.y.low, panel.y.high], RULE, given=True)
    texts = [_tau_label(tau, panel.x.high) for tau in taus.tolist()]
    panel.label(texts, np.nan_to_num(at), panel.y.high, INK, "right", given=True)


def _tau_label(tau: float, end_of_axis: float) -> str:
    if math.isnan(tau):
        return ""
    arrow = " →" if tau > end_of_axis else ""
    return f"τ = {exact(tau)}{arrow}"
