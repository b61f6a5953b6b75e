"""Shapes that several pictures are built from."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from core.numerics.arrays import Array

from .figure import Panel, segments
from .quantity import Points, columns
from .style import Style

PAPER = Style("paper")  # the colour of the page: it hides what is drawn before it


def specks(x: Points, y: Points) -> tuple[Array, Array]:
    """Many round dots as one line, which the browser draws far faster than `dots`."""
    return segments(x, y, x, y)


def dot_or_arrow(
    panel: Panel,
    name: str,
    x: Points,
    y: Points,
    style: Style,
    *,
    size: float = 0.9,
    given: bool = False,
    pin: bool = False,
) -> None:
    """Dots. One that is left of the plot or below it becomes an arrow at the edge."""
    x, y = columns(x, y)
    is_left, is_below = x < panel.x.low, y < panel.y.low
    edge_x, edge_y = np.maximum(x, panel.x.low), np.maximum(y, panel.y.low)
    for is_off, shape in (is_left, "triangle-left"), (is_below & ~is_left, "triangle-down"):
        if is_off.any():
            arrow, at = replace(style, shape=shape), np.where(is_off, edge_x, np.nan)
            panel.dots("", at, edge_y, arrow, size=size, given=given)
    inside = np.where(is_left | is_below, np.nan, x)
    panel.dots(name, inside, y, style, size=size, given=given, pin=pin)


def steps(edges: Array, heights: Array) -> tuple[Array, Array]:
    """A line that is level between each pair of edges, like the top of a histogram."""
    return edges.repeat(2)[1:-1], heights.repeat(2, axis=0)


def rows_up_to(last_rows: Array, count: int) -> Array:
    """For each frame, the row numbers of a path of `count` points that stops at its last row."""
    return np.minimum(np.arange(count)[:, None], last_rows)


def whole_ticks(values: Iterable[float]) -> dict[float, str]:
    """A tick at each of these whole numbers."""
    return {float(value): f"{value:.0f}" for value in values}
