"""The quantities behind a figure, as CSV."""

import csv
import io
import math
import re
from collections.abc import Iterator

from .figure import Figure
from .quantity import Quantity

HEADINGS = "series", "item", "against", "at", "quantity", "value"
_FLOAT_REACH = 700  # the largest natural log, either way, that a float holds in full
# Some spreadsheets also start a new cell at a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[^\S\t\r\n]*[=+\-@＝＋－＠])")


def as_csv(figure: Figure, frame: int) -> str:
    """One row for each value that the marks of this frame stand for, in its own units."""
    rows: list[tuple[str, ...]] = []
    for panel in figure.panels:
        for mark in panel.marks:
            for quantity in mark.quantities:
                rows.extend(_rows(quantity, frame))
    text = io.StringIO()
    csv.writer(text).writerows([HEADINGS, *dict.fromkeys(rows)])  # without repeated rows
    return text.getvalue()


def _rows(quantity: Quantity, frame: int) -> Iterator[tuple[str, ...]]:
    series, against, measure = map(_inert, (quantity.series, quantity.against, quantity.measure))
    places, values = (each.tolist() for each in quantity.in_frame(frame))
    write = _from_log if quantity.logs else _number
    items = quantity.items or [""] * len(values)
    for item, at, value in zip(items, places, values, strict=True):
        if not math.isnan(value):
            yield series, _inert(item), against, _number(at), measure, write(value)


def _number(value: float) -> str:
    """Adding 0.0 turns −0.0 into 0.0."""
    return "" if math.isnan(value) else repr(value + 0.0).removesuffix(".0")


def _from_log(log: float) -> str:
    """Beyond the range of a float, with only the digits that the log still fixes."""
    if abs(log) < _FLOAT_REACH or math.isinf(log):
        return _number(math.exp(log))
    power, fraction = divmod(log / math.log(10), 1)
    places = max(12 - len(f"{abs(power):.0f}"), 0)
    return f"{10**fraction:.{places}f}e{power:.0f}"


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless a quote comes first."""
    return _FORMULA.sub(r"\1'", text)
