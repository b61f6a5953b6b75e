"""The outcomes that a belief expects: bars while they are few, and an outline once they are not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, density_panel
from charts.figure import Panel, boxes
from charts.style import INK, RULE, Style
from core import Distribution, Region
from core.numerics.arrays import Array, Real
from core.predictive import Count

MOST_BARS = 40
_NEGLIGIBLE = np.log(300)  # an outcome this much less likely than the likeliest sets no axis


def outcome_axis(title: str, expected: Sequence[Distribution], *values: float) -> Axis:
    """The axis that holds the likely outcomes of each belief, and these values."""
    ends = [*values]
    for each in expected:
        x = each.points(64)
        logs = each.log_pdf(x)
        likely = np.flatnonzero(logs >= logs.max() - _NEGLIGIBLE)
        ends += [*x.take([likely[0] - 1, likely[-1] + 1], axis=0, mode="clip")]
    axis = Axis.around(title, np.array(ends), pad=0.03)
    if not isinstance(expected[0], Count):
        return axis
    low, high = np.clip([np.floor(axis.low), np.ceil(axis.high)], *expected[0].support).tolist()
    ticks = {k: f"{k:,.0f}" for k in np.arange(low, high + 1).tolist()} if high - low < 6 else None
    return Axis(title, low - 0.5, high + 0.5, ticks=ticks)


def outcomes_panel(
    axis: Axis,
    names: Sequence[str],
    expected: Sequence[Distribution],
    styles: Sequence[Style],
    shaded: tuple[Real, Real] | None = None,
) -> Panel:
    """A lone belief has the outcomes from `shaded[0]` to `shaded[1]` picked out."""
    alt, alone = "The probability of each outcome.", len(names) == 1
    counts = isinstance(expected[0], Count)
    if counts and alone and axis.high - axis.low <= MOST_BARS:
        return _bars(alt, axis, names[0], expected[0], styles[0], shaded)
    region = Region(*np.array(shaded)[:, None]) if shaded and alone else None
    drawn = [cast(Distribution, _Joined(each)) if counts else each for each in expected]
    curves = [
        Curve(
            name, each, style, "right" if alone else "peak", region=region, pin=True, counts=counts
        )
        for name, each, style in zip(names, drawn, styles, strict=True)
    ]
    panel = density_panel(alt, axis, curves)
    panel.y = replace(panel.y, title="Probability") if counts else panel.y
    return panel


def mark_outcome(panel: Panel, outcomes: Array, texts: Sequence[str]) -> None:
    """A rule at the outcome of each frame."""
    panel.line("", [outcomes, outcomes], [0, 0.93 * panel.y.high], RULE, given=True)
    panel.label(texts, outcomes, 0.92 * panel.y.high, INK, given=True)
    panel.labels.insert(0, panel.labels.pop())  # the first label placed keeps its place


def _bars(
    alt: str, axis: Axis, name: str, expected: Distribution, style: Style, shaded: Any
) -> Panel:
    k = np.arange(axis.low + 0.5, axis.high)
    heights = expected.pdf(k)
    panel = Panel(alt, axis, Axis("Probability", 0, HEADROOM * float(heights.max())))
    inside = (shaded[0] <= k) & (k <= shaded[1]) if shaded else k == k
    panel.area("", *boxes(k - 0.38, 0, k + 0.38, heights * inside), style, opacity=0.4)
    edge = replace(style, dash="solid", width=0.45)
    panel.line(name, *boxes(k - 0.38, 0, k + 0.38, heights), edge, pin=True)
    panel.record(name, "Probability", heights, axis.title, k)
    panel.label(name, k[heights.argmax()] + 0.5, heights.max(), style, "right")
    return panel


@dataclass(frozen=True)
class _Joined:
    """The tops of a count's bars, joined by straight lines so that they can be drawn as a curve."""

    count: Distribution

    def points(self, count: int) -> Array:
        return self.count.points(count)

    def log_pdf(self, x: Array) -> Array:
        x = np.clip(x, *self.count.support)
        k = np.union1d(np.floor(x), np.ceil(x))
        logs = self.count.log_pdf(k)
        return np.where(
            x % 1 == 0,
            logs[np.searchsorted(k, x)],
            np.log(np.maximum(np.interp(x, k, np.exp(logs)), 1e-300)),
        )
