"""A panel for the tests of the drawing engine to draw on."""

from charts.axis import Axis
from charts.figure import Panel

ROOM = (29, 22)  # in ems


def empty_panel():
    return Panel("A test.", Axis("Across", 0, 10), Axis("Up", 0, 1))
