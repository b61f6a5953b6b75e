from lessons.robust_priors.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "y", "n", "sigma", "tau")
    screen.more("add", "scale", "df", "triplot", label="More priors")
