from lessons.sunrise.inputs import fails, rises
from lessons.sunrise.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.button("The sun rises", rises)
    screen.button("It doesn't", fails)
    screen.controls("days", "misses", "prior", "white", "black", "cap")
    screen.more("more", "level")
