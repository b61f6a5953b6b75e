from lessons.primes.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "digits", "sieve", "rounds", "number", "tries", "seed", "fault", "n")
    if screen.values.view != "prior":
        screen.more("target", "slip", "product", "seen")
