"""Shapes that several pictures share."""

import numpy as np

from charts.shapes import dot_or_arrow, rows_up_to, steps
from charts.style import INK
from tests.charts.panels import empty_panel


def test_a_dot_off_the_plot_becomes_an_arrow_at_its_edge():
    panel = empty_panel()
    dot_or_arrow(panel, "Dots", [-5, 4, 6], [0.5, -2, 0.25], INK)
    drawn = {
        mark.style.shape: (x, y)
        for mark in panel.marks
        for x, y in zip(mark.x[:, 0], mark.y[:, 0], strict=True)
        if not np.isnan(x)
    }
    assert drawn == {"triangle-left": (0, 0.5), "triangle-down": (4, 0), "circle": (6, 0.25)}


def test_steps_are_level_between_their_edges():
    x, y = steps(np.array([0, 1, 3]), np.array([5, 7]))
    assert (x.tolist(), y.tolist()) == ([0, 1, 1, 3], [5, 5, 7, 7])


def test_a_path_so_far_stops_at_each_frames_last_row():
    assert rows_up_to(np.array([0, 2]), 4).T.tolist() == [[0, 0, 0, 0], [0, 1, 2, 2]]
