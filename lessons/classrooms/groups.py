"""The groups that the classrooms lesson works on, and the text that carries them in a link."""

import csv
import io
import math
import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple
from urllib.parse import quote_plus

import numpy as np

from charts.names import shortened
from core import InputError
from core.checks import require
from core.classrooms import EIGHT_SCHOOLS, Groups, simulate
from core.columns import Estimate, Group
from core.formatting import counted, exact
from core.numerics.arrays import Array
from core.reading.form import Form
from core.reading.limits import MAX_GROUPS
from core.reading.numerals import to_float
from lessons.kit.data_reader import Offer, in_words
from lessons.kit.values import Changes, Values

LONGEST = 25_000  # characters of text
LONGEST_ESCAPED = 45_000  # and of link, where one letter can take twelve
LARGEST = 1e15
FORMS = "name, size, mean, sd” or “name, mean, standard error"
EXAMPLE = """\
North, 4, 83.5, 9.1
South, 31, 68.2, 11.4
East, 12, 74.9, 10.2
West, 2, 57.0, 7.8
Centre, 22, 71.3, 12.0
Harbour, 7, 64.4, 8.9"""


class Named(NamedTuple):
    names: Sequence[str]
    groups: Groups
    maker: str  # the name in core.classrooms that builds `groups`
    call: str  # and the Python that follows it
    sizes: Array | None = None
    truth: Array | None = None
    title: str = "Mean score"


def chosen(v: Values) -> Named:
    if v.data == "own":
        return read(v.groups)
    if v.data == "schools":
        names = [f"School {letter}" for letter in "ABCDEFGH"]
        return Named(names, EIGHT_SCHOOLS, "EIGHT_SCHOOLS", "", title="Effect of coaching (points)")
    design = v.classes, v.smallest, v.largest, v.spread, v.sigma
    groups, sizes, truth = simulate(np.random.default_rng(v.seed), *design)
    tags = ascii_uppercase if v.classes <= 26 else range(1, v.classes + 1)
    names = [f"Class {tag}" for tag in tags[: v.classes]]
    call = f"(default_rng({v.seed}), {', '.join(map(repr, design))}).groups"
    return Named(names, groups, "simulate", call, sizes, truth, "Mean score (simulated)")


def read(text: str) -> Named:
    """One group a line, with commas between its parts, or tabs as a spreadsheet pastes them."""
    lines = [(at, line) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    require(
        2 <= len(lines) <= MAX_GROUPS,
        f"Pooling needs from 2 to {MAX_GROUPS} groups, one a line: "
        f"this is {counted(len(lines), 'line')}.",
    )
    names, rows = zip(*(_read_line(at, line) for at, line in lines), strict=True)
    for (at, _), row in zip(lines, rows, strict=True):
        require(
            len(row) == len(rows[0]),
            f"Line {at} has {len(row)} numbers, but the first has {len(rows[0])}. "
            "Give every group in the same form, with points for decimals.",
        )
    columns = np.array(rows).T
    has_sizes = len(columns) == 3
    groups = Groups.from_summaries(*columns) if has_sizes else Groups(*columns)
    require(
        groups.errors.min() >= max(1e-11 * abs(groups.means).max(), 1 / LARGEST),
        "A standard error is too small to compute with beside these means. "
        "Subtract a round number from the scores, or change their units.",
    )
    lists = "".join(f"    {column},\n" for column in columns.tolist())
    call = f"{'.from_summaries' * has_sizes}(\n{lists})"
    return Named(names, groups, "Groups", call, columns[0] if has_sizes else None, title="Mean")


def _read_line(at: int, line: str) -> tuple[str, list[float]]:
    name, *cells = next(csv.reader([line.strip()], delimiter="\t" if "\t" in line else ","))
    if len(cells) not in (2, 3):
        raise InputError(f"Line {at} must be “{FORMS}”. Put a name that has a comma in quotes.")
    numbers = [_read_number(at, cell.strip()) for cell in cells]
    if len(numbers) == 2 and numbers[1] <= 0:
        raise InputError(f"Line {at}: a standard error must be above 0.")
    if len(numbers) == 3 and (numbers[0] < 1 or numbers[0] % 1):
        raise InputError(f"Line {at}: a group's size must be a whole number, 1 or more.")
    if numbers[-1] < 0:
        raise InputError(f"Line {at}: a standard deviation cannot be negative.")
    return _plain(name) or f"Line {at}", numbers


def _read_number(at: int, text: str) -> float:
    try:
        value = to_float(text)
    except InputError as problem:
        raise InputError(f"Line {at}: {problem}.") from None
    if abs(value) > LARGEST:
        raise InputError(f"Line {at}: numbers can be no larger than {exact(LARGEST)}.")
    return value


def _plain(name: str) -> str:
    """On one line, without the control characters that an SVG cannot hold."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", name).split())


def uploaded(summaries: Sequence[Group | Estimate]) -> Changes:
    """The inputs for these groups. Names are shortened only if a link could not hold them."""
    require(len(summaries) > 1, "Pooling needs at least 2 groups, and these data have one.")
    errors = (it.error if isinstance(it, Estimate) else it.sd / math.sqrt(it.n) for it in summaries)
    finest = min(filter(None, errors), default=1)

    def numbers(it: Group | Estimate) -> tuple[object, ...]:
        """With the digits that place a mean within a millionth of any standard error."""
        digits = min(max(7, math.ceil(math.log10(min(abs(it.mean) / finest, 1e17) + 1)) + 6), 17)
        mean = f"{it.mean:.{digits}g}"
        return (
            (mean, f"{it.error:.7g}") if isinstance(it, Estimate) else (it.n, mean, f"{it.sd:.7g}")
        )

    names = [_plain(group.name) for group in summaries]
    rows = list(map(numbers, summaries))
    for most in (200, 60, *range(40, 5, -2)):
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows(
            (name, *row) for name, row in zip(shortened(names, most), rows, strict=True)
        )
        text = file.getvalue().rstrip()
        if len(text) <= LONGEST and len(quote_plus(text)) <= LONGEST_ESCAPED:
            break
    return {"data": "own", "groups": text}


def offer(statistics: Sequence[Group | Estimate], v: Values, form: Form) -> Offer:
    changes = dict(uploaded(statistics))
    read(changes["groups"])  # what the screen would refuse must not replace what it has
    return Offer(changes, [f"{counted(len(statistics), 'group')}. {in_words(statistics[0])}, …"])
