from lessons.occam.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view")
    screen.controls("heads", "tails", "alpha", "z", "n", "tau")
    screen.controls("data", "bend", "spread")
    if screen.values.view in ("curves", "width"):
        screen.more("noise", "points", "seed", "at")
