"""What a column seems to hold."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from .numerals import reads_two_ways, to_floats
from .outcomes import is_missing, sides, spelling

_SAMPLE = 1000
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{2}")


class Column:
    """The cells, and a judgement of them that is made from a sample."""

    def __init__(self, name: str, cells: Sequence[str]) -> None:
        self.name, self.cells = name, cells
        if len(cells) > _SAMPLE:
            places = np.random.default_rng(0).choice(len(cells), _SAMPLE, replace=False)
            cells = [cells[place] for place in np.sort(places)]
        filled = [cell for cell in cells if not is_missing(cell)]
        values = to_floats(filled)
        values[np.isinf(values)] = np.nan
        self.values = values[~np.isnan(values)]
        self.counts = Counter(map(spelling, filled))
        self.sides = sides(self.counts)
        self.is_numeric = 2 * len(self.values) >= len(filled) > 0
        are_counts = (values >= 0) & (values % 1 == 0)
        others = [
            cell for cell, odd in zip(filled, np.isfinite(values) & ~are_counts, strict=True) if odd
        ]
        has_thousands = are_counts.any() and all(map(reads_two_ways, others))  # as 950 and 1.200
        self.is_whole = self.is_numeric and (not others or has_thousands)
        self.repeats = 0 < len(self.counts) <= 0.75 * len(filled)

    def holds(self, cell: str) -> bool:
        return spelling(cell) in self.counts

    def is_outcome(self, cell: str) -> bool:
        """Whether the cell is one of the words of its pair of outcomes."""
        pair = sides(self.counts + Counter([spelling(cell)]))  # T alone could be in either of two
        return any(spelling(cell) in side for side in pair)

    def is_named(self, words: str) -> bool:
        """Whether the name holds one of these words, in the singular or the plural."""
        name = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", self.name).casefold()
        return any(re.search(rf"\b{word}(e?s)?\b", name) for word in words.split())

    @property
    def is_index(self) -> bool:
        """Whether it counts upwards, as row numbers and years do."""
        if not self.is_whole or len(self.values) < 2:
            return False
        return all(np.diff(self.values) > 0) and np.ptp(self.values) < 1.2 * len(self.cells)

    @property
    def is_id(self) -> bool:
        """Whether it says which row or when, and so measures nothing."""
        if self.is_named("id date") or (self.counts and all(map(_DATE.match, self.counts))):
            return True
        if not self.is_whole or self.sides:
            return False
        count, lengths = len(self.values), {len(word) for word in self.counts}
        are_codes = len(lengths) == 1 and min(lengths) > 4 and count > 2
        are_years = all((self.values >= 1900) & (self.values <= 2100))
        numbers_rows = self.is_index and count > (2 if self.values[0] < 2 else 4)
        return are_codes or are_years or numbers_rows

    @property
    def is_measure(self) -> bool:
        return self.is_numeric and not self.is_id
