"""Marks and the outlines that they are made from."""

import numpy as np

from charts.figure import boxes, segments, under


def test_boxes_are_closed_outlines():
    x, y = boxes([1], [2], [3], [4])
    assert np.column_stack([x, y])[:-1].tolist() == [[1, 2], [1, 4], [3, 4], [3, 2], [1, 2]]


def test_segments_are_parted_by_gaps():
    x, _ = segments([1, 3], 0, [2, 4], 0)
    np.testing.assert_equal(x[:, 0], [1, 2, np.nan, 3, 4, np.nan])


def test_the_outline_under_a_curve_ends_on_its_base():
    x, y = under([1, 2], [5, 6], base=3)
    assert np.column_stack([x, y]).tolist() == [[1, 3], [1, 5], [2, 6], [2, 3]]
