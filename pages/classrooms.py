from lessons.classrooms.lesson import LESSON
from lessons.classrooms.own_data import offer
from ui import uploads
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    uploads.panel(screen, "groups", offer)
    screen.controls("view", "data", "groups", "classes", "spread", "priors", "mu", "mu_sd", "scale")
    uploads.opener(screen, "Paste or upload your own scores")
    screen.more("tau", "seen", "seed", "smallest", "largest", "sigma", "level", "group")
