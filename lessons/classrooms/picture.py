"""Groups under no, partial and complete pooling, and the spread τ that decides between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel, boxes, segments, under
from charts.names import shortened
from charts.shapes import steps
from charts.style import AXIS, GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RULE, Style
from core import Region
from core.formatting import exact
from core.numerics.arrays import Array
from core.spread import HalfCauchy, Spread

MOST_ROWS = 15
LONGEST_TICK, SHORTEST_NAME = 15, 8
FINEST_THREAD = 400  # groups: any more lie closer together than a pixel
COMPLETE = Style("violet", "dash-dot", 0.8, "triangle-up")
TRUTH = Style("ink", shape="cross")


class Estimates(NamedTuple):
    """Means, and the ends of their intervals. Groups run down, and any frames across."""

    mean: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class Rows:
    """Groups in order of their own averages. Those `named` get a row, and the rest lie between."""

    names: Sequence[str]
    heights: Array
    named: Array
    has_more: bool
    focus: int
    axis: Axis

    @classmethod
    def of(cls, names: Sequence[str], sizes: Array | None, means: Array, focus: int) -> "Rows":
        order = np.argsort(means, kind="stable")
        ranks = np.argsort(order)
        chosen = np.round(np.linspace(0, len(means) - 1, min(len(means), MOST_ROWS))).astype(int)
        chosen[np.argmin(abs(chosen - ranks[focus]))] = ranks[focus]
        spaced = np.interp(
            ranks, [-1, *chosen, len(means)], [-0.3, *range(len(chosen)), len(chosen) - 0.7]
        )
        named = order[chosen]
        axis = _row_axis(names, sizes, named)
        return cls(names, spaced, named, len(named) < len(names), focus, axis)

    def panel(self, alt: str, x: Axis) -> Panel:
        return Panel(alt, x, self.axis, rows=dict(zip(self.names, self.heights, strict=True)))

    def itemise(self, panel: Panel) -> None:
        """Name the mark just drawn after the groups that have a row."""
        panel.itemise([self.names[j] for j in self.named])

    def record(self, panel: Panel, series: str, values: Array, measure: str = "") -> None:
        """Record a value for every group, whether or not it has a row."""
        panel.record(series, measure or panel.x.title, values, items=self.names)


def _row_axis(names: Sequence[str], sizes: Array | None, named: Array) -> Axis:
    """Each row's name, shortened to leave room for its size."""
    title = "Group" if len(named) == len(names) else f"{len(named)} of {len(names)} groups"
    endings = [f" ({exact(sizes[j])})" if sizes is not None else "" for j in named]
    room = max(LONGEST_TICK - max(map(len, endings)), SHORTEST_NAME)
    short = shortened([names[j] for j in named], room)
    texts = [name + ending for name, ending in zip(short, endings, strict=True)]
    if sizes is not None:
        title += " (size)"
    margin = 0.5 + len(named) / 11
    return Axis(title, -margin, len(named) - 1 + margin, ticks=dict(enumerate(texts)))


def forest(title: str, rows: Rows, own: Estimates, partial: Estimates, whole: Estimates) -> Panel:
    """Each group's own interval, with its partly pooled one below and an arrow between."""
    alt = "Each group's average and interval, and the estimate that pooling pulls it to."
    named, y = rows.named, rows.heights[rows.named, None]
    ends = own.low[named], own.high[named], partial.low[named], partial.high[named], own.mean
    panel = rows.panel(alt, Axis.around(title, *ends, whole.low, whole.high, pad=0.02))
    band = boxes(whole.low, panel.y.low, whole.high, panel.y.high)
    panel.area("Complete pooling interval", *band, COMPLETE, opacity=0.12, given=True)
    panel.record("Complete pooling, interval from", title, whole.low)
    panel.record("Complete pooling, interval to", title, whole.high)
    _pulled(panel, rows, own.mean, partial.mean, whole.mean)
    bars = segments(own.low[named], y + 0.2, own.high[named], y + 0.2)
    panel.line("No pooling interval", *bars, replace(LIKELIHOOD, width=0.8), given=True)
    rows.record(panel, "No pooling, interval from", own.low)
    rows.record(panel, "No pooling, interval to", own.high)
    bars = segments(partial.low[named], y - 0.14, partial.high[named], y - 0.14)
    panel.line("Partial pooling interval", *bars, replace(POSTERIOR, width=1))
    rows.record(panel, "Partial pooling, interval from", partial.low)
    rows.record(panel, "Partial pooling, interval to", partial.high)
    pulls = segments(own.mean[named], y + 0.2, partial.mean[named], y - 0.14)
    panel.line("", *pulls, RULE)
    panel.dots("No pooling", own.mean[named], y + 0.2, LIKELIHOOD, size=0.85)
    rows.record(panel, "No pooling", own.mean)
    panel.dots("Partial pooling", partial.mean[named], y - 0.14, POSTERIOR, size=0.8, pin=True)
    rows.record(panel, "Partial pooling", partial.mean)
    rows.itemise(panel)
    _name_the_three(panel, rows, own.mean, partial.mean, whole.mean)
    return panel


