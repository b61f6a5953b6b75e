"""Where values and ticks fall on an axis."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from charts.axis import Axis


@given(st.floats(-1e8, 1e8), st.floats(1e-9, 1e6))
def test_ticks_are_inside_and_say_their_values(low, share):
    axis = Axis("", low, low + share * max(abs(low), 1))
    ticks = axis.labelled_ticks(room=48)
    assert 2 <= len(set(ticks.values())) == len(ticks) <= 7
    for value, text in ticks.items():
        assert -1e-6 < axis.place(value) < 1 + 1e-6
        assert axis.place(float(text.replace(",", ""))) == pytest.approx(
            axis.place(value), abs=1e-5
        )


def test_a_log_axis_gives_each_power_of_ten_the_same_room():
    axis = Axis("", 1, 1000, scale="log")
    assert axis.place(np.array([1, 10, 1000])) == pytest.approx([0, 1 / 3, 1])
    assert axis.labelled_ticks() == {1: "1", 10: "10", 100: "100", 1000: "1,000"}


def test_an_axis_of_powers_is_labelled_with_the_values():
    assert Axis("", -2, 0, scale="powers").labelled_ticks() == {-2: "0.01", -1: "0.1", 0: "1"}


def test_an_axis_around_zero_alone_has_a_width():
    axis = Axis.around("", 0.0)
    assert axis.low < 0 < axis.high
