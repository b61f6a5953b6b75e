"""The groups that the classrooms lesson works on, and the text that carries them in a link."""

import csv
import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from core import InputError
from core.checks import require
from core.classrooms import EIGHT_SCHOOLS, Groups, simulate
from core.formatting import counted, exact
from core.numerics.arrays import Array
from core.reading.limits import MAX_GROUPS
from core.reading.numerals import to_float
from lessons.kit.values import Values

LONGEST = 25_000  # characters of text
LONGEST_ESCAPED = 45_000  # characters in a link, where one letter can become twelve
LARGEST = 1e15
FORMS = "name, size, mean, sd” or “name, mean, standard error"
EXAMPLE = """\
North, 4, 83.5, 9.1
South, 31, 68.2, 11.4
East, 12, 74.9, 10.2
West, 2, 57.0, 7.8
Centre, 22, 71.3, 12.0
Harbour, 7, 64.4, 8.9"""


class NamedGroups(NamedTuple):
    names: Sequence[str]
    groups: Groups
    code: str  # Python that builds `groups`
    builder: str  # the name that `code` needs from core.classrooms
    sizes: Array | None = None
    truth: Array | None = None
    title: str = "Mean score"


def chosen_groups(values: Values) -> NamedGroups:
    if values.data == "own":
        return read(values.groups)
    if values.data == "schools":
        names = [f"School {letter}" for letter in "ABCDEFGH"]
        title = "Effect of coaching (points)"
        return NamedGroups(
            names, EIGHT_SCHOOLS, code="EIGHT_SCHOOLS", builder="EIGHT_SCHOOLS", title=title
        )
    design = values.classes, values.smallest, values.largest, values.spread, values.sigma
    groups, sizes, truth = simulate(np.random.default_rng(values.seed), *design)
    tags = (
        ascii_uppercase[: values.classes] if values.classes <= 26 else range(1, values.classes + 1)
    )
    return NamedGroups(
        names=[f"Class {tag}" for tag in tags],
        groups=groups,
        code=f"simulate(default_rng({values.seed}), {', '.join(map(repr, design))}).groups",
        builder="simulate",
        sizes=sizes,
        truth=truth,
        title="Mean score (simulated)",
    )


def read(text: str) -> NamedGroups:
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
    if len(columns) == 3:
        groups, call, sizes = Groups.from_summaries(*columns), "Groups.from_summaries", columns[0]
    else:
        groups, call, sizes = Groups(*columns), "Groups", None
    require(
        groups.errors.min() >= max(1e-11 * abs(groups.means).max(), 1 / LARGEST),
        "A standard error is too small to compute with beside these means. "
        "Subtract a round number from the scores, or change their units.",
    )
    lists = "".join(f"    {column},\n" for column in columns.tolist())
    return NamedGroups(
        names, groups, code=f"{call}(\n{lists})", builder="Groups", sizes=sizes, title="Mean"
    )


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
    return plain(name) or f"Line {at}", numbers


def _read_number(at: int, text: str) -> float:
    try:
        value = to_float(text)
    except InputError as problem:
        raise InputError(f"Line {at}: {problem}.") from None
    if abs(value) > LARGEST:
        raise InputError(f"Line {at}: numbers can be no larger than {exact(LARGEST)}.")
    return value


def plain(name: str) -> str:
    """On one line, without the control characters that an SVG cannot hold."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", name).split())
