"""The chances of a value beyond the threshold, as Python for a notebook."""

from .inputs import Rival

_LEAST_LOG = -690  # e to a lower power is too small for a float


def snippet(rivals: list[Rival], threshold: float, log_chances: list[float]) -> str:
    names = [type(rival.belief).__name__ for rival in rivals]
    if min(log_chances) > _LEAST_LOG:
        printed = '"Chance beyond:", math.exp(log)'
    else:
        printed = '"log10:", log / math.log(10)'
    return f"""\
import math

from bayes_explorer.core import {", ".join(sorted(names))}

for family in {", ".join(names)}:
    log = family().log_beyond({threshold!r})
    print(family.__name__, {printed})
"""
