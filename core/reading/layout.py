"""Which row is the heading. It is told by its shape and not by its words, so in any language."""

from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest

import numpy as np

from .column import Column
from .files import SAMPLE, Rows
from .form import NONE, Form
from .numerals import is_number, quoted, to_float_or_nan
from .outcomes import is_missing

HEADING = "Heading"
_DEEPEST = 30
Row = list[str]


def cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


class Body:
    """What these rows are like, to hold another row against."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.columns = [
            Column("", it, at) for at, it in enumerate(zip_longest(*rows, fillvalue=""))
        ]
        blanks = [column.cells.count("") for column in self.columns]
        self.full = [place for place, count in enumerate(blanks) if count <= len(rows) / 5]
        numeric = [place for place, column in enumerate(self.columns) if column.is_numeric]
        measures = [place for place in numeric if self.columns[place].is_measure]
        # Before other numbers, one that each row has to itself is likely an id.
        self.amounts = [it for it in measures[:-1] if not self.columns[it].is_serial]
        self.amounts += measures[-1:] or numeric[-1:]

    def is_title(self, row: Row) -> bool:
        first, *rest = filter(None, row)
        is_comment = first == "#" and len(row) > len(self.columns)
        is_alone = len(self.full) > 1 and not rest and not is_number(first)
        return is_comment or (is_alone and len(row) - 1 < self.full[-1])

    def is_names(self, row: Row) -> bool:
        """Whether it has other words where the body has numbers, or a pair of outcomes."""
        filled = [
            (it, under) for it, under in zip(row, self.columns, strict=False) if not is_missing(it)
        ]
        over_numbers = [not is_number(it) for it, under in filled if under.is_numeric]
        over_outcomes = [not under.is_outcome(it) for it, under in filled if under.sides]
        words = over_numbers or over_outcomes
        return 2 * sum(words) > len(words)

    def is_data(self, row: Row) -> bool:
        return all(cell(row, place) for place in self.full) and not self.is_names(row)


def find_heading(rows: Rows, form: Form) -> int | None:
    """`rows` are those that are not empty."""
    lines = list(rows)[:SAMPLE]
    options = {NONE: None} | {f"Row {line}": line for line in lines[:_DEEPEST]}
    candidates = _likely_headings(rows, lines)
    likely = [option for option, line in options.items() if line in candidates]
    first = quoted(", ".join(rows[candidates[0] or lines[0]]))
    question = f"Which row, if any, names the columns? It may be {first}."
    return options[form.pick(HEADING, list(options), likely, question)]


def _likely_headings(rows: Rows, lines: list[int]) -> list[int | None]:
    """One candidate, or the two of a toss-up."""
    body = Body([rows[line] for line in lines[min(len(lines) // 2, _DEEPEST) :]])
    for before, line in pairwise(lines[:10]):
        if line > before + 1 and (headings := _after_a_gap(rows, lines, line)):
            return headings
    top = takewhile(lambda line: not body.is_data(rows[line]), lines[:-1][:_DEEPEST])
    names = [line for line in top if body.is_names(rows[line]) and not body.is_title(rows[line])]
    if names:  # over a single column, the first of two names is a title
        names = names[-1:] if len(body.columns) == 1 else names
        return [max(names, key=lambda line: len(set(filter(None, rows[line]))))]
    titles = takewhile(lambda line: body.is_title(rows[line]), lines[:-1])
    first, *rest = lines[len(list(titles)) :]
    verdicts = _is_heading(rows[first], Body([rows[line] for line in rest])) if rest else [False]
    return [first if verdict else None for verdict in verdicts]


def _after_a_gap(rows: Rows, lines: list[int], line: int) -> list[int | None]:
    """This row, if it is a heading that follows details such as “Rows, 25”, or a toss-up."""
    row, body = rows[line], Body([rows[below] for below in lines if below > line])
    if not body.is_names(row) or any(map(is_number, row)) or not 1 < len(row) == len(body.columns):
        return []
    above = [rows[it] for it in lines if it < line]
    pairs = zip(row, body.columns, strict=True)
    is_new = any(
        under.repeats and not under.is_numeric and not under.holds(it) for it, under in pairs
    )
    if is_new or all(len(it) < len(row) for it in above):
        return [line]
    return [] if any(it.repeats and not it.is_numeric for it in body.columns) else [line, None]


def _is_heading(row: Row, body: Body) -> list[bool]:
    """With no words over numbers, a heading is a row of cells that the body never holds."""
    pairs = list(zip(row, body.columns, strict=False))
    new = [(it, under) for it, under in pairs if not under.holds(it)]
    numbers = [to_float_or_nan(it) for it in row if is_number(it)]
    is_numbered = len(numbers) > 1 and all(np.diff(numbers) == 1) and len(new) > 1
    has_year = any(
        under.is_numeric and under.values.max() < 1000 and 1900 <= to_float_or_nan(it) <= 2100
        for it, under in new
    )
    lacks_row_names = len(row) == len(body.full) - 1 and not numbers
    has_corner = not row[0] and body.columns[0].is_index
    if has_corner or lacks_row_names or (is_numbered and (len(numbers) > 2 or has_year)):
        return [True]
    if any(under.is_numeric for _, under in pairs):
        return [True, False] if is_numbered or has_year else [False]
    if len(body.columns) > 1:
        is_over_a_pair = any(
            under.repeats and len(under.counts) == 2 and not under.sides for _, under in new
        )
        return [True] if is_over_a_pair else [True, False]
    together = Column("", [row[0], *body.columns[0].cells])
    if not new or (together.is_outcome(row[0]) and len(together.counts) == 2):
        return [False]
    under = body.columns[0]
    is_settled = len(under.counts) == 2 or (
        len(under.counts) > 2 and min(under.counts.values()) > 1
    )
    return [True] if is_settled and not under.sides else [True, False]
