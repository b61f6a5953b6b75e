"""The outcomes that a belief expects: bars while they are few, and an outline once they are not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, Flank, density_panel
from charts.figure import Panel, boxes
from charts.style import INK, PRIOR, RULE, Style
from core import Distribution, Events, Region, Trials
from core.formatting import exact
from core.numerics.arrays import Array, Real
from core.predictive import Count, outcome_of
from core.unknown_sigma import Measurements
from lessons.kit import models

from . import words
from .picture import make_background
from .problem import Problem

EXPECTED = replace(PRIOR, dash="solid")
MOST_BARS = 40
_HALF_BAR = 0.38
_NEGLIGIBLE = np.log(300)  # an outcome this much less likely than the likeliest sets no axis
_ALT = "The probability of each outcome."


def outcome_axis(
    problem: Problem, size: float, expected: Sequence[Distribution], outcomes: Sequence[Any]
) -> Axis:
    """For a sample of this size: it holds all that is expected to be likely, and these outcomes."""
    title = words.sample(problem.values.model, size).removeprefix("the ").capitalize()
    ends = list(outcomes)
    for each in expected:
        x = each.points(64)
        logs = each.log_pdf(x)
        likely = np.flatnonzero(logs >= logs.max() - _NEGLIGIBLE).tolist()
        ends += [x[max(likely[0] - 1, 0)], x[min(likely[-1] + 1, len(x) - 1)]]
    axis = Axis.around(title, np.array(ends), pad=0.03)
    if not isinstance(expected[0], Count):
        return axis
    low, high = np.clip([np.floor(axis.low), np.ceil(axis.high)], *expected[0].support).tolist()
    ticks = None
    if high - low < 6:  # the usual ticks would fall between whole numbers
        ticks = {count: f"{count:,.0f}" for count in np.arange(low, high + 1).tolist()}
    return Axis(title, low - 0.5, high + 0.5, ticks=ticks)


def expected_panel(problem: Problem) -> Panel:
    """What a lone prior expected of all the data, and what came."""
    data = problem.all_data
    seen = outcome_of(data)
    axis = outcome_axis(problem, float(data.size), problem.expected, outcomes=[seen])
    panel = outcomes_panel(axis, ["Expected"], problem.expected, [EXPECTED])
    panel.y = Axis.blank(0, panel.y.high)
    make_background(panel)
    mark_outcome(panel, np.array([seen]), [f"Seen: {_outcome_text(data)}"])
    verdict = "did not expect" if problem.conflicts[0] else "allowed for"
    panel.readout(f"The prior {verdict} these data", given=True)
    return panel


def _outcome_text(data: Any) -> str:
    if isinstance(data, Trials | Events):
        return exact(outcome_of(data))
    sd = data.sd if isinstance(data, Measurements) else data.sigma
    return models.sample_mean(data.mean, sd, data.n)


def outcomes_panel(
    axis: Axis,
    names: Sequence[str],
    expected: Sequence[Distribution],
    styles: Sequence[Style],
    shaded: tuple[Real, Real] | None = None,
) -> Panel:
    """A lone belief has the outcomes from `shaded[0]` to `shaded[1]` picked out."""
    is_alone, is_count = len(expected) == 1, isinstance(expected[0], Count)
    if is_count and is_alone and axis.high - axis.low <= MOST_BARS:
        return _bars(axis, names[0], expected[0], styles[0], shaded=shaded)
    region = None
    if shaded and is_alone:
        low, high = shaded
        region = Region(np.array([low]), np.array([high]))
    if is_count:
        expected = [cast(Distribution, _Joined(each)) for each in expected]
    flank: Flank = "right" if is_alone else "peak"
    curves = [
        Curve(name, each, style, label=flank, region=region, pin=True, counts=is_count)
        for name, each, style in zip(names, expected, styles, strict=True)
    ]
    panel = density_panel(_ALT, axis, curves)
    if is_count:
        panel.y = replace(panel.y, title="Probability")
    return panel


def mark_outcome(panel: Panel, outcomes: Array, texts: Sequence[str]) -> None:
    """A rule at the outcome of each frame."""
    panel.line("", [outcomes, outcomes], [0, 0.93 * panel.y.high], RULE, given=True)
    panel.label(texts, outcomes, 0.92 * panel.y.high, INK, given=True)
    panel.labels.insert(0, panel.labels.pop())  # later labels make way for the first


def _bars(
    axis: Axis, name: str, expected: Distribution, style: Style, shaded: tuple[Real, Real] | None
) -> Panel:
    counts = np.arange(axis.low + 0.5, axis.high)
    heights = expected.pdf(counts)
    panel = Panel(_ALT, axis, Axis("Probability", 0, HEADROOM * float(heights.max())))
    low, high = shaded or (axis.low, axis.high)
    filled = np.where((low <= counts) & (counts <= high), heights, 0)
    left, right = counts - _HALF_BAR, counts + _HALF_BAR
    panel.area("", *boxes(left, 0, right, filled), style, opacity=0.4)
    edge = replace(style, dash="solid", width=0.45)
    panel.line(name, *boxes(left, 0, right, heights), edge, pin=True)
    panel.record(name, "Probability", heights, against=axis.title, at=counts)
    panel.label(name, counts[heights.argmax()] + 0.5, heights.max(), style, side="right")
    return panel


@dataclass(frozen=True)
class _Joined:
    """The tops of a count's bars, joined by straight lines so that they can be drawn as a curve."""

    count: Distribution

    def points(self, count: int) -> Array:
        return self.count.points(count)

    def log_pdf(self, x: Array) -> Array:
        x = np.clip(x, *self.count.support)
        whole = np.union1d(np.floor(x), np.ceil(x))
        logs = self.count.log_pdf(whole)
        on_a_bar = logs[np.searchsorted(whole, x)]  # exact, even where exp(log) would be 0
        between_bars = np.log(np.maximum(np.interp(x, whole, np.exp(logs)), 1e-300))
        return np.where(x % 1 == 0, on_a_bar, between_bars)
