"""A visitor's file or paste as they get to check it: the table, the choices, and the result."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from core import InputError, columns
from core.columns import Estimate, Group, Outcomes, Rate, Reading
from core.formatting import counted, number
from core.reading.form import Form, Menu, Unsure
from core.reading.table import Table

BRIEF, FULL = 9, 300  # rows that are shown
_NARROW, _WIDEST = 3, 12  # columns that fit a phone, and that are shown at all


class Line(NamedTuple):
    number: int
    cells: list[str]
    note: str  # "heading", why it is set aside, or nothing
    rank: int  # the lowest are shown first


class Review(NamedTuple):
    """With no `reading`, either a menu has a question or there is a `problem`."""

    menus: dict[str, Menu]
    parts: list[str]  # what each column on show is used as
    lines: list[Line]
    reading: Reading | None
    problem: str


class Offer(NamedTuple):
    """What a screen would make of a reading."""

    changes: dict[str, Any]
    words: list[str]


Offering = Callable[[Sequence[Any], Any, Form], Offer]  # from statistics and a screen's values


def review(
    content: bytes | str, name: str, model: str, grouped: bool, answers: dict[str, Any]
) -> Review:
    table, reading, problem = Table(Form(answers)), None, ""
    try:
        table.load(content, name, of_outcomes=model == "proportion")
        table.lay_out(of_counts=model == "proportion")
        reading = columns.read(table, model, grouped)
    except Unsure:
        pass  # its menu has the question
    except InputError as cause:
        problem = str(cause)
    parts = _parts(table)
    return Review(table.form.menus, list(parts.values()), _lines(table, parts), reading, problem)


def review_packed(content: bytes | str, *rest: Any) -> Review:
    """As `review`, for a file that waited its turn compressed."""
    return review(zlib.decompress(content) if isinstance(content, bytes) else content, *rest)


def in_words(record: Outcomes | Rate | Group | Estimate) -> str:
    match record:
        case Outcomes(_, successes, failures):
            words = (
                f"{counted(successes, 'success', 'successes')} and {counted(failures, 'failure')}"
            )
        case Rate(_, events, exposure):
            words = f"{counted(events, 'event')} in an exposure of {exposure:,.7g}"
        case Group(_, n, mean, sd):
            words = f"{counted(n, 'value')} with mean {number(mean, within=sd)}"
            words += f" and sd {number(sd)}" if n > 1 else ""
        case Estimate(_, mean, error):
            words = f"{number(mean, within=error)} with standard error {number(error)}"
    return f"{record.name[:40]}: {words}" if record.name else words


def _parts(table: Table) -> dict[int, str]:
    """By their places, the columns that are used and as many others as there is room for."""
    parts = {}
    for name, column in table.columns.items():
        for menu in table.form.menus.values():
            chosen = menu.chosen if isinstance(menu.chosen, tuple) else [menu.chosen]
            if name in chosen and table.columns.keys() >= {*menu.options[1:]}:
                parts[column.place] = "Used" if menu.label == "Columns" else menu.label
    width = max(map(len, table.rows.values()), default=0)
    places = list(range(width))
    if width > _NARROW:  # those in use come forward, so that they are in view
        places.sort(key=lambda place: place > 0 and place not in parts)
    return {place: parts.get(place, "") for place in places[:_WIDEST]}


def _lines(table: Table, parts: dict[int, str]) -> list[Line]:
    """The heading, the ends of the data, the rows set aside, and then more from each end."""
    data = [line for line, row in table.rows.items() if row and line not in table.aside]
    ends = [line for pair in zip(data[:FULL], data[::-1], strict=False) for line in pair]
    ranked = list(dict.fromkeys([*ends[:3], *sorted(table.aside)[:FULL], *ends]))[:FULL]
    notes = table.aside | ({} if table.heading is None else {table.heading: "heading"})
    return sorted(
        Line(
            line,
            [(table.rows[line][at:] or [""])[0][:40] for at in parts],
            notes.get(line, ""),
            rank,
        )
        for rank, line in enumerate(ranked)
    )
