"""Reading what a lesson presents: its words, its tables, and one frame of its picture."""

import re

import numpy as np

from charts.quantity import at_frame
from lessons.course import ENTRIES
from lessons.kit import links
from tools.screens import open_link, shows, words


def read_link(link):
    """The lesson and the values of a link, none of which may be ignored."""
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    assert ignored == []
    return lesson, values


def exhibit_at(link):
    lesson, values = read_link(link)
    return lesson.present(values)


def preset(lesson, name):
    return lesson.present(lesson.values(**lesson.presets[name]))


def text_of(exhibit):
    """The answer and every cell of the tables."""
    cells = (cell for table in exhibit.tables for row in table.rows for cell in row)
    return " ".join([exhibit.answer, *cells])


def missing(text, expected):
    """Those of the expected phrases and numbers that the text does not show."""
    return [it for it in expected if not (it in text if isinstance(it, str) else shows(text, it))]


def missing_from_page(link, expected):
    return missing(words(open_link(link)), expected)


def table(exhibit, title):
    """The table whose title starts so, as cells by row heading and then by column."""
    found = _titled(exhibit, title)
    return {row[0]: dict(zip(found.columns, row, strict=True)) for row in found.rows}


def _titled(exhibit, title):
    (found,) = (it for it in exhibit.tables if it.title.startswith(title))
    return found


def points(exhibit, name, *, panel=0, kind="line"):
    """The x and y of the marks of this name and kind, where the player stands, without gaps."""
    marks = exhibit.figure.panels[panel].marks
    chosen = [mark for mark in marks if (mark.name, mark.kind) == (name, kind)]
    assert chosen, f"There is no {kind} called “{name}”."
    x = np.concatenate([at_frame(mark.x, exhibit.track.now) for mark in chosen])
    y = np.concatenate([at_frame(mark.y, exhibit.track.now) for mark in chosen])
    is_drawn = ~np.isnan(x + y)
    assert is_drawn.any(), f"“{name}” draws nothing in this frame."
    return x[is_drawn], y[is_drawn]


def passes(exhibit, name, x, y, *, panel=0, kind="line"):
    """Whether the marks of this name have a point at (x, y)."""
    xs, ys = points(exhibit, name, panel=panel, kind=kind)
    return (
        np.isclose(xs, x, rtol=1e-6, atol=1e-12) & np.isclose(ys, y, rtol=1e-6, atol=1e-12)
    ).any()


def has_dot(exhibit, x, y, *, panel=0, name=""):
    return passes(exhibit, name, x, y, panel=panel, kind="dots")


def shaded(exhibit, name, *, panel=0):
    """The area inside the outlines of this name, by the shoelace formula."""
    x, y = points(exhibit, name, panel=panel, kind="area")
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def table_of(exhibit, title):
    """As `table`, with each row's cells after its heading as a list."""
    return {heading: cells for heading, *cells in _titled(exhibit, title).rows}


def all_show(texts, values):
    """Whether each text prints its value."""
    return all(shows(text, value) for text, value in zip(texts, values, strict=True))


def reads(text, sentence, *values):
    """Whether the text is this sentence, with each {} printing the next of the values."""
    match = re.fullmatch("(.+?)".join(map(re.escape, sentence.split("{}"))), text)
    return match is not None and all_show(match.groups(), values)


class Still:
    """One panel of an exhibit, in the frame where the player stands."""

    def __init__(self, exhibit, panel=0):
        self.panel, self.frame = exhibit.figure.panels[panel], exhibit.track.now

    @property
    def texts(self):
        """Everything that is written on it."""
        labels = self.panel.labels + self.panel.readouts
        texts = [label.texts[self.frame % len(label.texts)] for label in labels]
        return {*texts, *(name for name, _ in self.panel.named_lines)} - {""}

    def points(self, mark):
        x, y = at_frame(mark.x, self.frame), at_frame(mark.y, self.frame)
        is_drawn = np.isfinite(x) & np.isfinite(y)
        return x[is_drawn], y[is_drawn]

    def marks(self, kind):
        """The x and y of each mark of this kind that shows in this frame."""
        every = (self.points(mark) for mark in self.panel.marks if mark.kind == kind)
        return [(x, y) for x, y in every if len(x)]

    def curve(self, name):
        (mark,) = (mark for mark in self.panel.marks if mark.name == name)
        return self.points(mark)

    def recorded(self, series):
        """Where a series is recorded for the CSV, and its values there."""
        (found,) = (
            it for mark in self.panel.marks for it in mark.quantities if it.series == series
        )
        at, values = found.in_frame(self.frame)
        return at, np.exp(values) if found.logs else values

    @property
    def dots(self):
        return np.concatenate([np.transpose(points) for points in self.marks("dots")])

    @property
    def uprights(self):
        """The x of each upright stroke, from left to right."""
        strokes = (x for x, _ in self.marks("line") if len(x) <= 4 and all(x[::2] == x[1::2]))
        return sorted(place for x in strokes for place in x[::2])

    @property
    def levels(self):
        """The left, right and height of each level stroke."""
        return np.array([[*x, y[0]] for x, y in self.marks("line") if len(x) == 2 and y[0] == y[1]])

    @property
    def areas(self):
        """The size of each shaded area."""
        return [abs(np.trapezoid(y, x)) for x, y in self.marks("area")]
