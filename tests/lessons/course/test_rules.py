"""What holds for every lesson, at its defaults, its presets and the scenes of its talk."""

import re
from dataclasses import replace

import pytest

from charts import export
from charts.quantity import at_frame
from charts.spreadsheet import as_csv
from core import InputError
from lessons.kit import links
from lessons.kit.parameters import Number
from lessons.kit.show import pin_for, show
from tools import sweep
from tools.screens import shows

DECIMAL = re.compile(r"\d+\.\d{3,}")


def set_pieces(lesson):
    every = [{}, *lesson.presets.values(), *(scene.changes for scene in lesson.talk)]
    return [lesson.values(**changes) for changes in every]


def chart_text(figure, frame):
    labels = [label for panel in figure.panels for label in panel.labels + panel.readouts]
    return " ".join(label.texts[frame % len(label.texts)] for label in labels)


def test_set_pieces_have_no_faults(lesson):
    for values in set_pieces(lesson):
        lesson.present(values)  # a preset or a scene is never refused
        assert sweep.faults(lesson, values) == []


def test_links_round_trip(lesson):
    for values in set_pieces(lesson):
        for complete in False, True:
            again = links.read(lesson, links.query_string(lesson, values, complete))
            assert again == (values, []), "A preset or scene sets an input that does not apply."


def test_each_scene_differs(lesson):
    pictures = {pin_for(lesson, lesson.values(**scene.changes)) for scene in lesson.talk}
    assert len(pictures) == len(lesson.talk) > 0, (
        "The clicker needs scenes, each with its own inputs."
    )


def test_the_text_has_its_sections(lesson):
    facts = lesson.present(lesson.values()).facts
    for heading in "Derivation", "Try this", "Sources":
        assert lesson.text(heading, facts).strip(), f"text.md needs “## {heading}” for that tab."


def test_the_player_stays_where_it_is_left(lesson):
    for values in set_pieces(lesson):
        track = lesson.present(values).track
        for frame in 0, len(track.stops) // 2, len(track.stops) - 1:
            moved = lesson.edited(values, track.move(float(track.stops[frame])))
            after = lesson.present(moved).track
            assert after.stops[after.now] == pytest.approx(track.stops[frame], rel=1e-9, abs=0), (
                "After `track.move(stop)`, the new track must stand at that stop."
            )


def test_a_frame_shows_the_numbers_that_pausing_on_it_gives(lesson):
    before = lesson.present(lesson.values())
    frame = len(before.track.stops) * 2 // 3
    moved = before.track.move(float(before.track.stops[frame]))
    after = lesson.present(lesson.edited(lesson.values(), moved))
    assert chart_text(before.figure, frame) == chart_text(after.figure, after.track.now), (
        "Pausing the player changes the chart's text: compute every frame the same way."
    )
    assert chart_text(before.figure, frame) != chart_text(before.figure, 1), (
        "No number follows the player: give `panel.readout` a text for each frame."
    )


def test_snippets_print_the_screens_numbers(lesson, capsys):
    for values in set_pieces(lesson):
        exhibit = lesson.present(values)
        exec(exhibit.snippet, {})
        printed = " ".join(line.split(": ", 1)[1] for line in capsys.readouterr().out.splitlines())
        numbers = re.findall(r"(?<![\w.])-?\d+\.?\d*(?:e[-+]?\d+)?", printed)
        cells = [cell for table in exhibit.tables for row in table.rows for cell in row]
        screen = " ".join([exhibit.answer, *cells])
        assert numbers, "The snippet must print lines such as `Mean: 0.25`."
        assert [n for n in numbers if not shows(screen, float(n))] == [], (
            f"The snippet prints numbers that the screen does not show to four digits: {screen}"
        )


def test_guessing_hides_the_answer(lesson):
    told, hidden = show(lesson, lesson.values()), show(lesson, lesson.values(guess=True))
    now = told.exhibit.track.now
    assert not DECIMAL.search(hidden.answer), "The `guess` question gives a number away."
    secrets = set(DECIMAL.findall(chart_text(told.figure, now)))
    assert not secrets or secrets > set(DECIMAL.findall(chart_text(hidden.figure, now))), (
        "Every number still shows during a guess: mark only the givens as `given`."
    )
    assert not any(mark.pin for panel in hidden.figure.panels for mark in panel.marks), (
        "A mark with `pin=True` is an answer, so it cannot also be `given`."
    )
    assert hidden.figure.panels[0].marks, "Nothing shows during a guess: draw a prior or a given."


def test_a_pin_keeps_the_earlier_picture(lesson):
    before = lesson.present(lesson.values())
    kept = [mark for panel in before.figure.panels for mark in panel.marks if mark.pin]
    later = lesson.edited(lesson.values(), before.track.move(float(before.track.stops[3])))
    figure = show(lesson, later.but({"pin": pin_for(lesson, lesson.values())})).figure
    ghosts = [m for panel in figure.panels for m in panel.marks if m.name.startswith("Pinned")]
    assert len(ghosts) == len(kept) > 0, "Pin keeps nothing: draw the answer with `pin=True`."
    assert ghosts[0].y[:, 0] == pytest.approx(at_frame(kept[0].y, before.track.now), nan_ok=True)


def test_exports_hold_the_picture_and_its_numbers(lesson):
    exhibit = lesson.present(lesson.values())
    svg = export.as_svg(exhibit.figure, exhibit.track.now, lesson.question, exhibit.answer)
    bare = replace(exhibit.figure, panels=[replace(it, marks=[]) for it in exhibit.figure.panels])
    assert svg.count("<path") > export.as_svg(bare, exhibit.track.now, "", "").count("<path")
    assert "NaN" not in svg
    assert len(as_csv(exhibit.figure, exhibit.track.now).splitlines()) > 5, (
        "The CSV is nearly empty: follow each data mark with `panel.record` or `record_as_drawn`."
    )
    assert len(as_csv(bare, exhibit.track.now).splitlines()) == 1
    assert "{{" not in lesson.solution(exhibit), "A blank in text.md is not of the form {{name}}."


def test_every_bound_gives_a_picture_or_a_reason(lesson):
    for parameter in lesson.inputs:
        starts = [v for v in set_pieces(lesson) if lesson.applies(parameter.name, v)]
        if isinstance(parameter, Number) and starts:
            for bound in parameter.low, parameter.high:
                values = lesson.edited(starts[0], {parameter.name: bound})
                assert (
                    sweep.link_faults(f"{lesson.address}?{links.query_string(lesson, values)}")
                    == []
                )
            with pytest.raises(InputError):
                parameter.read(repr(2 * parameter.high + 1))


def test_a_quick_sweep_finds_no_fault(lesson):
    for link in sweep.random_links(lesson, 25):
        assert sweep.link_faults(link) == [], link
