"""The quantities behind a figure, as CSV."""

import csv
import io

import pytest

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.spreadsheet import as_csv
from charts.style import INK


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("=A1", "'=A1"),
        (" +1", "' +1"),
        ("@a", "'@a"),
        ("a;-1", "a;'-1"),
        ("\t=1", "\t'=1"),
        ("a-b", "a-b"),
    ],
)
def test_text_is_inert_in_every_column(typed, written):
    panel = Panel("", Axis("", 0, 1), Axis("", 0, 1))
    panel.dots("", 0, 0, INK)
    panel.record(typed, typed, -1, typed, -2, items=[typed])
    (row,) = csv.DictReader(io.StringIO(as_csv(Figure([panel]), 0)))
    assert list(row.values()) == [written, written, written, "-2", written, "-1"]
