"""Choosing a table's columns for their parts, and checking each cell that will count."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, compress, filterfalse

import numpy as np

from ..checks import InputError, require
from ..formatting import exact
from ..numerics.arrays import Array
from .column import Column
from .form import NONE
from .limits import MAX_CELLS, MAX_COUNT, MAX_GROUPS
from .numerals import is_number, quoted, to_floats
from .outcomes import is_missing, sides, spelling
from .shapes import Role
from .table import Table

BLANK, _NO_GROUP = "(blank)", "no group"
SUCCESS, FAILURE = "A success is", "A failure is"


class Parts:
    """Several columns in one part are read end to end, as if they were one."""

    def __init__(self, table: Table) -> None:
        self.table, self.form = table, table.form
        self.free = [it for it in table.columns.values() if it.counts]
        self.lines = np.array(table.lines)
        self.used = np.ones(len(self.lines), dtype=bool)
        self.is_wide = False

    def take(self, role: Role, likely: Sequence[Column] = ()) -> Column:
        require(bool(self.free), f"No column is left for “{role.label}”. Change what each row is.")
        likely = likely or role.candidates(self.free)
        if len(self.table.columns) == 1 and not (self.table.heading and self.free[0].is_id):
            likely = self.free
        elif len(likely) == 1 and likely[0].may_be_id and not likely[0].is_named(role.names):
            likely = []
        question = f"Which column has the {role.label.lower()}?"
        name = self.form.pick(role.label, _names(self.free), _names(likely), question)
        self.free = [it for it in self.free if it.name != name]
        return self.table.columns[name]

    def take_several(self, role: Role) -> list[Column]:
        likely = [it for it in self.free if role.fits(it) and (it.may_be_id or not it.is_id)]
        names = self.form.pick_several(
            "Columns", _names(self.free), _names(likely), "Which columns?"
        )
        require(len(names) * len(self.lines) <= MAX_CELLS / 5, "Choose fewer columns, or rows.")
        self.lines, self.used = np.tile(self.lines, len(names)), np.tile(self.used, len(names))
        self.is_wide = True
        return [self.table.columns[name] for name in names]

    def numbers(
        self, *columns: Column, least: float = -np.inf, most: float = MAX_COUNT, whole: bool = False
    ) -> Array:
        values = np.concatenate([self.table.numbers(it.name, whole) for it in columns])
        cells = [cell for column in columns for cell in column.cells]
        unread = np.isnan(values) & self.used
        words = filterfalse(is_missing, compress(cells, unread))
        slip = next((it for it in words if re.search(r"\d", it) and not is_number(it)), None)
        self._skip(unread, cells, "not a number")
        if slip:
            question = f"{quoted(slip)} cannot be read as a number. Mend it, or go on without?"
            self.form.pick("Unreadable numbers", ["Set them aside"], [], question)
        self.refuse(abs(values) > most, cells, f"is beyond ±{exact(most)}: rescale it")
        values = np.where(self.used, values, 0)
        self.refuse(values < least, cells, "cannot be negative")
        if whole:
            self.refuse(values % 1 != 0, cells, "is not a count: 0, 1, 2 and so on")
        return values

    def counts(self, *columns: Column) -> Array:
        return self.numbers(*columns, least=0, whole=True)

    def labels(self, *columns: Column) -> Array:
        """The cells as names, each spelled as it first was. A missing one is ""."""
        cells = [cell for column in columns for cell in column.cells]
        first: dict[str, str] = {}
        names = dict.fromkeys(cells, "")
        for cell in filterfalse(is_missing, list(names)):
            names[cell] = first.setdefault(spelling(cell), " ".join(cell.split())[:200])
            if len(first) > MAX_GROUPS:
                many = f"has more than {MAX_GROUPS} different values"
                raise InputError(f"{quoted(columns[0].name)} {many}. Is it the right column?")
        return np.array([names[cell] for cell in cells], dtype=object)

    def groups(self, column: Column) -> Array:
        names = self.labels(column)
        if len(set(names)) - 1 == sum(names != "") <= len(names) / 2:  # as merged cells are saved
            names = np.array(list(accumulate(names, lambda above, own: own or above)), dtype=object)
        self._skip(names == "", column.cells, _NO_GROUP)
        return names

    def outcomes(self, *columns: Column) -> Array:
        """1 for a success and 0 for a failure. Whatever is neither does not count."""
        cells = [cell for column in columns for cell in column.cells]
        labels = np.where(np.array(cells, dtype=object) == "", BLANK, self.labels(*columns))
        success, failure = self._two_sides(Counter(labels.tolist()))
        sign = dict.fromkeys(failure, 0.0) | dict.fromkeys(success, 1.0)
        values = np.array([sign.get(it, np.nan) for it in labels])
        self._skip(np.isnan(values), cells, "neither a success nor a failure")
        return np.nan_to_num(values)

    def _two_sides(self, seen: Counter[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        words = [it for it in seen if it not in ("", BLANK)]
        pair = sides(Counter({spelling(it): seen[it] for it in words})) or ((), ())
        yes, no = ([it for it in words if spelling(it) in side] for side in pair)
        are_measured = all(map(is_number, words)) and any(np.nan_to_num(to_floats(words)) % 1)
        if not (yes or no) and (are_measured or seen.total() == 1):
            raise InputError(
                f"{quoted(', '.join(words[:4]))}: a proportion needs outcomes such as 1 and 0, "
                "H and T or yes and no, or a total such as 14/100."
            )
        # Beside only one outcome, a blank may be the other.
        options, absent = ([*words, BLANK, NONE], []) if BLANK in seen else ([*words, NONE], [NONE])
        likely = absent if no and not yes else yes
        success = self.form.pick_several(SUCCESS, options, likely, "What counts as a success?")

        rest = [it for it in words if it not in success]
        if all(map(is_number, success)):
            rest = list(filter(is_number, rest))
        opposite = {tuple(yes): no, tuple(no): yes}.get(success)
        likely = opposite or {0: absent, 1: rest}.get(len(rest), [])
        options = [it for it in options if it not in success]
        return success, self.form.pick_several(
            FAILURE, options, likely, "What counts as a failure?"
        )

    def refuse(self, bad: Array, cells: Sequence[str], fault: str) -> None:
        for at in np.flatnonzero(bad & self.used)[:1].tolist():
            self.table.aside[int(self.lines[at])] = fault
            raise InputError(f"{quoted(cells[at])} in row {self.lines[at]:,} {fault}.")

    def _skip(self, bad: Array, cells: Sequence[str], reason: str) -> None:
        for at in np.flatnonzero(bad & self.used).tolist():
            line, is_blank = int(self.lines[at]), is_missing(cells[at])
            if self.is_wide and not is_blank:
                self.table.aside[line] = f"without {quoted(cells[at])}"
            elif self.table.rows[line] and not self.is_wide:
                self.table.aside[line] = "no value" if is_blank and reason != _NO_GROUP else reason
        self.used &= ~bad
        require(self.used.any(), f"No row can be used: each is blank or {reason}.")


def _names(columns: Sequence[Column]) -> list[str]:
    return [column.name for column in columns]
