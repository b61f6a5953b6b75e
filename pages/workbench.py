from lessons.workbench.fields import FIELDS, SUFFIXES
from lessons.workbench.inputs import SUMMARIES
from lessons.workbench.lesson import LESSON
from lessons.workbench.own_data import offer
from ui import uploads
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    v = screen.values
    is_prediction, has_several_priors = v.question == "predict", v.priors != "1"

    if not uploads.panel(screen, v.model, offer, "model", "question"):
        screen.controls("model", "question")
    screen.controls("low", "high", "null", "null_chance")
    if is_prediction:
        screen.controls("m", "outcome")

    screen.controls("spread", *SUMMARIES)
    screen.controls(*(f"{name}_b" for name in SUMMARIES))
    screen.controls("sigma", "margin")
    uploads.opener(screen, "Paste or upload data")

    screen.controls(*(field.name for field in FIELDS if field.name != "name"))
    screen.controls("sigma_guess", "sigma_strength", "priors")
    if has_several_priors:
        screen.controls("name")
    for suffix in SUFFIXES[1 : int(v.priors)]:
        screen.more(*(field.name + suffix for field in FIELDS), label=f"Prior {suffix}")

    # What the question and the priors did not need in view goes in the last drawer.
    further = ["interval", "level", "seen"]
    if not is_prediction:
        further += ["m", "outcome"]
    further.append("grid")
    if not has_several_priors:
        further.append("name")
    screen.more(*further)
