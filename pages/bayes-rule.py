from lessons.bayes_rule import problems
from lessons.bayes_rule.lesson import LESSON
from ui.editor import editor
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "test", "prior", "yes", "lie", "sensitivity", "false_positive")
    screen.controls("win", "lose", "problem", "vanilla", "chocolate", "number", "fleet")
    if screen.values.view == "table":
        screen.state.watched.update(problems.IN_THE_CELLS)
        rows = problems.editable(screen.values)
        editor(screen.state, "Table of hypotheses", problems.COLUMNS, rows, problems.edited)
    screen.more("no", "times", "table")
