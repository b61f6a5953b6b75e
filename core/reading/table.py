"""Rows of cells as named columns, with an account of the rows that are not data."""

import re
from collections.abc import Iterable
from itertools import compress, groupby

import numpy as np

from ..checks import InputError, require
from ..numerics.arrays import Array
from . import files, limits, sequences
from .column import Column
from .form import Form
from .layout import cell, find_heading
from .numerals import quoted, reads_two_ways, sure_mark, to_floats
from .oddities import DOUBTFUL, SURE, Oddity, find_oddities
from .outcomes import spelling

DECIMAL, MISSING, LEFT_OUT = "Decimal mark", "Missing-value code", "Rows left out"
_MARKS = {"Point": ".", "Comma": ","}
_OUT_OF = re.compile(r"([\d.,]++)(/| / | of | out of )(\d++)")


class Table:
    """It fills up as it is read, so that a question can be asked beside all that is known."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self.rows: files.Rows = {}
        self.is_list = False
        self.heading: int | None = None
        self.aside: dict[int, str] = {}  # why each row that does not count does not
        self.lines: list[int] = []  # the rows that the columns hold
        self.columns: dict[str, Column] = {}

    def load(self, content: bytes | str, filename: str, of_outcomes: bool = False) -> None:
        """Split the content into rows of cells. In a list of outcomes, 101 is three values."""
        require(len(content) <= limits.MAX_BYTES, limits.TOO_LARGE)
        if files.is_workbook(content):
            self.rows = files.workbook_rows(content, filename, self.form)
        elif (text := files.as_text(content, filename, self.form)).strip(" ,;\t\n"):
            is_table = files.SEPARATOR in self.form.answers
            listed = None if is_table else sequences.listed(text, of_outcomes)
            self.rows, self.is_list = listed or files.text_rows(text, self.form), bool(listed)
        require(any(map(any, self.rows.values())), "There are no values to read.")

    def lay_out(self, of_counts: bool = False) -> None:
        """Find the heading and the data. Among counts, 14/100 is two numbers."""
        filled = {line: row for line, row in self.rows.items() if row}
        odd: dict[int, Oddity] = {}
        if self.is_list:
            self.heading = 0 if 0 in self.rows else None
        else:
            self.heading = find_heading(filled, self.form)
            odd = find_oddities(filled, self.heading)
        first = min(filled) if self.heading is None else self.heading + 1
        self.aside = {line: "above the heading" for line in filled if line < first - 1}
        self._leave_out(odd)
        self.lines = [line for line in self.rows if line >= first and line not in self.aside]
        if any(len(self.rows[line]) > 1 for line in self.lines):  # or else a blank may be a value
            self.lines = [line for line in self.lines if self.rows[line]]
        require(any(map(self.rows.get, self.lines)), "There is a heading, but no data under it.")
        self._make_columns(of_counts)

    def numbers(self, name: str, whole: bool = False) -> Array:
        """A column's numbers, with NaN for any other cell."""
        cells = self.columns[name].cells
        distinct = set(cells)
        values = to_floats(cells, self._decimal_mark(distinct, whole))
        if any(it.endswith("%") for it in distinct):
            signed = {it.endswith("%") for it in compress(cells, abs(values) > 0)}
            require(len(signed) < 2, f"In {quoted(name)}, only some values have a % sign.")
        if code := _likely_code(values):
            question = f"Is {code} in {quoted(name)} a value, or does it mean “missing”?"
            if self.form.pick(f"{code} is", ["A value", "Missing"], [], question) == "Missing":
                values[values == float(code)] = np.nan
        return values

    def _leave_out(self, odd: dict[int, Oddity]) -> None:
        aside = {line: why for line, (points, why) in odd.items() if points >= SURE}
        doubts = {line: why for line, (points, why) in odd.items() if points == DOUBTFUL}
        if doubts and LEFT_OUT not in self.form.answers:
            self.aside |= aside | dict.fromkeys(doubts, "data?")
            label = f"Row{'s' if len(doubts) > 1 else ''} {as_ranges(doubts)}"
            question = f"{label} ({quoted(', '.join(self.rows[min(doubts)]))}): data, or not?"
            if self.form.pick(label, ["Data", "Not data"], [], question) == "Not data":
                aside |= doubts
            self.aside = {line: why for line, why in self.aside.items() if line not in odd}
        wanted = _from_ranges(self.form.typed(LEFT_OUT, as_ranges(aside)), max(self.rows))
        self.aside |= {it: aside.get(it, "left out") for it in wanted if self.rows.get(it)}

    def _make_columns(self, of_counts: bool) -> None:
        names = [] if self.heading is None else self.rows[self.heading]
        body = [self.rows[line] for line in self.lines]
        # R gives row names no heading. After a comma, an extra cell may instead be decimals.
        is_short = all(len(row) == len(names) + 1 for row in body)
        is_safe = self._separator != "Comma" or Column("", [cell(it, 0) for it in body]).is_index
        if self.heading and is_short and is_safe:
            names = self.rows[self.heading] = ["", *names]
        if self._separator in ("Comma", "Every space", "Gaps"):
            self._require_even(len(names) or int(np.median([len(row) for row in body])))
        codes = {spelling(code) for code in sequences.split(self.form.typed(MISSING))}
        for place in range(max(map(len, body))):
            cells = [cell(row, place) for row in body]
            if codes:
                cells = ["" if spelling(it) in codes else it for it in cells]
            name = " ".join(cell(names, place).split())[:200] or f"Column {place + 1}"
            while name in self.columns:
                name += f" (column {place + 1})"
            self.columns[name] = Column(name, cells)
        for name, column in list(self.columns.items()):
            self._split_out_of(name, column, of_counts)

    def _require_even(self, width: int) -> None:
        """A row with a cell too many has had a value split, and the rest are in wrong columns."""
        if line := next((it for it in self.lines if len(self.rows[it]) > width), None):
            self.aside[line] = "too many cells"
            raise InputError(
                f"Row {line:,} has {len(self.rows[line])} cells, but the table has {width}. Put a "
                "value that holds the separator in quotation marks, or leave the row out."
            )

    def _split_out_of(self, name: str, column: Column, of_counts: bool) -> None:
        """Cells such as 8 / 10 become two columns. Among measurements, 1/6 is just a number."""
        found = [_OUT_OF.fullmatch(word) for word in column.counts]
        are_scores = len({it and it[3] for it in found}) == 1 and all(
            it and it[2] != "/" for it in found
        )
        if found and all(found) and (of_counts or are_scores):
            parts = [_OUT_OF.fullmatch(it) for it in column.cells]
            for new, part in ((name, 1), (f"{name}, total", 3))[: 2 if of_counts else 1]:
                self.columns[new] = Column(new, [it[part] if it else "" for it in parts])

    @property
    def _separator(self) -> str:
        menu = self.form.menus.get(files.SEPARATOR)
        return menu.chosen if menu else ""

    def _decimal_mark(self, cells: set[str], whole: bool) -> str:
        """1,234 follows its column, or else the other columns, or else the kind of file."""
        doubtful = [it for it in cells if len(it) > 4 and reads_two_ways(it)]
        if not doubtful:
            return _MARKS[self.form.pick(DECIMAL, list(_MARKS), [_named(cells)], "")]
        marks = set(map(sure_mark, cells)) - {""}
        if whole and not marks and not all(it.endswith("000") for it in doubtful):
            marks = {"." if "," in it else "," for it in doubtful}  # a count has no decimals
        marks = marks or {sure_mark(it) for c in self.columns.values() for it in c.counts} - {""}
        usual = "," if self._separator == "Semicolon" else "."
        # Whoever writes 950 and 1.200 is not padding decimals with zeros.
        is_padded = any(it.endswith("00") for it in doubtful) and any(map(str.isdigit, cells))
        if not marks and not is_padded and all(usual in it for it in doubtful):
            marks = {usual}
        likely = [name for name, mark in _MARKS.items() if mark in marks]
        question = (
            f"{quoted(min(doubtful))} could be thousands or a decimal. Which is the decimal mark?"
        )
        return _MARKS[self.form.pick(DECIMAL, list(_MARKS), likely, question)]


