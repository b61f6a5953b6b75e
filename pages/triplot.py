from lessons.triplot.lesson import LESSON
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("model")
    screen.controls("a", "b", "shape", "rate", "mu", "tau")
    screen.controls("prior_p", "prior_rate", "prior_mean", "strength")
    screen.controls("successes", "failures", "events", "exposure", "y", "n", "sigma")
    screen.more("prior_by", "play", "interval", "level", "seen", "zoom")
