"""Where text goes on a panel."""

import numpy as np

from charts.lettering import LINE, Plot, letter
from charts.style import INK
from tests.charts.panels import ROOM, empty_panel


def test_labels_at_one_point_are_stacked_in_every_frame():
    drawn = empty_panel()
    for name in "ABC":
        drawn.label(name * 8, [5, 5], [0.5, 1.0])
    plot = Plot.inside(drawn, ROOM)
    heights = np.sort([text.y * plot.height for text in letter(drawn, plot)[-3:]], axis=0)
    assert np.diff(heights, axis=0).min() >= LINE - 1e-9


def test_a_name_goes_where_its_line_is_alone():
    drawn = empty_panel()
    drawn.line("Other", [0, 7, 7.01], [0.5, 0.5, 0], INK)
    drawn.line("Mine", [0, 10], [0.52, 0.52], INK)
    drawn.name_line()
    name = letter(drawn, Plot.inside(drawn, ROOM))[-1]
    assert (name.texts, name.x > 0.72) == (["Mine"], True)
