from lessons.swamping.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "heads", "tails", "bias", "spins", "rivals", "a", "b", "heights")
    screen.more("coin", "order", "seed", "seen", "agree")
