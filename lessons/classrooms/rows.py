"""Pictures with a row for each group, under no, partial and complete pooling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, boxes, segments
from charts.names import shortened
from charts.style import LIKELIHOOD, POSTERIOR, RULE, Style
from core.formatting import exact
from core.numerics.arrays import Array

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
        chosen[np.argmin(abs(chosen - ranks[focus]))] = ranks[focus]  # it always has a row
        row_heights = [-0.3, *range(len(chosen)), len(chosen) - 0.7]
        named = order[chosen]
        return cls(
            names=names,
            heights=np.interp(ranks, [-1, *chosen, len(means)], row_heights),
            named=named,
            has_more=len(named) < len(names),
            focus=focus,
            axis=_row_axis(names, sizes, named),
        )

    def panel(self, alt: str, x: Axis) -> Panel:
        return Panel(alt, x, self.axis, rows=dict(zip(self.names, self.heights, strict=True)))

    def itemise(self, panel: Panel) -> None:
        """Name the mark just drawn after the groups that have a row."""
        panel.itemise([self.names[group] for group in self.named])

    def record(self, panel: Panel, series: str, values: Array, measure: str = "") -> None:
        """Record a value for every group, whether or not it has a row."""
        panel.record(series, measure or panel.x.title, values, items=self.names)


def _row_axis(names: Sequence[str], sizes: Array | None, named: Array) -> Axis:
    """Each row's name, shortened to leave room for its size."""
    title = "Group" if len(named) == len(names) else f"{len(named)} of {len(names)} groups"
    endings = [f" ({exact(sizes[group])})" if sizes is not None else "" for group in named]
    room = max(LONGEST_TICK - max(map(len, endings)), SHORTEST_NAME)
    short = shortened([names[group] for group in named], room)
    texts = [name + ending for name, ending in zip(short, endings, strict=True)]
    if sizes is not None:
        title += " (size)"
    margin = 0.5 + len(named) / 11
    return Axis(title, -margin, len(named) - 1 + margin, ticks=dict(enumerate(texts)))


def forest(
    title: str, rows: Rows, *, own: Estimates, partial: Estimates, complete: Estimates
) -> Panel:
    """Each group's own interval, with its partly pooled one below and an arrow between."""
    alt = "Each group's average and interval, and the estimate that pooling pulls it to."
    named, y = rows.named, rows.heights[rows.named, None]
    ends = own.low[named], own.high[named], partial.low[named], partial.high[named], own.mean
    panel = rows.panel(alt, Axis.around(title, *ends, complete.low, complete.high, pad=0.02))
    band = boxes(complete.low, panel.y.low, complete.high, panel.y.high)
    panel.area("Complete pooling interval", *band, COMPLETE, opacity=0.12, given=True)
    panel.record("Complete pooling, interval from", title, complete.low)
    panel.record("Complete pooling, interval to", title, complete.high)
    _pooling_lines(panel, rows, own.mean, partial.mean, complete.mean)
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
    _name_the_three(panel, rows, own.mean, partial.mean, complete.mean)
    return panel


def against_truth(
    title: str, rows: Rows, *, own: Array, partial: Array, complete: Array, truth: Array, aim: str
) -> Panel:
    """The estimates beside the true means, with the misses of partial pooling drawn."""
    alt = "Each group's own average, its partly pooled estimate, and the mean they aim at."
    named, y = rows.named, rows.heights[rows.named, None]
    panel = rows.panel(alt, Axis.around(title, own, partial, truth))
    _pooling_lines(panel, rows, own, partial, complete)
    panel.line("", *segments(truth[named], y, partial[named], y), replace(POSTERIOR, width=0.6))
    panel.dots(aim, truth[named], y, TRUTH)
    rows.record(panel, aim, truth)
    panel.dots("No pooling", own[named], y, LIKELIHOOD, size=0.85)
    rows.record(panel, "No pooling", own)
    panel.dots("Partial pooling", partial[named], y, POSTERIOR, size=0.7, pin=True)
    rows.record(panel, "Partial pooling", partial)
    rows.itemise(panel)
    panel.readout(f"Crosses: {aim.lower()}", TRUTH)
    _name_the_three(panel, rows, own, partial, complete)
    return panel


def _pooling_lines(panel: Panel, rows: Rows, own: Array, partial: Array, complete: Array) -> None:
    """The line that all are pulled towards, and threads through every group if some have no row."""
    line = [complete[0], complete[0]], [panel.y.low, panel.y.high]
    panel.line("Complete pooling", *line, COMPLETE, given=True)
    panel.record("Complete pooling", panel.x.title, complete)
    if rows.has_more:
        order = np.argsort(rows.heights)
        y = rows.heights[order]
        thread = Style(LIKELIHOOD.colour, width=0.7)
        panel.line("No pooling", own[order], y, thread, given=True)
        thread = replace(POSTERIOR, width=0.3)
        panel.line("Partial pooling", *_zigzag(partial[order], y), thread, opacity=0.5)


def _zigzag(x: Array, y: Array) -> tuple[Array, Array]:
    """Thin a dense line: of every three points, only the leftmost and the rightmost can be seen."""
    if len(y) <= FINEST_THREAD:
        return x, y
    threes = np.minimum(np.arange(0, len(y), 3)[:, None] + np.arange(3), len(y) - 1)
    outer = np.sort([x[threes].argmin(axis=1), x[threes].argmax(axis=1)], axis=0)
    kept = (threes[:, :1] + outer).swapaxes(0, 1).reshape(-1, x.shape[1])
    return np.take_along_axis(x, kept, 0), y[kept]


def _name_the_three(panel: Panel, rows: Rows, own: Array, partial: Array, complete: Array) -> None:
    first, last = rows.named[[0, -1]]
    panel.label("No pooling", own[last], rows.heights[last] + 0.2, LIKELIHOOD, movable=False)
    panel.label("Partial pooling", partial[first], -0.2, POSTERIOR, "below", movable=False)
    top = rows.heights[last] + 0.2 + (panel.y.high - rows.heights[last]) * 0.55
    panel.label("Complete pooling", complete[0], top, COMPLETE, "left", given=True)
