"""A figure: panels of marks, in the data's own units, for every frame of the player.

Coordinates are arrays of shape (points, frames). A flat list of points is the same in every
frame, so one moving point is written `[x]`. NaN leaves a gap.

A mark is `given` if it may be seen while the room is guessing. Priors and likelihoods are
given, and everything else is hidden unless it says otherwise.

Coordinates are only a drawing. What a mark stands for is recorded beside them, for the CSV.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from core.numerics.arrays import Array

from .axis import Axis
from .quantity import Points, Quantity, columns
from .style import INK, LIKELIHOOD, PRIOR, Style

Side = Literal["above", "below", "left", "right", "on"]
Layout = Literal["single", "pair", "even", "strip", "stack"]
Text = str | Sequence[str]  # one for all frames, or one for each; "" shows nothing


@dataclass(frozen=True)
class Mark:
    kind: Literal["line", "area", "dots"]
    name: str
    x: Array
    y: Array
    style: Style
    given: bool
    opacity: float = 1.0
    size: float = 1.0  # a dot's diameter; 1 is about the height of a letter
    pin: bool = False  # whether "Pin" keeps it
    items: Sequence[str] = ()  # what each point stands for, such as a group's name
    factors: Sequence[str] = ("",)  # such as " ×10", for each frame in which it is magnified
    quantities: list[Quantity] = field(default_factory=list)


@dataclass(frozen=True)
class Label:
    texts: Sequence[str]
    x: Array
    y: Array
    style: Style
    side: Side
    given: bool
    movable: bool = True


@dataclass
class Panel:
    """One pair of axes. `alt` says what it shows, to somebody who cannot see it.

    A `square` plot keeps its shape, and a dot of size 1 is a twentieth of its side. If items
    each have a row or a column, those say where, so that a pinned mark can follow its item.
    """

    alt: str
    x: Axis
    y: Axis
    square: bool = False
    rows: dict[str, float] = field(default_factory=dict)
    columns: dict[str, float] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    readouts: list[Label] = field(default_factory=list)
    named_lines: list[tuple[str, Mark]] = field(default_factory=list)  # see `name_line`

    def line(
        self,
        name: str,
        x: Points,
        y: Points,
        style: Style,
        *,
        opacity: float = 1.0,
        given: bool = False,
        pin: bool = False,
    ) -> None:
        x, y = columns(x, y)
        given = _is_given(style, given)
        self.marks.append(
            Mark("line", name, x=x, y=y, style=style, given=given, opacity=opacity, pin=pin)
        )

    def dots(
        self,
        name: str,
        x: Points,
        y: Points,
        style: Style,
        *,
        size: float = 0.9,
        opacity: float = 1.0,
        given: bool = False,
        pin: bool = False,
    ) -> None:
        x, y = columns(x, y)
        given = _is_given(style, given)
        mark = Mark(
            "dots", name, x=x, y=y, style=style, given=given, opacity=opacity, size=size, pin=pin
        )
        self.marks.append(mark)

    def area(
        self,
        name: str,
        x: Points,
        y: Points,
        style: Style,
        *,
        opacity: float = 0.2,
        given: bool = False,
    ) -> None:
        """Fill the outline through these points. NaN starts another outline."""
        x, y = columns(x, y)
        given = _is_given(style, given)
        self.marks.append(Mark("area", name, x=x, y=y, style=style, given=given, opacity=opacity))

    def label(
        self,
        text: Text,
        x: Points,
        y: Points,
        style: Style = INK,
        side: Side = "above",
        *,
        given: bool = False,
        movable: bool = True,
    ) -> None:
        """Text beside a point, moved up or down if an earlier label is in the way."""
        label = Label(
            texts=[text] if isinstance(text, str) else text,
            x=np.array(x, dtype=float).ravel(),
            y=np.array(y, dtype=float).ravel(),
            style=style,
            side=side,
            given=_is_given(style, given),
            movable=movable,
        )
        self.labels.append(label)

    def itemise(self, names: Sequence[str]) -> None:
        """Name the items of the mark just drawn, for a pin to follow. Each has as many points."""
        mark = self.marks.pop()
        items = [name for name in names for _ in range(len(mark.x) // len(names))]
        self.marks.append(replace(mark, items=items))

    def record(
        self,
        series: str,
        measure: str,
        values: Points,
        against: str = "",
        at: Points = np.nan,
        *,
        items: Sequence[str] = (),
        logs: bool = False,
    ) -> None:
        """Say what the mark just drawn stands for. It is hidden or pinned along with the mark."""
        self.marks[-1].quantities.append(
            Quantity(series, measure, values, against=against, at=at, items=items, logs=logs)
        )

    def record_as_drawn(self, measure: str = "", against: str = "") -> None:
        """Record the mark just drawn, whose coordinates are the quantities on its axes."""
        mark = self.marks[-1]
        measure, against = measure or self.y.title, against or self.x.title
        self.record(mark.name, measure, mark.y, against=against, at=mark.x)

    def name_line(self, text: str = "") -> None:
        """Label the line just drawn, which must be still, wherever there is most room beside it."""
        self.named_lines.append((text or self.marks[-1].name, self.marks[-1]))

    def readout(self, text: Text, style: Style = INK, *, given: bool = False) -> None:
        """A line of text above the plot: the place for numbers that move with the player."""
        self.label(text, 0, 0, style, given=given)
        self.readouts.append(self.labels.pop())


@dataclass(frozen=True)
class Figure:
    """One panel, or two: side by side ("pair" is 3 to 2, "even"), or one above the other
    ("strip" has a thin second panel, "stack" a fuller one). On a phone all are stacked."""

    panels: Sequence[Panel]
    layout: Layout = "single"


def under(x: Points, y: Points, base: float = 0.0) -> tuple[Array, Array]:
    """The outline of the area between a curve and a level line."""
    x, y = columns(x, y)
    floor = np.full_like(y[:1], base)
    return np.concatenate([x[:1], x, x[-1:]]), np.concatenate([floor, y, floor])


def segments(x0: Points, y0: Points, x1: Points, y1: Points) -> tuple[Array, Array]:
    """Many separate strokes as one line. A stroke of no length is a round speck."""
    x0, y0, x1, y1 = columns(x0, y0, x1, y1)
    return _with_gaps(x0, x1), _with_gaps(y0, y1)


def boxes(x0: Points, y0: Points, x1: Points, y1: Points) -> tuple[Array, Array]:
    """Many rectangles as one outline."""
    x0, y0, x1, y1 = columns(x0, y0, x1, y1)
    return _with_gaps(x0, x0, x1, x1, x0), _with_gaps(y0, y1, y1, y0, y0)


def _with_gaps(*corners: Array) -> Array:
    gap = np.full_like(corners[0], np.nan)
    return np.stack([*corners, gap], axis=1).reshape(-1, gap.shape[1])


def _is_given(style: Style, stated: bool) -> bool:
    return stated or style in (PRIOR, LIKELIHOOD)
