"""A panel as the table that the template draws: one row for each mark or piece of text.

A row packs all of its frames into strings, with points as whole numbers from 0 to SIDE. The
browser reads that many times faster than a row for each point, or even for each frame.
"""

import io
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from core.numerics.arrays import Array

from .figure import Mark, Panel, segments
from .lettering import Placed, Plot, letter
from .quantity import without_run_ends
from .style import AXIS

SIDE = 9999
# Every code from 0 to SIDE is a place. Two more mark a gap in a line and the end of a frame.
_GAP, _END = SIDE + 1, SIDE + 2
_CODE_TEXTS = np.array([b"%04d " % k for k in range(SIDE + 1)] + [b"null ", b"    \n"])


class Row(NamedTuple):
    """In `xs`, `ys` and `texts`, each frame is one line. A single line serves every frame."""

    kind: str  # the template's layer
    colour: str
    look: str  # a line's dash, a dot's shape, or the kind of text
    xs: str
    ys: str
    texts: str = ""
    size: float = 1.0
    opacity: float = 1.0
    anchor: float = 0.0
    dx: float = 0.0
    dy: float = 0.0


def rows(panel: Panel, plot: Plot) -> list[Row]:
    layered = zip(panel.marks, _layers(panel.marks), strict=True)
    marks = [_mark_row(mark, layer, *_in_unit_square(mark, panel)) for mark, layer in layered]
    texts = [_text_row(text) for text in letter(panel, plot) if any(text.texts)]
    return _axis_rows(plot) + marks + texts


def as_arrow(table: list[Row], now: int) -> bytes:
    """The rows as Streamlit sends them. `now` is the frame to show while the player rests."""
    columns = dict(zip(Row._fields, zip(*table, strict=True), strict=True))
    columns |= {"mark": tuple(range(len(table))), "now": (now,) * len(table)}
    batch = pa.RecordBatch.from_arrays(list(map(_column, columns.values())), list(columns))
    sink = io.BytesIO()
    with pa.ipc.new_stream(sink, batch.schema) as writer:
        writer.write_batch(batch)
    return sink.getvalue()


def _layers(marks: list[Mark]) -> Iterator[str]:
    """Still marks lie beneath moving ones. An area may hide another, so areas keep their order."""
    is_any_area_moving = False
    for mark in marks:
        is_still = mark.x.shape[1] == 1
        if mark.kind == "area" and not is_still:
            is_any_area_moving = True
        can_lie_beneath = mark.kind == "line" or (mark.kind == "area" and not is_any_area_moving)
        yield f"still {mark.kind}" if is_still and can_lie_beneath else mark.kind


def _axis_rows(plot: Plot) -> list[Row]:
    """The grid lines, and the x axis with its ticks."""
    lines = []
    if heights := list(plot.y_ticks):
        lines.append(_axis_row(*segments(0, heights, 1, heights), opacity=0.2))
    if ticks := list(plot.x_ticks):
        # The first stroke is the axis itself, and each of the others is a tick.
        tops = [0] + [0.2 / plot.height] * len(ticks)
        lines.append(_axis_row(*segments([0, *ticks], 0, [1, *ticks], tops), opacity=1.0))
    return lines


def _axis_row(x: Array, y: Array, opacity: float) -> Row:
    mark = Mark("line", "", x=x, y=y, style=AXIS, given=True, opacity=opacity)
    return _mark_row(mark, "still line", x, y)


@np.errstate(invalid="ignore", over="ignore")
def _in_unit_square(mark: Mark, panel: Panel) -> tuple[Array, Array]:
    """A line stops at the edge of the plot, and a dot beyond it is left out."""
    x, y = panel.x.place(mark.x), panel.y.place(mark.y)
    if mark.kind != "area":
        for beyond in x > 1.001, x < -0.001, y > 1.001, y < -0.001:
            if beyond.any():
                y[without_run_ends(beyond) if mark.kind == "line" else beyond] = np.nan
    return x, y


def _mark_row(mark: Mark, layer: str, x: Array, y: Array) -> Row:
    style = mark.style
    look, size = (style.shape, mark.size) if mark.kind == "dots" else (style.dash, style.width)
    xs, ys = _pack(x, y)
    return Row(
        kind=layer, colour=style.colour, look=look, xs=xs, ys=ys, size=size, opacity=mark.opacity
    )


def _text_row(text: Placed) -> Row:
    frames = max(len(text.texts), np.size(text.x), np.size(text.y))
    texts = text.texts * (frames // len(text.texts))  # a single text is repeated for each frame
    if type(text.x) is float and frames == 1:  # most text is like this, and needs no arrays
        xs, ys = f"{text.x * SIDE:.0f}", f"{text.y * SIDE:.0f}"
    else:
        xs, ys = _pack(text.x + np.zeros((1, frames)), text.y + np.zeros((1, frames)))
    return Row(
        kind="text" if frames > 1 else "still text",
        colour=text.colour,
        look=text.look,
        xs=xs,
        ys=ys,
        texts="\n".join(each.replace("\n", " ") for each in texts),
        size=1,
        opacity=1,
        anchor=text.anchor,
        dx=text.dx,
        dy=text.dy,
    )


def _pack(x: Array, y: Array) -> tuple[str, str]:
    """Places from 0 to 1 as text, a frame a line. A point that repeats the last is left out.

    The digits are looked up in a table, which is faster than formatting them.
    """
    count, frames = x.shape
    codes = np.full((2, frames, count + 1), _END, dtype=np.int16)
    gaps = np.isnan(x + y).T
    for row, places in zip(codes, (x.T, y.T), strict=True):
        row[:, :count] = np.where(gaps, _GAP, places.clip(0, 1) * SIDE + 0.5)
    across, up = codes.reshape(2, -1)
    moved = np.ones(across.size, dtype=bool)
    moved[1:] = (across[1:] != across[:-1]) | (up[1:] != up[:-1])
    xs, ys = (_CODE_TEXTS.take(each[moved][:-1]).tobytes().decode() for each in (across, up))
    return xs, ys


def _column(values: tuple[str, ...] | tuple[float, ...]) -> pa.Array:
    """Built from buffers: pyarrow.array would import pandas, which delays the first chart."""
    if not isinstance(values[0], str):
        content = np.array(values, dtype=float)
        return pa.Array.from_buffers(pa.float64(), len(values), [None, pa.py_buffer(content)])
    encoded = [str(text).encode() for text in values]
    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    buffers = pa.py_buffer(ends), pa.py_buffer(b"".join(encoded))
    return pa.StringArray.from_buffers(len(values), *buffers)
