"""Read an exhibit as a visitor does: the points that are drawn, a table's cells, the sentence."""

import re

import numpy as np

from charts.quantity import at_frame
from tools.screens import shows


def points(exhibit, name, *, panel=0, kind="line"):
    """The x and y of the marks of this name and kind, where the player stands, without gaps."""
    marks = exhibit.figure.panels[panel].marks
    chosen = [mark for mark in marks if (mark.name, mark.kind) == (name, kind)]
    assert chosen, f"There is no {kind} called “{name}”."
    x = np.concatenate([at_frame(mark.x, exhibit.track.now) for mark in chosen])
    y = np.concatenate([at_frame(mark.y, exhibit.track.now) for mark in chosen])
    is_drawn = ~np.isnan(x + y)
    assert is_drawn.any(), f"“{name}” draws nothing in this frame."
    return x[is_drawn], y[is_drawn]


def passes(exhibit, name, x, y, *, panel=0, kind="line"):
    """Whether the marks of this name have a point at (x, y)."""
    xs, ys = points(exhibit, name, panel=panel, kind=kind)
    return (
        np.isclose(xs, x, rtol=1e-6, atol=1e-12) & np.isclose(ys, y, rtol=1e-6, atol=1e-12)
    ).any()


def has_dot(exhibit, x, y, *, panel=0, name=""):
    return passes(exhibit, name, x, y, panel=panel, kind="dots")


def shaded(exhibit, name, *, panel=0):
    """The area inside the outlines of this name, by the shoelace formula."""
    x, y = points(exhibit, name, panel=panel, kind="area")
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def table_of(exhibit, title):
    """The table whose title starts so, as a dict from each row's heading to its other cells."""
    (found,) = (each for each in exhibit.tables if each.title.startswith(title))
    return {heading: cells for heading, *cells in found.rows}


def all_show(texts, values):
    """Whether each text prints its value."""
    return all(shows(text, value) for text, value in zip(texts, values, strict=True))


def reads(text, sentence, *values):
    """Whether the text is this sentence, with each {} printing the next of the values."""
    match = re.fullmatch("(.+?)".join(map(re.escape, sentence.split("{}"))), text)
    return match is not None and all_show(match.groups(), values)
