from lessons.workbench.fields import FIELDS, SUFFIXES
from lessons.workbench.inputs import SUMMARIES
from lessons.workbench.lesson import LESSON
from lessons.workbench.own_data import offer
from ui import uploads
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    v = screen.values
    if not uploads.panel(screen, v.model, offer, "model", "question"):
        screen.controls("model", "question")
    screen.controls("low", "high", "null", "null_chance")
    outcome = ("m", "outcome") if v.question == "predict" else ()
    screen.controls(*outcome, "spread", *SUMMARIES, *(f"{it}_b" for it in SUMMARIES))
    screen.controls("sigma", "margin")
    uploads.opener(screen, "Paste or upload data")
    screen.controls(*(it.name for it in FIELDS if it.name != "name"))
    screen.controls("sigma_guess", "sigma_strength", "priors", *["name"] * (v.priors != "1"))
    for suffix in SUFFIXES[1 : int(v.priors)]:
        screen.more(*(it.name + suffix for it in FIELDS), label=f"Prior {suffix}")
    rest = () if outcome else ("m", "outcome")
    screen.more("interval", "level", "seen", *rest, "grid", *["name"] * (v.priors == "1"))