def against_truth(
    title: str, rows: Rows, own: Array, partial: Array, whole: Array, truth: Array, aim: str
) -> Panel:
    """The estimates beside the true means, with the misses of partial pooling drawn."""
    alt = "Each group's own average, its partly pooled estimate, and the mean they aim at."
    named, y = rows.named, rows.heights[rows.named, None]
    panel = rows.panel(alt, Axis.around(title, own, partial, truth))
    _pulled(panel, rows, own, partial, whole)
    panel.line("", *segments(truth[named], y, partial[named], y), replace(POSTERIOR, width=0.6))
    panel.dots(aim, truth[named], y, TRUTH)
    rows.record(panel, aim, truth)
    panel.dots("No pooling", own[named], y, LIKELIHOOD, size=0.85)
    rows.record(panel, "No pooling", own)
    panel.dots("Partial pooling", partial[named], y, POSTERIOR, size=0.7, pin=True)
    rows.record(panel, "Partial pooling", partial)
    rows.itemise(panel)
    panel.readout(f"Crosses: {aim.lower()}", TRUTH)
    _name_the_three(panel, rows, own, partial, whole)
    return panel


def _pulled(panel: Panel, rows: Rows, own: Array, partial: Array, whole: Array) -> None:
    """The line that all are pulled towards, and threads through every group if some have no row."""
    line = [whole[0], whole[0]], [panel.y.low, panel.y.high]
    panel.line("Complete pooling", *line, COMPLETE, given=True)
    panel.record("Complete pooling", panel.x.title, whole)
    if rows.has_more:
        order = np.argsort(rows.heights)
        y = rows.heights[order]
        thread = Style(LIKELIHOOD.colour, width=0.7)
        panel.line("No pooling", own[order], y, thread, given=True)
        thread = replace(POSTERIOR, width=0.3)
        panel.line("Partial pooling", *_zigzag(partial[order], y), thread, opacity=0.5)


def _zigzag(x: Array, y: Array) -> tuple[Array, Array]:
    """Two of every three points: the stroke from leftmost to rightmost covers the third."""
    if len(y) <= FINEST_THREAD:
        return x, y
    threes = np.minimum(np.arange(0, len(y), 3)[:, None] + np.arange(3), len(y) - 1)
    outer = np.sort([x[threes].argmin(axis=1), x[threes].argmax(axis=1)], axis=0)
    kept = (threes[:, :1] + outer).swapaxes(0, 1).reshape(-1, x.shape[1])
    return np.take_along_axis(x, kept, 0), y[kept]


def _name_the_three(panel: Panel, rows: Rows, own: Array, partial: Array, whole: Array) -> None:
    first, last = rows.named[[0, -1]]
    panel.label("No pooling", own[last], rows.heights[last] + 0.2, LIKELIHOOD, movable=False)
    panel.label("Partial pooling", partial[first], -0.2, POSTERIOR, "below", movable=False)
    top = rows.heights[last] + 0.2 + (panel.y.high - rows.heights[last]) * 0.55
    panel.label("Complete pooling", whole[0], top, COMPLETE, "left", given=True)


def fan(title: str, rows: Rows, name: str, own: Array, partial: Array, whole: Array) -> Panel:
    """A line for each group, from its own average, through its estimate, to the common mean."""
    alt = "Lines from each group's own average to its partly pooled estimate and the common mean."
    levels = Axis("", -0.25, 2.3, ticks={2: "No pooling", 1: "Partial", 0: "Complete"})
    panel = Panel(alt, Axis.around(title, own, partial, whole), levels)
    named, focus = rows.named, [rows.focus]
    panel.line("", *segments(own[named], 2, partial[named], 1), replace(AXIS, width=0.6))
    panel.line("", *segments(partial[named], 1, whole[0], 0), AXIS, opacity=0.5)
    panel.line("", *segments(own[focus], 2, partial[focus], 1), replace(INK, width=1.2))
    if rows.has_more:
        panel.area("", *_pile(own, panel.x, 2, 0.28), LIKELIHOOD, opacity=0.35)
        panel.area("", *_pile(partial, panel.x, 1, -0.5), POSTERIOR, opacity=0.35)
    panel.dots("No pooling", own[named], 2, LIKELIHOOD, size=1)
    rows.record(panel, "No pooling", own)
    panel.dots("Partial pooling", partial[named], 1, POSTERIOR, pin=True)
    rows.record(panel, "Partial pooling", partial)
    panel.dots("Complete pooling", whole, 0, COMPLETE, size=1.1, given=True)
    panel.record("Complete pooling", title, whole)
    panel.label(name, own[focus], 2.08, given=True)
    return panel


