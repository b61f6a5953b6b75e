from lessons.intervals.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "truth", "p", "trials", "a", "b", "successes")
    screen.more("method", "level", "seen", "seed")
