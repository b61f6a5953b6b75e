"""An exhibit as the room sees it: with its answer hidden, or an earlier curve pinned."""

from functools import lru_cache
from typing import NamedTuple

from charts.figure import Figure
from charts.staging import for_guessing, with_pinned
from core import InputError
from core.checks import require
from core.formatting import exact
from lessons.course import ENTRIES

from . import links
from .exhibit import Exhibit
from .lesson import Lesson
from .track import OffTrack
from .values import Values


class Shown(NamedTuple):
    exhibit: Exhibit
    figure: Figure
    caption: str
    answer: str
    ignored: list[str]


def show(lesson: Lesson, values: Values) -> Shown:
    values, ignored = lesson.in_effect(values), []
    try:
        exhibit = lesson.present(values)
    except OffTrack as problem:
        exhibit = lesson.present(values.but({"seen": None}))
        ignored.append(f"Ignored seen={exact(values.seen)}: {problem}")
    figure = for_guessing(exhibit.figure) if values.guess else exhibit.figure
    caption = lesson.caption(values)
    # While the room guesses, a pin of these very inputs would give the answer away.
    if values.pin and not (values.guess and values.pin == pin_for(lesson, values)):
        try:
            figure = with_pinned(figure, *_pinned(lesson.address, values.pin))
            if not any(m.name.startswith("Pinned") for p in figure.panels for m in p.marks):
                caption = caption or "The pinned curve belongs to other axes, so it is not shown."
        except InputError as problem:
            ignored.append(f"Ignored pin in the link. {problem}")
    if values.guess:
        return Shown(
            exhibit, figure, "", f"{exhibit.guess or lesson.guess} Press R to reveal.", ignored
        )
    return Shown(exhibit, figure, caption, exhibit.answer, ignored)


def pin_for(lesson: Lesson, values: Values) -> str:
    """The value of `pin` that keeps the picture of these inputs."""
    inputs = {parameter.name: values[parameter.name] for parameter in lesson.inputs}
    return links.query_string(lesson, lesson.values(**inputs), complete=True)


@lru_cache(maxsize=16)
def _pinned(address: str, query: str) -> tuple[Figure, int]:
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    require(not ignored, "It holds a value that cannot be read.")
    exhibit = lesson.present(values)
    return exhibit.figure, exhibit.track.now