def _pile(values: Array, axis: Axis, base: float, tallest: float) -> tuple[Array, Array]:
    """The outline of a histogram, in each frame, that stands on `base` or hangs from it."""
    edges = np.linspace(axis.low, axis.high, 61)
    frames = values.reshape(len(values), -1).T
    counts = np.diff([np.searchsorted(np.sort(frame), edges) for frame in frames]).T
    heights = base + tallest * counts / counts.max(axis=0)
    return under(*steps(edges, heights), base)


def weights(
    title: str, rows: Rows, grid: Array, curve: Array, sizes: Array, shares: Array
) -> Panel:
    """The weight on a group's own average, against its size or its standard error."""
    alt = "The weight that a group's own average gets rises with how much data the group has."
    x = Axis(title, 0, float(grid.max()))
    panel = Panel(alt, x, Axis("Weight on its own average (%)", 0, 100))
    panel.line("Weight", grid, 100 * curve, POSTERIOR, pin=True)
    panel.record_as_drawn()
    drawn, percentages = sizes[rows.named], 100 * shares
    panel.dots("Groups", drawn, percentages[rows.named], POSTERIOR, size=0.6)
    panel.record("Groups", panel.y.title, percentages, title, sizes, items=rows.names)
    panel.line("", *segments(drawn, 0, drawn, 3), RULE, given=True)
    panel.label("Groups", np.median(drawn), 3, AXIS, given=True)
    return panel


def spread(axis: Axis, prior: HalfCauchy | None, posterior: Spread, region: Region) -> Panel:
    """The prior and the posterior of τ."""
    alt = "The prior and the posterior of τ, the spread between the groups' true means."
    curves = [Curve("Prior", prior, PRIOR, "right")] if prior else []
    curves.append(Curve("Posterior", posterior, POSTERIOR, "right", region, pin=True))
    panel = density_panel(alt, axis, curves)
    if not prior:
        level = 1 / max(axis.high, 4 / panel.y.high)
        panel.line("Flat prior", [0, axis.high], level, PRIOR)
        panel.label("Flat prior (not to scale)", axis.high, level, PRIOR)
    return panel


def errors(axis: Axis, title: str, grid: Array, curve: Array, own: float, now: Array) -> Panel:
    """The typical error at each τ. `now` is its value in each frame."""
    alt = "The typical error against τ, from complete pooling at 0 towards no pooling."
    panel = Panel(alt, axis, Axis(title, 0, 1.25 * max(curve.max(), own, now.max())))
    panel.line("No pooling", [0, axis.high], own, LIKELIHOOD)
    panel.record("No pooling", title, own)
    panel.line("Partial pooling", grid, curve, POSTERIOR, pin=True)
    panel.record_as_drawn()
    panel.dots("Complete pooling", [0], [curve[0]], COMPLETE, size=1.1)
    panel.record("Complete pooling", title, curve[0])
    panel.label("No pooling", axis.high, own, LIKELIHOOD)
    panel.label("Complete", 0, curve[0] + 0.04 * panel.y.high, COMPLETE)
    panel.line("Error now", [0, axis.high], now[None], GUIDE)
    panel.record("Partial pooling, as shown", title, [now])
    panel.label("Partial pooling", axis.high, now, POSTERIOR, "below")
    return panel


def mark_tau(panel: Panel, taus: Array) -> None:
    """A rule at the player's τ. In the frame where τ is learned it is NaN, and there is none."""
    at = np.minimum(taus, panel.x.high)
    is_beyond = taus > panel.x.high
    rule = np.where(is_beyond, np.nan, taus)
    panel.line("", [rule, rule], [panel.y.low, panel.y.high], RULE, given=True)
    pairs = zip(taus.tolist(), np.where(is_beyond, " →", "").tolist(), strict=True)
    texts = [f"τ = {exact(tau)}{arrow}" if tau == tau else "" for tau, arrow in pairs]
    panel.label(texts, np.nan_to_num(at), panel.y.high, INK, "right", given=True)
