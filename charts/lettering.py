"""Where text goes.

The server does not know the size of anyone's screen. So text is placed for the tightest panel
that the app ever shows (a phone, or a 1024 × 768 projector), measured in ems, and only gains
room on any other.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from core.numerics.arrays import Array

from .figure import Figure, Label, Mark, Panel
from .ink import Ink
from .layouts import ARRANGEMENTS
from .style import AXIS, INK

LETTER, LINE, GAP = 0.5, 1.25, 0.3  # a character's width, a line's height, and room between labels
_ANCHORS = {"left": 1.0, "right": 0.0}  # how much of the text lies left of its point
# The ways to set a name by a point of its line: anchor, dx and rise.
_CORNERS = np.array([[0, 0.35, 0.75], [1, -0.35, 0.75], [0, 0.35, -0.75], [1, -0.35, -0.75]])
_MOVES = np.array([0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8]) * LINE


class Placed(NamedTuple):
    """Text at a point of the unit square, shifted by dx and dy ems."""

    texts: list[str]
    x: Array | float
    y: Array | float
    colour: str
    anchor: float = 0.5
    dx: float = 0.0
    dy: float = 0.0
    look: Literal["plain", "upright", "readout", "label"] = "plain"


@dataclass(frozen=True)
class Plot:
    """The margins around a panel's plot, the least that is left for it, and the ticks that fit."""

    left: float
    right: float
    top: float
    bottom: float
    width: float
    height: float
    square: bool
    x_ticks: dict[float, str]  # by their place in the unit square
    y_ticks: dict[float, str]

    @classmethod
    def inside(cls, panel: Panel, room: tuple[float, float]) -> "Plot":
        top = 0.7 + LINE * len(panel.readouts)
        bottom = 0.4 + (0 if panel.x.ticks == {} else 1.4) + (1.3 if panel.x.title else 0)
        up = panel.y.labelled_ticks(lines=(room[1] - top - bottom) / 1.6)
        longest = max(map(len, up.values()), default=0)
        # A change of margin makes the browser rebuild the chart, so one size serves most ticks.
        left = 0.6 + (1.3 if panel.y.title else 0) + (LETTER * max(longest, 5) if longest else 0)
        width, height = room[0] - left - 0.8, room[1] - top - bottom
        if panel.square:
            width = height = min(width, height)
        across = panel.x.labelled_ticks(room=width / LETTER)
        x_ticks = {float(panel.x.place(at)): text for at, text in across.items()}
        y_ticks = {float(panel.y.place(at)): text for at, text in up.items()}
        return cls(left, 0.8, top, bottom, width, height, panel.square, x_ticks, y_ticks)


def lay_out(figure: Figure) -> list[tuple[Panel, Plot]]:
    """Each panel with its plot. One above the other, they line up, so they can share an axis."""
    pairs = list(zip(figure.panels, ARRANGEMENTS[figure.layout].rooms, strict=True))
    plots = [Plot.inside(panel, room) for panel, room in pairs]
    if not ARRANGEMENTS[figure.layout].side_by_side:
        left = max(plot.left for plot in plots)
        plots = [replace(plot, left=left, width=plot.width + plot.left - left) for plot in plots]
    return list(zip(figure.panels, plots, strict=True))


def letter(panel: Panel, plot: Plot) -> list[Placed]:
    """All of a panel's text."""
    return _axis_text(panel, plot) + _readouts(panel, plot) + _labels(panel, plot)


def _axis_text(panel: Panel, plot: Plot) -> list[Placed]:
    text = [
        Placed([panel.x.title], 0.5, 0, INK.colour, dy=plot.bottom - 0.8),
        Placed([panel.y.title], 0, 0.5, INK.colour, dy=0.75 - plot.left, look="upright"),
    ]
    for x, tick in plot.x_ticks.items():
        half = len(tick) * LETTER / 2
        nudge = max(half - x * plot.width - plot.left, 0)
        nudge -= max(half - (1 - x) * plot.width - plot.right, 0)
        text.append(Placed([tick], x, 0, AXIS.colour, dx=nudge, dy=1))
    for y, tick in plot.y_ticks.items():
        text.append(Placed([tick], 0, y, AXIS.colour, 1, dx=-0.4))
    return text


