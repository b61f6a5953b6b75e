"""Where a panel's lines are."""

import numpy as np

from charts.ink import Ink
from charts.style import INK
from tests.charts.panels import empty_panel


def test_a_box_holds_ink_only_where_a_line_crosses_it():
    panel = empty_panel()
    panel.line("Level", [0, 10], 0.25, INK)
    ink = Ink(panel, width=20, height=20)
    crossed, clear = ink.within(left=2, right=8, low=np.array([4, 12]), high=np.array([6, 14]))
    assert crossed > 0
    assert clear == 0
