from lessons.rule_of_three.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "trials", "level", "prior", "a", "b", "target")