def _readouts(panel: Panel, plot: Plot) -> list[Placed]:
    dx, first = 0.3 - plot.left, 0.7 - plot.top
    return [
        Placed(list(line.texts), 0, 1, line.style.colour, 0, dx, first + row * LINE, "readout")
        for row, line in enumerate(panel.readouts)
    ]


def _labels(panel: Panel, plot: Plot) -> list[Placed]:
    frames = max((max(len(it.texts), len(it.x), len(it.y)) for it in panel.labels), default=1)
    taken = np.empty((3, 0, frames))  # the left, right and middle of each label so far
    placed: list[Placed] = []

    def keep(text: Placed, box: Array) -> Array:
        placed.append(text)
        return np.concatenate([taken, np.broadcast_to(box, (3, frames))[:, None]], axis=1)

    for label in panel.labels:
        taken = keep(*_place(label, panel, plot, taken))
    if panel.named_lines:
        ink = Ink(panel, plot.width, plot.height)
        for name, line in panel.named_lines:
            if spot := _beside_line(name, line, panel, ink, taken):
                taken = keep(*spot)
    return placed


def _place(label: Label, panel: Panel, plot: Plot, taken: Array) -> tuple[Placed, Array]:
    """The label, kept inside the plot and clear of the boxes already `taken`; and its own box."""
    width = np.array([len(text) for text in label.texts]) * LETTER + GAP
    x = np.clip(panel.x.place(label.x), 0, 1) * plot.width
    y = np.clip(panel.y.place(label.y), 0, 1) * plot.height
    anchor = _ANCHORS.get(label.side, 0.5)
    if anchor == 0.5 and x.shape == (1,) and x[0] in (0, plot.width):
        anchor = float(x[0] > 0)
    dx = {"left": -0.6, "right": 0.6}.get(label.side, 0.0)
    rise = {"above": 0.9, "below": -1.0}.get(label.side, 0.0)
    # Near an edge the template slides a label along until it is inside.
    left = np.clip(x + dx - anchor * width, 0, np.maximum(plot.width - width, 0))
    right = np.where(width > GAP, left + width, -np.inf)

    if label.movable:
        tries = np.clip(y + rise, 0.7, plot.height) + _MOVES[:, None]
        beside = (taken[0] < right) & (left < taken[1])
        blocked = (beside & (abs(tries[:, None] - taken[2]) < LINE - 0.01)).any(axis=1)
        blocked |= (tries < 0.7) | (tries > plot.height)
        y = tries[0] + _MOVES[blocked.argmin(axis=0)] - rise
    place = x / plot.width, y / plot.height
    text = Placed(list(label.texts), *place, label.style.colour, anchor, dx, -rise, "label")
    return text, np.array(np.broadcast_arrays(left, right, y + rise))


def _beside_line(
    text: str, line: Mark, panel: Panel, ink: Ink, taken: Array
) -> tuple[Placed, Array] | None:
    """The spot that covers the least ink and no label, where the line is farthest from others."""
    points = ink.along(panel, line.x[:, 0], line.y[:, 0])
    if not points.size:
        return None
    x, y = points[:, :: 1 + points.shape[1] // 48, None]
    (across,), (up,) = ink.size
    anchor, dx, rise = _CORNERS.T
    width = len(text) * LETTER + GAP
    left, middle = np.clip(x + dx - anchor * width, 0, max(across - width, 0)), y + rise
    cost = 4 * ink.within(left, left + width, middle - 0.45, middle + 0.45)
    cost = cost + ink.within(x - 0.7, x + 0.7, y - 0.7, y + 0.7) - 0.02 * x
    others = taken.reshape(3, -1, 1, 1)
    clash = (others[0] < left + width) & (left < others[1]) & (abs(middle - others[2]) < LINE)
    cost = cost + 1000 * (clash.any(axis=0) | (middle < 0.6) | (middle > up))
    point, corner = np.unravel_index(cost.argmin(), cost.shape)
    place = float(x[point, 0] / across), float(y[point, 0] / up)
    share, nudge, lift = map(float, _CORNERS[corner])
    name = Placed([text], *place, line.style.colour, share, nudge, -lift, "label")
    start = left[point, corner]
    return name, np.array([[start], [start + width], [middle[point, corner]]])
