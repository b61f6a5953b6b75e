"""A table's columns as the few statistics that a model needs, for each group.

>>> from .tables import read_table
>>> read(read_table("arm,converted\\nA,1\\nA,0\\nB,0\\nB,0"), "proportion", grouped=True).statistics
[Outcomes(name='A', successes=1, failures=1), Outcomes(name='B', successes=0, failures=2)]
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .checks import require
from .formatting import counted, exact
from .numerics.arrays import Array
from .reading import shapes
from .reading.column import Column
from .reading.form import NONE
from .reading.limits import MAX_COUNT, MAX_VALUE
from .reading.outcomes import is_missing
from .reading.parts import Parts
from .reading.table import Table, as_ranges

SHAPE, SPLIT = "Each row is", "Split by"


class Outcomes(NamedTuple):
    name: str
    successes: int
    failures: int


class Rate(NamedTuple):
    name: str
    events: int
    exposure: float


class Group(NamedTuple):
    name: str
    n: int
    mean: float
    sd: float  # the sample sd, or 0 for a single score


class Estimate(NamedTuple):
    name: str
    mean: float
    error: float


@dataclass(frozen=True)
class Reading:
    """A record for each group, in the order in which they first appear, and where it came from."""

    statistics: list[Any]
    used: int
    aside: dict[int, str]

    def account(self) -> list[str]:
        """What was read, a sentence to a line."""
        by_reason: dict[str, list[int]] = {}
        for line, reason in sorted(self.aside.items()):
            by_reason.setdefault(reason, []).append(line)
        lines = [f"{counted(self.used, 'row')} used, {exact(len(self.aside))} set aside."]
        return lines + [f"Row {as_ranges(rows)}: {why}." for why, rows in by_reason.items()]


def groups(table: Table, group: str, score: str) -> Reading:
    """The size, mean and sd of each group's scores."""
    for name in group, score:
        require(name in table.columns, f"There is no column “{name}”, only {list(table.columns)}.")
    require(group != score, "Choose different columns for the groups and the scores.")
    chosen = {SHAPE: shapes.ONE, shapes.GROUP.label: group, shapes.VALUES.label: score}
    table.form.answers |= chosen
    return read(table, "groups")


def read(table: Table, model: str, grouped: bool = False) -> Reading:
    """For the model "proportion", "rate", "mean" or "groups". A toss-up raises `Unsure`."""
    parts, grouped = Parts(table), grouped or model == "groups"
    require(bool(parts.free), "Every value is blank or missing.")
    has_numbers = model == "proportion" or any(it.is_numeric for it in parts.free)
    require(has_numbers, "No column holds numbers, such as 72.4. Is it only a heading?")
    likely = shapes.likely_shapes(model, parts.free, grouped, table.heading is not None)
    shape = table.form.pick(SHAPE, shapes.SHAPES[model], likely, "What does each row stand for?")
    if shape == shapes.WIDE:
        columns = parts.take_several(shapes.OBSERVED[model])
        amounts = _observed(parts, model, 1, *columns)
        names = np.repeat([it.name if grouped else "" for it in columns], len(table.lines))
    else:
        amounts = _amounts(parts, model, shape)
        names = _names(parts, model, shape, grouped)
    rows: dict[str, list[int]] = {}
    for at in np.flatnonzero(parts.used).tolist():
        rows.setdefault(str(names[at]), []).append(at)
    summarise = _estimate if shape == shapes.ESTIMATE else _SUMMARIES[model]
    columns_of = np.array(np.broadcast_arrays(*amounts))
    statistics = [summarise(name, *columns_of[:, its]) for name, its in rows.items()]
    return Reading(statistics, len(np.unique(parts.lines[parts.used])), table.aside)


