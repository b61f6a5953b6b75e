"""A column's cells as numbers: their decimal mark, their unit, and a code that means “missing”."""

import re
from collections.abc import Iterable
from itertools import compress

import numpy as np

from ..checks import InputError
from ..numerics.arrays import Array
from .column import Column
from .form import Form
from .numerals import quoted, reads_two_ways, sure_mark, to_floats

DECIMAL = "Decimal mark"
_MARKS = {"Point": ".", "Comma": ","}
_WITH_UNIT = re.compile(r"(-?[\d.,]++) ?(?:(?:/ ?|of |out of )(\d++)|(°?[^\W\d]{1,3}+|°))")


def numbers(column: Column, others: Iterable[Column], usual: str, whole: bool, form: Form) -> Array:
    """With NaN for any other cell. `usual` is the decimal mark in this kind of file."""
    cells, distinct = column.cells, set(column.cells)
    marks = _likely_marks(distinct, others, usual, whole)
    likely = [name for name, mark in _MARKS.items() if mark in marks]
    example = next(filter(reads_two_ways, cells), "") if len(likely) != 1 else ""
    question = f"{quoted(example)} could be thousands or a decimal. Which is the decimal mark?"
    values = to_floats(cells, _MARKS[form.pick(DECIMAL, list(_MARKS), likely, question)])
    if any(it.endswith("%") for it in distinct):
        examples = {it.endswith("%"): quoted(it) for it in compress(cells, abs(values) > 0)}
        if len(examples) > 1:
            pair = " and ".join(examples.values())
            raise InputError(f"Of {pair}, only one has a % sign. Mend or leave out its row.")
    if code := _likely_code(values):
        question = f"Is {code} in {quoted(column.name)} a value, or does it mean “missing”?"
        if form.pick(f"{code} is", ["A value", "Missing"], [], question) == "Missing":
            values[values == float(code)] = np.nan
    return values


def without_unit(column: Column) -> Column:
    """Without a unit that all of its cells have, as in 72 kg or 8/10. Classes 7a and 8a stay."""
    units = {_split(word)[1:] for word in column.counts}
    are_names = column.repeats and not column.is_numeric and len(column.counts) <= 12
    if len(units) != 1 or units == {("", "")} or len(column.counts) < 2 or are_names:
        return column
    pairs = ((it, _split(it.casefold())) for it in column.cells)
    cells = [parts[0] if parts[1:] in units else it for it, parts in pairs]
    return Column(column.name, cells, column.place)


def out_of(column: Column) -> list[Column]:
    """A column of counts such as 14/100 as two columns. Any other stays as it is."""
    if not column.counts or not all(_split(word)[1] for word in column.counts):
        return [column]
    some, totals, _ = zip(*map(_split, column.cells), strict=True)
    name, place = column.name, column.place
    return [Column(name, some, place), Column(f"{name}, total", totals, place)]


def _split(cell: str) -> tuple[str, ...]:
    """Its number, what that is out of, and its unit."""
    found = _WITH_UNIT.fullmatch(cell)
    return found.groups("") if found else (cell, "", "")


def _likely_marks(cells: set[str], others: Iterable[Column], usual: str, whole: bool) -> set[str]:
    """1,234 follows its column, or else the other columns, or else the kind of file."""
    doubtful = [it for it in cells if len(it) > 4 and reads_two_ways(it)]
    if not doubtful:
        return {","} if any("," in it and sure_mark(it) == "," for it in cells) else {"."}
    if marks := set(map(sure_mark, cells)) - {""}:
        return marks
    if whole and not all(it.endswith("000") for it in doubtful):  # a count has no decimals
        return {"." if "," in it else "," for it in doubtful}
    if marks := {sure_mark(it) for other in others for it in other.counts} - {""}:
        return marks
    # Whoever writes 950 and 1.200 is not padding decimals with zeros.
    is_padded = any(it.endswith("00") for it in doubtful) and any(map(str.isdigit, cells))
    return {usual} if not is_padded and all(usual in it for it in doubtful) else set()


def _likely_code(values: Array) -> str:
    """Nines that lie far from all the other values, as 9999 or -99 do."""
    distinct = np.unique(values[np.isfinite(values)])
    for end, rest in (distinct[-1:], distinct[:-1]), (distinct[:1], distinct[1:]):
        is_nines = len(rest) > 1 and re.fullmatch(r"-9+|99+", text := f"{end[0]:.15g}")
        if is_nines and (end[0] < 0 <= rest[0] or abs(end[0] - rest).min() > 2 * np.ptp(rest)):
            return text
    return ""
