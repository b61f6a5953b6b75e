"""Rows of cells as named columns, with an account of the rows that are not data."""

import re
from collections.abc import Iterable
from itertools import groupby, zip_longest

import numpy as np

from ..checks import InputError, require
from ..formatting import counted
from ..numerics.arrays import Array
from . import amounts, files, limits, sequences, shapes
from .column import Column
from .form import Form
from .layout import cell, find_heading
from .numerals import is_number, quoted
from .oddities import DOUBTFUL, SURE, Oddity, find_oddities
from .outcomes import spelling
from .separators import COMMA, GAPS, SEMICOLON, SPACE

MISSING, LEFT_OUT = "Missing-value code", "Rows left out"
DIRECTION, _DOWN, _ACROSS = "The data run", "Down the columns", "Along the rows"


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
        if not self.is_list and len(self.rows) <= limits.MAX_COLUMNS:
            self._turn()

    def _turn(self) -> None:
        """Swap the rows and the columns, if each row is a list or a part of a summary."""
        rows = [row for row in self.rows.values() if row]
        labels = [row[0] for row in rows if row[0] and len(row) > 1 and is_number(row[1])]
        are_lists = len(labels) == len(rows) < min(map(len, rows)) - 1
        are_alike = len({len(row) for row in rows if row[0] in labels}) == 1
        is_turned = len(rows) < 20 and (are_lists or (shapes.names_parts(labels) and are_alike))
        likely = _ACROSS if is_turned and not any(map(str.isdigit, labels)) else _DOWN
        if self.form.pick(DIRECTION, [_DOWN, _ACROSS], [likely], "") == _ACROSS:
            turned = zip_longest(*(row for row in rows if len(row) > 1), fillvalue="")
            self.rows = files.numbered(turned) or self.rows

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
        usual = "," if self._separator == SEMICOLON else "."
        return amounts.numbers(self.columns[name], self.columns.values(), usual, whole, self.form)

    def _leave_out(self, odd: dict[int, Oddity]) -> None:
        aside = {line: why for line, (points, why) in odd.items() if points >= SURE}
        doubts = {line: why for line, (points, why) in odd.items() if points == DOUBTFUL}
        for kind in () if LEFT_OUT in self.form.answers else dict.fromkeys(doubts.values()):
            lines = [line for line in doubts if doubts[line] == kind]
            above, self.aside = self.aside, self.aside | aside | dict.fromkeys(lines, "data?")
            label = f"{'Rows' if lines[1:] else 'Row'} {as_ranges(lines)}"
            question = f"{label} ({quoted(', '.join(self.rows[lines[0]]))}): data, or not?"
            if self.form.pick(label, ["Data", "Not data"], [], question) == "Not data":
                aside |= dict.fromkeys(lines, kind)
            self.aside = above
        wanted = _from_ranges(self.form.typed(LEFT_OUT, as_ranges(aside)), max(self.rows))
        self.aside |= {it: aside.get(it, "left out") for it in wanted if self.rows.get(it)}

    def _make_columns(self, of_counts: bool) -> None:
        names = [] if self.heading is None else self.rows[self.heading]
        body = [self.rows[line] for line in self.lines]
        # R gives row names no heading. After a comma, an extra cell may instead be decimals.
        is_short = all(len(row) == len(names) + 1 for row in body)
        is_safe = self._separator != COMMA or Column("", [cell(it, 0) for it in body]).is_index
        if self.heading and is_short and is_safe:
            names = self.rows[self.heading] = ["", *names]
        if self._separator in (COMMA, SPACE, GAPS):
            self._require_even(len(names) or int(np.median([len(row) for row in body])))
        codes = {spelling(code) for code in sequences.split(self.form.typed(MISSING))}
        for place in range(max(map(len, body))):
            cells = [cell(row, place) for row in body]
            if codes:
                cells = ["" if spelling(it) in codes else it for it in cells]
            name = " ".join(cell(names, place).split())[:200] or f"Column {place + 1}"
            while name in self.columns:
                name += f" (column {place + 1})"
            column = Column(name, cells, place)
            for it in amounts.out_of(column) if of_counts else [amounts.without_unit(column)]:
                self.columns[it.name] = it

    def _require_even(self, width: int) -> None:
        """With a cell too many, or too few between spaces, the rest are in the wrong columns."""
        fewest = 1 if self._separator == COMMA else width
        for line in self.lines:
            if self.rows[line] and not fewest <= len(self.rows[line]) <= width:
                self.aside[line] = "uneven"
                raise InputError(
                    f"Row {line:,} has {counted(len(self.rows[line]), 'cell')}, but the table has "
                    f"{width}. Write NA in a gap, and put a value that holds the separator in "
                    "quotation marks; or leave the row out."
                )

    @property
    def _separator(self) -> str:
        menu = self.form.menus.get(files.SEPARATOR)
        return menu.chosen if menu else ""


def as_ranges(lines: Iterable[int]) -> str:
    """Such as "2, 21-24"."""
    by_offset = groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0])
    runs = ([line for _, line in run] for _, run in by_offset)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _from_ranges(text: str, last: int) -> list[int]:
    wanted = np.zeros(last + 1, dtype=bool)
    for word in re.findall(r"[^\s,;]++", re.sub(" ?[-–] ?", "-", text[:20_000])):
        found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)
        if not found or not int(found[1]) <= int(found[2] or found[1]) <= last:
            raise InputError(f"{quoted(word)} is not a row or a range of rows from 1 to {last:,}.")
        wanted[int(found[1]) : int(found[2] or found[1]) + 1] = True
    return np.flatnonzero(wanted).tolist()
