"""What parts the columns in lines of text."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..checks import require
from .form import NONE
from .limits import MAX_COLUMNS, TOO_WIDE
from .numerals import is_number
from .outcomes import is_run

TAB, SEMICOLON, BAR, COMMA = "Tab", "Semicolon", "Bar", "Comma"
SPACE, GAPS = "Every space", "Gaps"
_MARKS = {TAB: "\t", SEMICOLON: ";", BAR: "|", COMMA: ",", SPACE: " ", NONE: "\0"}
SEPARATORS = (TAB, SEMICOLON, BAR, COMMA, SPACE, GAPS, NONE)
_GAP = re.compile(r"  ++|(?<=\d) | (?=[-+.]?\d)")  # so that “Oak Hill” is one cell


def split_lines(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == GAPS:
        rows = (_GAP.split(line.strip(), MAX_COLUMNS) for line in lines)
        return (row if len(row) > 1 else row[0].split() for row in rows)
    mark = _MARKS[separator]
    tidy = (_tidied(line, mark) for line in lines)
    return csv.reader(tidy, delimiter=mark, skipinitialspace=True, strict=True)


def likely_separators(lines: list[str]) -> list[str]:
    """The one that most often splits neighbouring lines alike. csv.Sniffer is misled by titles."""
    agreement = {it: _agreement(lines, it) for it in SEPARATORS if it != NONE}
    best = max(TAB, SEMICOLON, BAR, COMMA, key=agreement.__getitem__)
    if not agreement[best] or agreement[SPACE] > agreement[best]:
        best = max(SPACE, GAPS, key=agreement.__getitem__)
    if not agreement[best]:
        return [NONE]
    return _or_none(lines, best) if best in (COMMA, SPACE, GAPS) else [best]


def _tidied(line: str, mark: str) -> str:
    line = line.strip(" ").rstrip(mark)
    require(line.count(mark) < 20 * MAX_COLUMNS, TOO_WIDE)
    if '" ' in line:  # the strict reader allows nothing after a closing quotation mark
        line = re.sub(f'" ++(?=[{mark}])', '"', line)
    return line + "\n"


def _agreement(lines: list[str], separator: str) -> int:
    """How many neighbours it splits alike, plus 1. It is 0 if most lines are not split at all."""
    if separator in (SPACE, GAPS):  # spaces part only cells that are values, not a name's words
        rows = list(split_lines((line.replace('"', "") for line in lines), separator))
        widths = [len(row) for row in rows]
        has_values = [any(map(is_number, row)) or is_run("".join(row)) for row in rows]
        if 2 * sum(has_values) < len(rows):
            return 0
    else:
        widths = [re.sub('"[^"]*+"', "", line).count(_MARKS[separator]) + 1 for line in lines]
    if 2 * sum(width > 1 for width in widths) < len(widths):
        return 0
    return 1 + sum(a == b > 1 for a, b in pairwise(widths))


def _or_none(lines: list[str], separator: str) -> list[str]:
    """A line such as 1,5 or 12 345 is two numbers or one. A heading can say which."""
    first = next((at for at, line in enumerate(lines) if is_number(line)), len(lines))
    if lines[0].startswith(","):  # a heading with a blank corner
        first += 1
    mark, start = (",", first) if separator == COMMA else (" ", min(first, 2))
    with_digits = [line for line in lines[start:] if re.search(r"\d", line)]
    if not with_digits or not all(map(is_number, with_digits)):
        return [separator]
    if not all(mark in line for line in lines[first:]):
        return [NONE]
    if not first:
        return [separator, NONE]
    return [separator if mark in lines[first - 1] else NONE]
