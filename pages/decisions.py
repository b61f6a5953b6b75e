from lessons.decisions.lesson import LESSON
from ui.screen import open_screen

UTILITIES = "act_success", "act_failure", "pass_success", "pass_failure"

with open_screen(LESSON) as screen:
    screen.controls("view")
    match screen.values.view:
        case "loss":
            screen.controls("loss", "successes", "failures", "ratio", "tolerance")
            screen.more("a", "b", "estimate")
        case "action":
            screen.controls(*UTILITIES)
            screen.more("successes", "failures", "a", "b")
        case "information":
            screen.controls("trials", "cost", "successes", "failures")
            screen.more(*UTILITIES, "a", "b", "most")
