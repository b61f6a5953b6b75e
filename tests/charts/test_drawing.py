"""Charts as data: axes, the packed table, lettering and the template."""

import csv
import io
from xml.etree import ElementTree

import altair as alt
import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from charts import export, template
from charts.axis import Axis
from charts.figure import Figure, Panel, boxes
from charts.lettering import LINE, Plot, letter
from charts.style import INK, PRIOR
from charts.table import SIDE, as_arrow, rows

ROOM = (29, 22)


def panel():
    return Panel("A test.", Axis("Across", 0, 10), Axis("Up", 0, 1))


def unpacked(packed):
    """As the template reads it: a list of points for each frame."""
    return [[None if w == "null" else int(w) for w in line.split()] for line in packed.split("\n")]


def last_mark(drawn):
    row = [row for row in rows(drawn, Plot.inside(drawn, ROOM)) if "text" not in row.kind][-1]
    return unpacked(row.xs), unpacked(row.ys)


def test_each_frame_is_packed_in_order():
    drawn = panel()
    drawn.line("L", [0, 5, 10], [[0, 1], [0.25, np.nan], [1, 0]], INK)
    assert last_mark(drawn) == (
        [[0, 5000, SIDE], [0, None, SIDE]],
        [[0, 2500, SIDE], [SIDE, None, 0]],
    )


def test_a_line_stops_at_the_edge_and_does_not_run_along_it():
    drawn = panel()
    drawn.line("L", [0, 1, 2, 3, 4], [0, 5, np.inf, 5, 0], INK)
    assert last_mark(drawn)[1] == [[0, SIDE, None, SIDE, 0]]


def test_still_marks_have_their_own_layers_but_areas_keep_their_order():
    drawn = panel()
    for y in [0, 1], [[0, 0], [1, 0.5]], [0, 1]:
        drawn.area("", [0, 5], y, INK)
        drawn.line("", [0, 5], y, INK)
    kinds = [row.kind for row in rows(drawn, Plot.inside(drawn, ROOM)) if "text" not in row.kind]
    assert kinds[-6:] == ["still area", "still line", "area", "line", "area", "still line"]


def test_boxes_are_closed_outlines():
    x, y = boxes([1], [2], [3], [4])
    assert np.column_stack([x, y])[:-1].tolist() == [[1, 2], [1, 4], [3, 4], [3, 2], [1, 2]]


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


def test_labels_at_one_point_are_stacked_in_every_frame():
    drawn = panel()
    for name in "ABC":
        drawn.label(name * 8, [5, 5], [0.5, 1.0])
    plot = Plot.inside(drawn, ROOM)
    heights = np.sort([text.y * plot.height for text in letter(drawn, plot)[-3:]], axis=0)
    assert np.diff(heights, axis=0).min() >= LINE - 1e-9


def test_a_name_goes_where_its_line_is_alone():
    drawn = panel()
    drawn.line("Other", [0, 7, 7.01], [0.5, 0.5, 0], INK)
    drawn.line("Mine", [0, 10], [0.52, 0.52], INK)
    drawn.name_line()
    name = letter(drawn, Plot.inside(drawn, ROOM))[-1]
    assert (name.texts, name.x > 0.72) == (["Mine"], True)


def test_text_stays_text_in_the_table_the_slide_and_the_spreadsheet():
    drawn = panel()
    drawn.line("=1+1", [1, 2], [0.5, 0.25], PRIOR)
    drawn.record_as_drawn()
    drawn.label("<b>\n&", 5, 0.5)
    table = pa.ipc.open_stream(as_arrow(rows(drawn, Plot.inside(drawn, ROOM)), 0)).read_all()
    assert table["texts"].to_pylist()[-1] == "<b> &"
    assert "<b>" not in export.as_svg(Figure([drawn]), 0, "<b>", "<b>")
    cells = list(csv.reader(io.StringIO(export.as_csv(Figure([drawn]), 0))))
    assert cells[1] == ["'=1+1", "", "Across", "1", "Up", "0.5"]


@pytest.mark.parametrize(
    "character", ["\x00", "\x01", "\x0b", "\x1f", "\ud800", "\ufffe", "\uffff"]
)
def test_a_slide_is_well_formed_whatever_its_text(character):
    text = f"a{character}b"
    drawn = Panel(text, Axis(text, 0, 1, ticks={0.5: text}), Axis("Up", 0, 1))
    drawn.label(text, 0.5, 0.5)
    drawn.readout(text)
    slide = Figure([drawn]), 0, text, text
    texts = list(ElementTree.fromstring(export.as_svg(*slide)).itertext())
    assert texts.count("a\N{REPLACEMENT CHARACTER}b") == 6
    assert export.as_png(*slide).startswith(b"\x89PNG")


def test_the_template_is_valid_vega_lite_and_holds_no_data():
    spec = template.spec(Plot.inside(panel(), ROOM), template.PROJECTOR_EM)
    alt.LayerChart.validate(spec)
    assert spec["data"] == {"name": "marks"}
    assert "Across" not in str(spec)
