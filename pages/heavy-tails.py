from lessons.heavy_tails.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "add", "guides", "threshold", "draws", "seed")
