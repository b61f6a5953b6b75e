"""The rows under the heading that are not data: labels, subtotals and footers.

A row earns a point for each way in which it is unlike the body. SURE points set it aside, and
DOUBTFUL points are asked about.
"""

import math
import re
from typing import NamedTuple

import numpy as np

from ..numerics.arrays import Array
from .files import SAMPLE, Rows
from .layout import Body, Row, cell
from .numerals import is_number, to_floats

SURE, DOUBTFUL = 3, 2
_MOST_LABELS, _LONGEST_FOOTER, _MOST_COLUMNS = 3, 10, 4


class Oddity(NamedTuple):
    points: int
    kind: str


def find_oddities(rows: Rows, heading: int | None) -> dict[int, Oddity]:
    """`rows` are those that are not empty."""
    lines = [line for line in rows if heading is None or line > heading]
    start = min(_MOST_LABELS, len(lines) // 3)
    stop = max(len(lines) - _LONGEST_FOOTER, 2 * len(lines) // 3 + 1)
    body = Body([rows[line] for line in lines[start:stop][:SAMPLE]])
    odd = _labels({line: rows[line] for line in lines[:-1][:_MOST_LABELS]}, body)
    if heading is not None and len(rows[heading]) > 1:
        odd |= {it: Oddity(SURE, "the heading again") for it in lines if rows[it] == rows[heading]}
    if body.amounts:
        odd |= _subtotals({line: rows[line] for line in lines if line not in odd}, body.amounts[0])
        gaps = [line for line in lines[1:] if line - 1 not in rows]
        odd |= _footer({line: rows[line] for line in lines if line not in odd}, body, gaps)
    return odd


def _labels(top: Rows, body: Body) -> dict[int, Oddity]:
    """Such as units, a second heading, or a row of the points possible."""
    labels = {}
    for line, row in top.items():
        is_words = body.is_title(row) or (body.is_names(row) and not any(map(is_number, row)))
        points = SURE if is_words else 1 + _blanks(row, body) + _is_full_marks(row, body)
        if points < DOUBTFUL:
            break
        labels[line] = Oddity(points, "a label")
    return labels


def _is_full_marks(row: Row, body: Body) -> bool:
    """Whether a named row has only round numbers, above all those below it."""
    places = [at for at in body.amounts if len(body.columns[at].values) > 2]
    values = to_floats([cell(row, at) for at in places])
    tops = np.array([body.columns[at].values.max() for at in places])
    is_new = bool(places and _name(row)) and not any(it.holds(_name(row)) for it in body.columns)
    return is_new and all(values > tops) and all(np.isin(values, (10, 20, 25, 50, 100)))


def _subtotals(rows: Rows, place: int) -> dict[int, Oddity]:
    """The rows that each add up or average a run of rows with another name."""
    values = np.nan_to_num(to_floats([cell(row, place) for row in rows.values()])).tolist()
    is_sure, total, run = {}, 0.0, list[Row]()
    for (line, row), value in zip(rows.items(), values, strict=True):
        is_sum = math.isclose(value, total)
        is_mean = len(run) < SAMPLE and math.isclose(value * len(run), total, rel_tol=1e-3)
        is_mean = is_mean and len(set(map(_name, run))) == 1 and _name(row) != _name(run[0])
        if len(run) < 2 or not value or not (is_sum or is_mean):
            total += value
            run.append(row)
            continue
        names, digits = set(map(_name, run)), len(f"{value:.12g}".replace(".", "").strip("-0"))
        if _name(row) not in names and (len(names) == 1 or digits > 3):
            is_sure[line] = digits > 3
        total, run = 0.0, []
    return {it: Oddity(SURE, "a total") for it in is_sure if is_sure[it] or len(is_sure) > 1}


def _footer(rows: Rows, body: Body, gaps: list[int]) -> dict[int, Oddity]:
    """The longest tail of which every row is a note, or is at least doubtful."""
    lines, places = list(rows), body.amounts[:_MOST_COLUMNS]
    columns = {at: to_floats([cell(row, at) for row in rows.values()]) for at in places}
    for count in range(min(_LONGEST_FOOTER, (len(lines) - 1) // 2), 0, -1):
        tail = [rows[line] for line in lines[-count:]]
        statistics = {place: _Statistics(column[:-count]) for place, column in columns.items()}
        names = [_name(rows[line]) for line in lines[:-count][-SAMPLE:]]
        points = _tail_points(tail, body, statistics, names, is_apart=gaps[:1] == [lines[-count]])
        if min(points) >= DOUBTFUL:
            return {it: Oddity(n, "a footer") for it, n in zip(lines[-count:], points, strict=True)}
    return {}


class _Statistics:
    """The summaries of a column that somebody might write under it."""

    @np.errstate(all="ignore")
    def __init__(self, values: Array) -> None:
        self.values = rest = values[np.isfinite(values)]
        if len(rest) > 1:
            sd = rest.std(ddof=1)
            spreads = rest.std(), sd, sd**2, sd / np.sqrt(len(rest)), np.ptp(rest)
            self.others = np.array([np.median(rest), rest.min(), rest.max(), len(rest), *spreads])

    @np.errstate(all="ignore")
    def points(self, text: str) -> int:
        """For being one of them: the fewer, the likelier that is to be a coincidence."""
        rest, (value,), decimals = (
            self.values,
            to_floats([text]),
            re.search(r"[.,](\d{0,20}[1-9])", text),
        )
        if len(rest) < 2:
            return 0
        last_place = 10.0 ** -min(len(decimals[1]), 12) if decimals else 1.0
        misses = abs(value - np.array([rest.sum(), rest.mean(), *self.others]))
        is_sum, is_mean, *is_other = misses <= 0.5001 * last_place
        if is_sum and value > rest.max():
            return SURE if value * len(rest) >= 200 * last_place else DOUBTFUL
        room = np.ptp(rest) / last_place  # how many values it could have had
        if not room or not (is_mean or any(is_other)):
            return 0
        if value in rest:
            return int(np.mean(rest == value) <= 0.15)
        is_outside = not rest.min() <= value <= rest.max() and len(rest) > 4
        return 1 + int(is_outside or room >= (20 if is_mean else 100)) + int(room >= 200)


def _tail_points(
    tail: list[Row],
    body: Body,
    statistics: dict[int, _Statistics],
    names: list[str],
    is_apart: bool,
) -> list[int]:
    numbers = [{at: row[at] for at in statistics if is_number(cell(row, at))} for row in tail]
    each = [sorted(statistics[at].points(it) for at, it in row.items()) for row in numbers]
    summaries = list(map(_overall, each))
    first, own_names = body.columns[0], list(map(_name, tail))
    names_repeat = len(set(names)) <= 0.75 * len(names) or bool(first.sides)

    def points(row: Row, name: str, amounts: dict[int, str], summary: int) -> int:
        if not amounts:
            is_note = is_apart or body.is_title(row) or len(row) > len(body.columns) + 1
            return SURE if is_note else 0
        pairs = zip(row, body.columns, strict=False)
        belongs = any(it.repeats and not it.is_numeric and it.holds(word) for word, it in pairs)
        unlike = is_apart - (belongs and len(body.columns) > 2) + _blanks(row, body) + summary
        if not name or name in names or own_names.count(name) > 1:
            return unlike - 1
        has_company = len(tail) > 1 and all(summaries) and numbers.count(amounts) < 3
        is_among_ids = first.is_numeric and first.is_id and row[0] == name
        return unlike + is_apart + names_repeat + has_company + 2 * is_among_ids

    scores = list(map(points, tail, own_names, numbers, summaries))
    # No data follow a row that is surely a summary.
    if summaries[0] + 2 * is_apart >= SURE <= scores[0] and not set(own_names) & set(names):
        return [max(score + 2, DOUBTFUL) for score in scores]
    return scores


def _overall(points: list[int]) -> int:
    """From the sorted points of a row's cells: its middle one's, or a little less than its best."""
    return max(points[len(points) // 2], points[-1] - (len(points) > 4)) if points else 0


def _name(row: Row) -> str:
    return next((it for it in row if it and not is_number(it)), "")


def _blanks(row: Row, body: Body) -> int:
    """How many of the names and ids that always come before the numbers this row lacks."""
    if not body.amounts or not any(map(is_number, row)):
        return 0
    before = enumerate(body.columns[: body.amounts[-1]])
    always = (at for at, it in before if all(it.cells) and (not it.is_measure or it.is_serial))
    return sum(not cell(row, place) for place in always)
