"""What the lecturer does to a figure: hide its answer, or lay a pinned one beneath it."""

from dataclasses import replace

import numpy as np

from core.numerics.arrays import Real

from .axis import Axis
from .figure import Figure, Mark, Panel
from .quantity import Quantity, at_frame
from .style import PINNED


def for_guessing(figure: Figure) -> Figure:
    """Only what is given."""
    return replace(figure, panels=[_only_given(panel) for panel in figure.panels])


def with_pinned(figure: Figure, pinned: Figure, frame: int) -> Figure:
    """Add one frame of an earlier figure, in grey, to each panel that has the same axes."""
    earlier = {(panel.x.title, panel.y.title): panel for panel in pinned.panels}
    panels = []
    for panel in figure.panels:
        match = earlier.get((panel.x.title, panel.y.title))
        panels.append(_with_ghosts(panel, match, frame) if match else panel)
    ranges = {(panel.x.low, panel.x.high) for panel in figure.panels}
    if figure.layout in ("strip", "stack") and len(ranges) == 1:  # a shared axis stays shared
        upper, lower = panels
        shared = [_widened(upper.x, lower.x), _widened(lower.x, upper.x)]
        panels = [replace(panel, x=x) for panel, x in zip(panels, shared, strict=True)]
    return replace(figure, panels=panels)


def _only_given(panel: Panel) -> Panel:
    return replace(
        panel,
        alt="The chart, with its answer hidden.",
        marks=[mark for mark in panel.marks if mark.given],
        labels=[label for label in panel.labels if label.given],
        named_lines=[(text, mark) for text, mark in panel.named_lines if mark.given],
        readouts=[line if line.given else replace(line, texts=[""]) for line in panel.readouts],
    )


def _with_ghosts(panel: Panel, earlier: Panel, frame: int) -> Panel:
    """A ghost is the grey, still copy of a mark that was pinned."""
    ghosts = [_ghost(mark, frame, old=earlier, new=panel) for mark in earlier.marks if mark.pin]
    ghosts = [ghost for ghost in ghosts if not np.isnan(ghost.x + ghost.y).all()]
    if not ghosts:
        return panel
    x = panel.x if panel.columns else _widened(panel.x, earlier.x)
    y = panel.y if panel.rows else _widened(panel.y, earlier.y)
    combined = replace(panel, x=x, y=y, marks=ghosts + panel.marks, labels=list(panel.labels))
    for ghost in ghosts:
        (factor,) = ghost.factors
        if factor or ghost is ghosts[0]:
            inside = (abs(x.place(ghost.x) - 0.5) <= 0.5) & (abs(y.place(ghost.y) - 0.5) <= 0.5)
            highest = np.argmax(np.where(inside, ghost.y, -np.inf))
            combined.label(
                f"Pinned{factor}", ghost.x[highest], ghost.y[highest], PINNED, given=True
            )
    return combined


def _ghost(mark: Mark, frame: int, old: Panel, new: Panel) -> Mark:
    x, y = at_frame(mark.x, frame), at_frame(mark.y, frame)
    x, y = x + _shifts(mark, old.columns, new.columns), y + _shifts(mark, old.rows, new.rows)
    return replace(
        mark,
        name=f"Pinned: {mark.name}",
        x=x[:, None],
        y=y[:, None],
        style=replace(PINNED, shape=mark.style.shape),
        given=True,
        factors=[mark.factors[frame % len(mark.factors)]],
        quantities=[_pinned(each, frame) for each in mark.quantities],
    )


def _pinned(quantity: Quantity, frame: int) -> Quantity:
    at, values = quantity.in_frame(frame)
    return quantity._replace(series=f"Pinned: {quantity.series}", at=at, values=values)


def _shifts(mark: Mark, old: dict[str, float], new: dict[str, float]) -> Real:
    """How far each point's item has moved. NaN leaves out one that is gone."""
    return np.array([new.get(item, np.nan) - old[item] for item in mark.items]) if old else 0


def _widened(axis: Axis, other: Axis) -> Axis:
    """The axis, stretched to hold the other too. One that runs backwards is left as it is."""
    if axis.low > axis.high:
        return axis
    return replace(axis, low=min(axis.low, other.low), high=max(axis.high, other.high))