def _named(cells: set[str]) -> str:
    return "Comma" if any("," in it and sure_mark(it) == "," for it in cells) else "Point"


def _likely_code(values: Array) -> str:
    """Nines that lie far from all the other values, as 9999 or -99 do."""
    distinct = np.unique(values[np.isfinite(values)])
    for end, rest in (distinct[-1:], distinct[:-1]), (distinct[:1], distinct[1:]):
        is_nines = len(rest) > 1 and re.fullmatch(r"-9+|99+", text := f"{end[0]:.15g}")
        if is_nines and (end[0] < 0 <= rest[0] or abs(end[0] - rest).min() > 2 * np.ptp(rest)):
            return text
    return ""


def as_ranges(lines: Iterable[int]) -> str:
    """Such as "2, 21-24"."""
    runs = (
        [it for _, it in run] for _, run in groupby(enumerate(sorted(lines)), lambda p: p[1] - p[0])
    )
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _from_ranges(text: str, last: int) -> list[int]:
    wanted = np.zeros(last + 1, dtype=bool)
    for word in re.findall(r"[^\s,;]++", re.sub(" ?[-–] ?", "-", text[:20_000])):
        found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)
        if not found or not int(found[1]) <= int(found[2] or found[1]) <= last:
            raise InputError(f"{quoted(word)} is not a row or a range of rows from 1 to {last:,}.")
        wanted[int(found[1]) : int(found[2] or found[1]) + 1] = True
    return np.flatnonzero(wanted).tolist()
