"""A small table that somebody types into a field: its cells, and its exact fractions."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..checks import InputError, require
from .numerals import to_fraction

LARGEST = 10**300


def read_fraction(name: str, text: str) -> Fraction:
    """A number written as 1/36, 0.05, 5% or 1e-12."""
    text = text.strip()
    require(bool(text), f"{name} is empty.")
    try:
        value = to_fraction(text)
    except InputError as problem:
        raise InputError(f"{name}: {problem}.") from None
    require(value >= 0, f"{name} cannot be negative.")
    require(len(text) <= 100, f"{name} has too many digits.")
    fits = not value or (value <= LARGEST and value * LARGEST >= 1)
    require(fits, f"{name} must be 0, or from 1e-300 to 1e300.")
    return value


def written(value: Fraction) -> str:
    """As a fraction if that is short, or else as a decimal."""
    return str(value) if max(value.as_integer_ratio()) <= 1000 else f"{float(value):.15g}"


def cells(text: str) -> list[list[str]]:
    """Comma-separated lines as rows of cells, without the blank ones."""
    return [row for row in csv.reader(text.splitlines()) if "".join(row).strip()]


def lines(rows: Iterable[Sequence[str]]) -> str:
    """The text that `cells` reads as these rows."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().removesuffix("\n")
