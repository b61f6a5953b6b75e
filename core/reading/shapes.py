"""What one row of a table stands for, and which columns could play each part in that."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

import numpy as np

from .column import Column, has_word
from .outcomes import PAIRS, spelling

ONE = "One observation"
WIDE = "Several observations"
TALLY = "A value, and how often"
OUT_OF = "Successes out of trials"
BOTH = "Successes and failures"
EXPOSED = "Events in an exposure"
SUMMARY = "Size, mean and sd"
ESTIMATE = "Estimate and standard error"
SHAPES = {
    "proportion": (ONE, WIDE, TALLY, OUT_OF, BOTH),
    "rate": (ONE, WIDE, TALLY, EXPOSED),
    "mean": (ONE, WIDE, TALLY, SUMMARY),
    "groups": (ONE, WIDE, TALLY, SUMMARY, ESTIMATE),
}


class Role(NamedTuple):
    """A part that a column can play. Its usual `names` only ever settle a toss-up."""

    label: str
    fits: Callable[[Column], bool]
    names: str = ""

    def candidates(self, columns: list[Column]) -> list[Column]:
        fitting = [it for it in columns if self.fits(it) and not it.is_named("id date")]
        by_name = ([it for it in fitting if it.is_named(name)] for name in self.names.split())
        named = next(filter(None, by_name), [])
        others = [it for it in fitting if not it.is_id]
        if self is not GROUP and self is not NAME:
            others = [it for it in others if not it.is_named(GROUP.names)]
        known = [it for it in others if it.sides] if self is OUTCOMES else []
        words = [it for it in others if not it.is_numeric] if self in (GROUP, NAME) else []
        if self is VALUES:
            others = [it for it in others if not it.is_named(TIMES.names)]
        return named or known or words or others

    def is_among(self, columns: list[Column]) -> bool:
        return any(self.fits(it) and it.is_named(self.names) for it in columns)


def _whole(column: Column) -> bool:
    return column.is_whole


def _numeric(column: Column) -> bool:
    return column.is_numeric


def _two_valued(column: Column) -> bool:
    """Two values make up most of it, or it is words that come again and again."""
    commonest = sum(count for _, count in column.counts.most_common(2))
    is_pair = commonest >= 0.75 * column.counts.total() > 0
    return bool(column.sides) or is_pair or (column.repeats and not column.is_numeric)


_GROUPS = "class group variant school treatment"
GROUP = Role("Group", lambda it: 1 < len(it.counts) < len(it.cells), _GROUPS)
NAME = Role("Group", lambda it: bool(it.counts), _GROUPS)  # where each row is a whole group
OUTCOMES = Role("Outcomes", _two_valued, "outcome result")
EVENTS = Role("Events", _whole, "event")
VALUES = Role("Values", _numeric, "score value")
TIMES = Role("How often", _whole, "n count freq frequency")
TRIALS = Role("Trials", _whole, "n trial total visitor")
SUCCESSES = Role("Successes", _whole, "y success")
FAILURES = Role("Failures", _whole, "failure")
EXPOSURE = Role("Exposure", _numeric, "exposure")
SIZE = Role("Size", _whole, "n size count obs")
MEAN = Role("Mean", _numeric, "m mean average effect estimate")
SD = Role("Standard deviation", _numeric, "sd stdev stddev deviation std")
ERROR = Role("Standard error", _numeric, "se sem error")
OBSERVED = {"proportion": OUTCOMES, "rate": EVENTS, "mean": VALUES, "groups": VALUES}


def likely_shapes(model: str, columns: list[Column], grouped: bool, headed: bool) -> list[str]:
    """The one shape that these columns suggest, or those of a toss-up."""
    if len(columns) == 1:
        return [ONE]
    measures = [it for it in columns if it.is_measure and not it.is_named(GROUP.names)]
    labels = [it for it in GROUP.candidates(columns) if it not in measures and not it.sides]
    lacks_groups = grouped and not labels
    if model == "proportion":
        return _of_a_proportion(columns, measures, headed, lacks_groups)
    for shape, role in (SUMMARY, SD), (ESTIMATE, ERROR), (EXPOSED, EXPOSURE):
        if shape in SHAPES[model] and role.is_among(columns) and len(measures) > 1:
            return [shape]
    if len(columns[0].cells) == 1 and len(measures) > 2:
        return [ONE, WIDE]
    if lacks_groups and headed and model != "rate" and _are_alike(measures, columns):
        return [WIDE]
    if tally := _as_tally(model, columns):
        return tally
    # With several columns of numbers, a rate may have an exposure, and a block may be one sample.
    is_clear = len(measures) < 2 or (headed and model != "rate" and not lacks_groups)
    return [ONE] if is_clear else list(SHAPES[model])


def names_parts(labels: list[str]) -> bool:
    """Whether these labels are those of a summary's parts, such as n, mean and sd."""
    sets = (SIZE, MEAN, SD), (MEAN, ERROR), (EVENTS, EXPOSURE), (TRIALS,)
    has = [all(any(has_word(it, role.names) for it in labels) for role in roles) for roles in sets]
    return any(has[:3]) or (has[3] and len(labels) == 2)


