"""Hiding the answer, and pinning an earlier picture."""

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.staging import for_guessing, with_pinned
from charts.style import POSTERIOR, PRIOR


def figure(x):
    panel = Panel("", Axis("Across", 0, x), Axis("Up", 0, 1))
    panel.line("Prior", [0, x], 0.1, PRIOR)
    panel.line("Posterior", [0, x], [[0.2, 0.3]], POSTERIOR, pin=True)
    panel.label("Posterior", x, 0.2, POSTERIOR)
    panel.readout("The answer")
    return Figure([panel])


def test_a_guess_keeps_only_what_is_given():
    (panel,) = for_guessing(figure(1)).panels
    assert [mark.name for mark in panel.marks] == ["Prior"]
    assert (panel.labels, panel.readouts[0].texts) == ([], [""])


def test_a_pin_keeps_one_frame_and_widens_the_axis_to_hold_it():
    (panel,) = with_pinned(figure(1), figure(5), frame=1).panels
    assert [mark.name for mark in panel.marks] == ["Pinned: Posterior", "Prior", "Posterior"]
    assert panel.marks[0].y.tolist() == [[0.3], [0.3]]
    assert panel.x.high == 5


def test_a_pin_stays_off_other_axes():
    other = Panel("", Axis("Other", 0, 1), Axis("Up", 0, 1))
    assert with_pinned(Figure([other]), figure(1), frame=0).panels[0].marks == []
