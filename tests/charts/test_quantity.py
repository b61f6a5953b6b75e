"""Coordinates with a column for each frame."""

import numpy as np

from charts.quantity import at_frame, columns, without_run_ends


def test_a_flat_list_is_the_same_in_every_frame():
    x, y = columns([1, 2], [[3, 4, 5]])
    assert (at_frame(x, 2).tolist(), at_frame(y, 2).tolist()) == ([1, 2], [5, 5])


def test_a_run_keeps_its_ends_only_at_the_ends_of_the_line():
    flags = np.array([1, 1, 0, 1, 1, 1, 0], dtype=bool)
    assert np.flatnonzero(without_run_ends(flags)).tolist() == [0, 4]
