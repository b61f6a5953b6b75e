"""What holds in every view of every lesson."""

import numpy as np
import pytest

from charts.lettering import lay_out
from charts.table import rows
from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.parameters import Choice, Number, Switch
from lessons.kit.show import pin_for, show


def set_pieces(lesson):
    views = ({"view": view} for view in getattr(lesson.parameters.get("view"), "options", ()))
    every = [*views, *lesson.presets.values(), *(scene.changes for scene in lesson.talk)]
    return [lesson.values(**changes) for changes in every]


def drawn(figure):
    return [row for panel, plot in lay_out(figure) for row in rows(panel, plot)]


def not_the_default(parameter):
    match parameter:
        case Number(low=low, high=high):
            return low if parameter.default == high else high
        case Choice(options=options):
            return next(option for option in options if option != parameter.default)
        case Switch():
            return not parameter.default
    return "?"


def test_no_preset_is_the_defaults(lesson):
    assert not any(lesson.matches(lesson.values(), it) for it in lesson.presets.values()), (
        "A preset equals the defaults, so choosing it would seem to do nothing."
    )


def test_an_input_that_does_not_apply_changes_nothing(lesson):

    def seen(values):
        exhibit = show(lesson, values).exhibit
        return lesson.solution(exhibit), exhibit.track.captions, drawn(exhibit.figure)

    for values in set_pieces(lesson):
        idle = (it for it in lesson.inputs if not lesson.applies(it.name, values))
        assert seen(values.but({it.name: not_the_default(it) for it in idle})) == seen(values), (
            "An input whose `when` does not hold is not in the link, so it must change nothing."
        )


def test_every_view_has_something_to_pin(lesson):
    for values in set_pieces(lesson):
        figure = show(lesson, values.but({"pin": pin_for(lesson, values)})).figure
        pinned = (m.name.startswith("Pinned") for panel in figure.panels for m in panel.marks)
        assert any(pinned), "Pin does nothing in one view: draw its answer with `pin=True`."


def test_a_pinned_share_of_bases_stays_with_its_test():
    lesson = ENTRIES["primes"].load()
    pin = pin_for(lesson, lesson.values(view="bases"))
    panels = show(lesson, lesson.values(view="bases", n=1891, pin=pin)).figure.panels
    shares = [panel.x.place(panel.marks[0].x.item()) for panel in panels]
    assert shares == pytest.approx([320 / 560, 10 / 560])


@pytest.mark.parametrize(
    "link",
    [
        "exchangeability",
        "exchangeability?draws=1000&urns=2000",
        "intervals",
        "classrooms?classes=500&smallest=2&largest=40",
    ],
)
def test_few_points_move_in_a_frame(link):
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    table = drawn(lesson.present(links.read(lesson, query)[0]).figure)
    moving = [row.xs.split("\n") for row in table if "\n" in row.xs and "text" not in row.kind]
    assert np.sum([[len(frame.split()) for frame in mark] for mark in moving], axis=0).max() <= 520


def test_display_maths_stands_on_lines_of_its_own(lesson):
    """Otherwise Streamlit's Markdown shows the rest of the page as source."""
    for values in set_pieces(lesson):
        lines = lesson.text("Derivation", lesson.present(values).facts).splitlines()
        assert {line.strip() for line in lines if "$$" in line} <= {"$$"}, (
            "Put each $$ on a line of its own."
        )
