"""A figure as a slide, and text that stays text on the way."""

import csv
import io
from xml.etree import ElementTree

import pyarrow as pa
import pytest

from charts import export
from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.lettering import Plot
from charts.spreadsheet import as_csv
from charts.style import PRIOR
from charts.table import as_arrow, rows
from tests.charts.panels import ROOM, empty_panel


def test_text_stays_text_in_the_table_the_slide_and_the_spreadsheet():
    drawn = empty_panel()
    drawn.line("=1+1", [1, 2], [0.5, 0.25], PRIOR)
    drawn.record_as_drawn()
    drawn.label("<b>\n&", 5, 0.5)
    table = pa.ipc.open_stream(as_arrow(rows(drawn, Plot.inside(drawn, ROOM)), 0)).read_all()
    assert table["texts"].to_pylist()[-1] == "<b> &"
    assert "<b>" not in export.as_svg(Figure([drawn]), 0, "<b>", "<b>")
    cells = list(csv.reader(io.StringIO(as_csv(Figure([drawn]), 0))))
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
