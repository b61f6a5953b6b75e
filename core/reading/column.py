"""What a column seems to hold."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np

from .numerals import reads_two_ways, to_floats
from .outcomes import is_missing, sides, spelling

_SAMPLE = 1000
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{2}")


def has_word(name: str, words: str) -> bool:
    """Whether the name holds one of these words, in the singular or the plural."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", name[:200]).casefold()
    return any(re.search(rf"\b{word}(e?s)?\b", name) for word in words.split())


class Column:
    """The cells, and a judgement of them that is made from a sample."""

    def __init__(self, name: str, cells: Sequence[str], place: int = 0) -> None:
        self.name, self.cells, self.place = name, cells, place
        if len(cells) > _SAMPLE:
            places = np.random.default_rng(0).choice(len(cells), _SAMPLE, replace=False)
            cells = [cells[place] for place in sorted(places.tolist())]
        filled = [cell for cell in cells if not is_missing(cell)]
        values = to_floats(filled)
        values[np.isinf(values)] = np.nan
        self.values = values[~np.isnan(values)]
        self.counts = Counter(map(spelling, filled))
        self.sides = sides(self.counts)
        self.is_numeric = 2 * len(self.values) >= len(filled) > 0
        is_count = (values >= 0) & (values % 1 == 0)
        others = list(compress(filled, ~np.isnan(values) & ~is_count))
        has_thousands = is_count.any() and all(map(reads_two_ways, others))  # as 950 and 1.200
        self.is_whole = self.is_numeric and (not others or has_thousands)
        self.repeats = 0 < len(self.counts) <= 0.75 * len(filled)

    def holds(self, cell: str) -> bool:
        return spelling(cell) in self.counts

    def is_outcome(self, cell: str) -> bool:
        """Whether the cell is one of the words of its pair of outcomes."""
        pair = sides(self.counts + Counter([spelling(cell)]))  # T alone could be in either of two
        return any(spelling(cell) in side for side in pair)

    def is_named(self, words: str) -> bool:
        return has_word(self.name, words)

    @property
    def is_index(self) -> bool:
        """Whether it counts upwards, as row numbers and years do."""
        if not self.is_whole or len(self.values) < 2:
            return False
        return all(np.diff(self.values) > 0) and np.ptp(self.values) < 1.2 * len(self.cells)

    @property
    def is_serial(self) -> bool:
        """Whether it gives each row a number of its own."""
        return self.is_index or (self.is_whole and not self.repeats and self.values.min() >= 1000)

    @property
    def is_id(self) -> bool:
        """Whether it says which row or when, and so measures nothing."""
        if self.is_named("id date") or (self.counts and all(map(_DATE.match, self.counts))):
            return True
        is_long_enough = self.is_index and len(self.values) > (2 if self.values[0] < 2 else 4)
        return is_long_enough or (self.place == 0 and self.may_be_id)

    @property
    def may_be_id(self) -> bool:
        """Whether it looks like years or long codes, as salaries and populations can too."""
        if not self.is_numeric or not all(map(str.isdigit, self.counts)):
            return False
        lengths = set(map(len, self.counts))
        are_codes = len(lengths) == 1 and min(lengths) > 4 and len(self.values) > 2
        return are_codes or all((self.values >= 1900) & (self.values <= 2100))

    @property
    def is_measure(self) -> bool:
        return self.is_numeric and not self.is_id
