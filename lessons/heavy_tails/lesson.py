"""Heavy tails: a prior for effects that are mostly tiny, and now and then huge."""

import numpy as np

from charts.figure import Figure
from charts.style import RIVALS, Style
from core import Cauchy, Horseshoe, HorseshoeLike, Laplace, Normal
from core.formatting import counted, exact, from_log, number, probability_from_log
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Choices, Count, Number, seed
from lessons.kit.track import FRAMES, Track, growing, round_up, rounded
from lessons.kit.values import Values

from . import picture
from .picture import Entrant

SUBJECT = Entrant("log(1 + 1/x²)", HorseshoeLike(), Style("blue", width=1.3))
LAPLACE = Entrant("Laplace", Laplace(), RIVALS[1])
EXTRAS = {
    "normal": Entrant("Normal", Normal(), RIVALS[2]),
    "cauchy": Entrant("Cauchy", Cauchy(), RIVALS[3]),
    "horseshoe": Entrant("Horseshoe", Horseshoe(), RIVALS[4]),
}
VIEWS = {
    "density": "Density",
    "log": "Log density",
    "cdf": "Cumulative distribution",
    "tail": "Tail, log against log",
    "draws": "Random draws",
}

INPUTS = (
    Choice("view", "View", "density", VIEWS),
    Choices("add", "Add", (), {key: entrant.name for key, entrant in EXTRAS.items()}),
    Choices(
        "guides",
        "Guides",
        (),
        {"asymptotes": "Asymptotes", "bounds": "Horseshoe bounds"},
        when={"view": ("density", "log", "tail")},
    ),
    Number("threshold", "Threshold", 3, 0, 1e8, 0.5),
    Count("draws", "Draws of each", 300, 1, 2000, 100, when={"view": "draws"}),
    seed(when={"view": "draws"}),
)


def present(v: Values) -> Exhibit:
    entrants = [SUBJECT, LAPLACE, *(EXTRAS[key] for key in v.add)]
    ladder = rounded(np.linspace(0, round_up(v.threshold, 5), FRAMES), 6)
    if v.view == "tail":
        ladder = growing(0.1, round_up(v.threshold, 1000))
    track = Track.along("threshold", "Threshold", ladder, v.threshold)
    logs = [float(entrant.belief.log_beyond(v.threshold)) for entrant in entrants]
    tables = [_table(entrants, logs, v.threshold)]
    if v.view == "draws":
        samples = [it.belief.draw(np.random.default_rng(v.seed), v.draws) for it in entrants]
        main = picture.draws(entrants, samples, track.stops)
        tables.append(_draws_table(entrants, samples, v))
    else:
        main = picture.curves(v.view, entrants, track.stops, v.guides)

    facts = {
        "threshold": exact(v.threshold),
        "subject": probability_from_log(logs[0]),
        "laplace": probability_from_log(logs[1]),
    }
    answer = (
        f"A value beyond ±{facts['threshold']} has chance {facts['subject']} under log(1 + 1/x²) "
        f"and {facts['laplace']} under the Laplace: {from_log(logs[0] - logs[1])} times as likely."
    )
    figure = Figure([main, picture.chances(entrants, track.stops)], "pair")
    return Exhibit(figure, track, answer, tables, facts, _snippet(entrants, logs, v.threshold))


def _table(entrants: list[Entrant], logs: list[float], threshold: float) -> Table:
    def density(entrant: Entrant, x: float) -> str:
        height = float(entrant.belief.log_pdf(x))
        return "unbounded" if height == np.inf else from_log(height)

    at = exact(threshold)
    columns = ["", f"Chance beyond ±{at}", "Its log₁₀", "Density there", "Density at 0"]
    rows = [
        [it.name, probability_from_log(log), number(log / np.log(10))]
        + [density(it, x) for x in (threshold, 0)]
        for it, log in zip(entrants, logs, strict=True)
    ]
    return Table("Each distribution, at scale 1", columns, rows)


def _draws_table(entrants: list[Entrant], samples: list[np.ndarray], v: Values) -> Table:
    columns = ["", "Within ±0.1", f"Beyond ±{exact(v.threshold)}", "Median size", "Largest"]
    rows = [
        [it.name, exact((size < 0.1).sum()), exact((size > v.threshold).sum())]
        + [number(summary(size)) for summary in (np.median, np.max)]
        for it, size in zip(entrants, np.abs(samples), strict=True)
    ]
    return Table(f"{counted(v.draws, 'simulated draw')} of each", columns, rows)


def _snippet(entrants: list[Entrant], logs: list[float], threshold: float) -> str:
    names = [type(entrant.belief).__name__ for entrant in entrants]
    shown = (
        '"Chance beyond:", math.exp(log)' if min(logs) > -690 else '"log10:", log / math.log(10)'
    )
    return f"""\
import math

from bayes_explorer.core import {", ".join(sorted(names))}

for family in {", ".join(names)}:
    log = family().log_beyond({threshold!r})
    print(family.__name__, {shown})
"""


LESSON = Lesson(
    address="heavy-tails",
    question="Can a prior expect tiny effects and huge ones at once?",
    guess="Sketch a density with a sharper peak than the Laplace and heavier tails too.",
    inputs=INPUTS,
    presets={
        "All five": {"add": tuple(EXTRAS)},
        "The two asymptotes": {"view": "tail", "guides": ("asymptotes",)},
        "Squeezing the horseshoe": {"view": "log", "add": ("horseshoe",), "guides": ("bounds",)},
        "Forty from the centre": {"view": "log", "add": ("normal", "cauchy"), "threshold": 40},
        "Mostly tiny, now and then huge": {"view": "draws", "add": ("normal",)},
    },
    talk=(
        Scene("log(1 + 1/x²) is more pointed than the Laplace: it has no top.", {"threshold": 0.1}),
        Scene("Yet it also has twice the chance of a value beyond 3.", {}),
        Scene(
            "On a log scale the light tails dive, and the heavy one levels out.",
            {"view": "log", "add": ("normal",), "threshold": 8},
        ),
        Scene(
            "Far out it falls like 1/x², at half the height of a Cauchy.",
            {"view": "tail", "add": ("cauchy",), "guides": ("asymptotes",), "threshold": 100},
        ),
        Scene("So its draws are mostly tiny, and now and then huge.", {"view": "draws"}),
    ),
    present=present,
)
