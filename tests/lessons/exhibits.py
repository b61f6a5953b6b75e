"""Reading what a lesson presents: its words, its tables, and one frame of its picture."""

import numpy as np

from charts.figure import at_frame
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
    (found,) = (it for it in exhibit.tables if it.title.startswith(title))
    return {row[0]: dict(zip(found.columns, row, strict=True)) for row in found.rows}


class Still:
    """One panel of an exhibit, in the frame where the player stands."""

    def __init__(self, exhibit, panel=0):
        self.panel, self.frame = exhibit.figure.panels[panel], exhibit.track.now

    @property
    def texts(self):
        """Everything that is written on it."""
        labels = self.panel.labels + self.panel.readouts
        texts = [label.texts[self.frame % len(label.texts)] for label in labels]
        return {*texts, *(name for name, _ in self.panel.named)} - {""}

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