def _amounts(parts: Parts, model: str, shape: str) -> tuple[Any, ...]:
    """For each row: successes and failures, or events and exposure, or size, mean and sd."""
    match shape:
        case shapes.ONE:
            return _observed(parts, model, 1, parts.take(shapes.OBSERVED[model]))
        case shapes.TALLY:
            likely = shapes.TIMES.candidates(parts.free)
            times = parts.take(shapes.TIMES, likely[-1:] if len(parts.free) == 2 else likely)
            values = parts.take(shapes.OBSERVED[model], parts.free if len(parts.free) == 1 else ())
            return _observed(parts, model, parts.counts(times), values)
        case shapes.OUT_OF:
            fitting = shapes.TRIALS.candidates(parts.free)
            fitting.sort(key=lambda it: (max(map(len, it.counts)), it.values.sum()))
            trials = parts.take(shapes.TRIALS, fitting[1:] if len(fitting) == 2 else fitting)
            some = parts.take(shapes.SUCCESSES)
            total, successes = parts.counts(trials), parts.counts(some)
            parts.refuse(successes > total, some.cells, "is more successes than there are trials")
            return successes, total - successes
        case shapes.BOTH:
            named = shapes.named_as_outcomes(parts.free[:20])
            pair = parts.take(shapes.SUCCESSES, named[:1]), parts.take(shapes.FAILURES, named[1:])
            return tuple(map(parts.counts, pair))
        case shapes.EXPOSED:
            fitting = shapes.EXPOSURE.candidates(parts.free)
            exposures = [it for it in fitting if not it.is_whole]
            exposure, some = parts.take(shapes.EXPOSURE, exposures), parts.take(shapes.EVENTS)
            sizes, events = parts.numbers(exposure, least=0), parts.counts(some)
            parts.refuse((sizes == 0) & (events > 0), some.cells, "counts events in no exposure")
            return events, sizes
        case shapes.SUMMARY:
            size, sd, mean = map(parts.take, (shapes.SIZE, shapes.SD, shapes.MEAN))
            n = parts.counts(size)
            of_one = zip(sd.cells, n == 1, strict=True)
            sd.cells = ["0" if is_single and is_missing(it) else it for it, is_single in of_one]
            means = parts.numbers(mean, most=MAX_VALUE)
            return n, means, parts.numbers(sd, least=0, most=MAX_VALUE)
    error, mean = map(parts.take, (shapes.ERROR, shapes.MEAN))
    errors = parts.numbers(error, least=0, most=MAX_VALUE)
    parts.refuse(errors == 0, error.cells, "is a standard error, and must be above 0")
    return parts.numbers(mean, most=MAX_VALUE), errors


def _observed(parts: Parts, model: str, times: Array | int, *columns: Column) -> tuple[Any, ...]:
    if model == "proportion":
        successes = parts.outcomes(*columns)
        return times * successes, times * (1 - successes)
    if model == "rate":
        return times * parts.counts(*columns), times
    return times, parts.numbers(*columns, most=MAX_VALUE), 0


def _names(parts: Parts, model: str, shape: str, grouped: bool) -> Array:
    """Each row's group."""
    role = shapes.GROUP if shape in (shapes.ONE, shapes.TALLY) else shapes.NAME
    if model == "groups":
        if role is shapes.NAME and not parts.free:
            return np.array([f"Row {line}" for line in parts.lines])
        require(
            bool(parts.free), "Pooling needs groups: a column that names them, or a column each."
        )
        return parts.groups(parts.take(role))
    likely = [it.name for it in role.candidates(parts.free) if grouped] or [NONE]
    options = [NONE, *(it.name for it in parts.free)]
    name = parts.form.pick(SPLIT, options, likely, "Which column says who is in which group?")
    if name == NONE:
        return np.full(len(parts.lines), "")
    return parts.groups(parts.table.columns[name])


def _total(amounts: Array, what: str) -> float:
    total = float(amounts.sum())
    require(total <= MAX_COUNT, f"The {what} add up to more than the limit of {exact(MAX_COUNT)}.")
    return total


def _outcomes(name: str, successes: Array, failures: Array) -> Outcomes:
    return Outcomes(name, int(_total(successes, "successes")), int(_total(failures, "failures")))


def _rate(name: str, events: Array, exposures: Array) -> Rate:
    return Rate(name, int(_total(events, "counts")), _total(exposures, "exposures"))


def _group(name: str, sizes: Array, means: Array, sds: Array) -> Group:
    n = _total(sizes, "sizes")
    require(n > 0, f"The sizes add up to 0{f' in “{name}”' if name else ''}.")
    shifted = means - means[0]  # so that equal values have an sd of exactly 0
    shift = sizes @ shifted / n
    squares = np.maximum(sizes - 1, 0) @ sds**2 + sizes @ (shifted - shift) ** 2
    return Group(name, int(n), float(means[0] + shift), float(np.sqrt(squares / max(n - 1, 1))))


def _estimate(name: str, means: Array, errors: Array) -> Estimate:
    require(len(means) == 1, f"“{name}” has more than one estimate. Give each row its own name.")
    return Estimate(name, float(means[0]), float(errors[0]))


_SUMMARIES: dict[str, Any] = {
    "proportion": _outcomes,
    "rate": _rate,
    "mean": _group,
    "groups": _group,
}
