from lessons.bayes_rule import hypotheses
from lessons.bayes_rule.lesson import LESSON
from ui.editor import editor
from ui.screen import open_screen

with open_screen(LESSON) as screen:
    screen.controls("view", "test", "prior", "yes", "lie", "sensitivity", "false_positive")
    screen.controls("win", "lose", "problem", "vanilla", "chocolate", "number", "fleet")
    if screen.values.view == "table":
        screen.state.watched.update(hypotheses.IN_THE_CELLS)
        rows = hypotheses.editable(screen.values)
        editor(screen.state, "Table of hypotheses", hypotheses.COLUMNS, rows, hypotheses.edited)
    screen.more("no", "times", "table")
