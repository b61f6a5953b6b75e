from lessons.exchangeability.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "white", "black", "length", "whites", "draws", "strength")
    screen.more("extra", "urns", "seen", "order", "seed")
