"""A panel as the packed table that the browser draws."""

import numpy as np

from charts.lettering import Plot
from charts.style import INK
from charts.table import SIDE, rows
from tests.charts.panels import ROOM, empty_panel


def unpacked(packed):
    """As the template reads it: a list of points for each frame."""
    return [[None if w == "null" else int(w) for w in line.split()] for line in packed.split("\n")]


def last_mark(drawn):
    row = [row for row in rows(drawn, Plot.inside(drawn, ROOM)) if "text" not in row.kind][-1]
    return unpacked(row.xs), unpacked(row.ys)


def test_each_frame_is_packed_in_order():
    drawn = empty_panel()
    drawn.line("L", [0, 5, 10], [[0, 1], [0.25, np.nan], [1, 0]], INK)
    assert last_mark(drawn) == (
        [[0, 5000, SIDE], [0, None, SIDE]],
        [[0, 2500, SIDE], [SIDE, None, 0]],
    )


def test_a_line_stops_at_the_edge_and_does_not_run_along_it():
    drawn = empty_panel()
    drawn.line("L", [0, 1, 2, 3, 4], [0, 5, np.inf, 5, 0], INK)
    assert last_mark(drawn)[1] == [[0, SIDE, None, SIDE, 0]]


def test_still_marks_have_their_own_layers_but_areas_keep_their_order():
    drawn = empty_panel()
    for y in [0, 1], [[0, 0], [1, 0.5]], [0, 1]:
        drawn.area("", [0, 5], y, INK)
        drawn.line("", [0, 5], y, INK)
    kinds = [row.kind for row in rows(drawn, Plot.inside(drawn, ROOM)) if "text" not in row.kind]
    assert kinds[-6:] == ["still area", "still line", "area", "line", "area", "still line"]