def named_as_outcomes(columns: list[Column]) -> list[Column]:
    """Two columns of counts with names such as Heads and Tails, the successes first."""
    counts = [it for it in columns[:20] if it.is_whole and len(it.name) > 1]
    for yes, no in permutations(counts, 2):
        if any(spelling(yes.name) in a and spelling(no.name) in b for a, b in PAIRS):
            return [yes, no]
    return []


def _of_a_proportion(
    columns: list[Column], measures: list[Column], headed: bool, lacks_groups: bool
) -> list[str]:
    outcomes = [it for it in columns if it.sides and not it.is_named(GROUP.names)]
    counts = [it for it in measures if it.is_whole and not it.sides]
    has_trials = TRIALS.is_among(counts)
    if counts and named_as_outcomes(columns):
        return [BOTH]
    # A few 0s and 1s beside other counts may well be counts themselves.
    may_be_counts = all(
        it.is_numeric and (len(it.counts) > 2 or len(it.cells) < 5) for it in outcomes
    )
    has_successes = len(counts) > 1 or (has_trials and any(len(it.counts) > 2 for it in outcomes))
    if may_be_counts and has_successes:
        return [OUT_OF] if has_trials else [OUT_OF, BOTH]
    others = [it for it in columns if it not in counts]
    rows = list(zip(*(it.cells[:50] for it in others), strict=True))
    is_each_once = len(set(rows)) == len(rows) < 50 and all(len(it.counts) < 4 for it in others)
    is_a_tally = len(others) == 1 or len(rows) > 3 or TIMES.is_among(counts)
    if len(counts) == 1 and is_each_once and is_a_tally:
        return [TALLY]
    is_named = has_trials or TIMES.is_among(columns)
    if is_named or (measures and len(rows) < 4) or (counts and not (headed and outcomes)):
        return [ONE, TALLY, OUT_OF]
    if len(outcomes) > 1 and (lacks_groups or not headed):
        return [ONE, WIDE]
    return [ONE]


def _are_alike(measures: list[Column], columns: list[Column]) -> bool:
    """Whether the table is all numbers, in columns whose ranges nearly overlap."""
    if any(it.repeats and len(it.counts) < 10 for it in measures):  # it may code the groups
        return False
    if len(measures) < 2 or not all(it.is_numeric for it in columns):
        return False
    centres = [it.values.mean() for it in measures]
    return np.ptp(centres) <= 2 * np.median([np.ptp(it.values) for it in measures])


def _as_tally(model: str, columns: list[Column]) -> list[str]:
    """Distinct values beside whole numbers may be a frequency table, or numbered observations."""
    numeric = [it for it in columns if it.is_numeric]
    numeric.sort(key=lambda it: it.is_named(TIMES.names))
    if len(numeric) != 2 or not numeric[1].is_whole or numeric[0].is_named("id date year"):
        return []
    values, times = numeric
    is_named = times.is_named(TIMES.names)
    if times.is_named("freq frequency") or (is_named and model != "rate" and not values.is_id):
        return [TALLY]
    is_short = len(columns) == 2 and len(values.counts) == len(values.cells) <= 40
    is_level = times.values.min() > 40 and times.values.max() < 1.5 * times.values.min()
    numbers_rows = values.is_id and (is_level or values.may_be_id or times.is_named(VALUES.names))
    could_be = is_short and not numbers_rows and (values.is_id or values.is_named(VALUES.names))
    return [ONE, TALLY] if could_be else []
