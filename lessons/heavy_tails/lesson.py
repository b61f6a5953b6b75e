"""Heavy tails: a prior for effects that are mostly tiny, and now and then huge."""

import numpy as np

from charts.figure import Figure
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import picture, words
from .inputs import EXTRAS, INPUTS, rivals_of, threshold_track
from .snippet import snippet


def present(v: Values) -> Exhibit:
    rivals, track = rivals_of(v), threshold_track(v)
    log_chances = [float(rival.belief.log_beyond(v.threshold)) for rival in rivals]
    tables = [words.chances_table(rivals, v.threshold, log_chances)]
    if v.view == "draws":
        samples = [rival.belief.draw(np.random.default_rng(v.seed), v.draws) for rival in rivals]
        main = picture.draws(rivals, samples, track.stops)
        tables.append(words.draws_table(v, rivals, samples))
    else:
        main = picture.curves(v.view, rivals, track.stops, v.guides)

    facts = words.facts(v.threshold, log_chances)
    return Exhibit(
        figure=Figure([main, picture.chances(rivals, track.stops)], "pair"),
        track=track,
        answer=words.answer(facts, log_chances),
        tables=tables,
        facts=facts,
        snippet=snippet(rivals, v.threshold, log_chances),
    )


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
