"""Swamping: how much data it takes for rival priors to agree, and when no amount will do."""

import numpy as np

from charts.figure import Figure
from core import total_variation
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import picture, words
from .inputs import INPUTS, rivals_of
from .snippet import snippet
from .spins import spins_of


def present(v: Values) -> Exhibit:
    rivals, spins = rivals_of(v), spins_of(v)
    track = spins.track
    # Each posterior, and so each distance, has a value for each of the player's stops.
    posteriors = [rival.prior.update(spins.moving) for rival in rivals]
    distances = np.array([total_variation(posteriors[0], other) for other in posteriors[1:]])
    facts, table = words.facts(spins, distances), words.table(rivals, spins, distances)

    if v.view == "grid":
        panels = picture.against_the_grid(rivals[0], posteriors[0], spins)
        answer = words.grid_answer(facts, table)
        guess = "Will 101 values of p be enough to get the mean right?"
    else:
        if v.view == "distance":
            side = picture.distances(track.stops, rivals[1:], distances, v.agree)
        elif v.view == "means":
            side = picture.means(track.stops, rivals, posteriors)
        else:
            side = picture.priors(rivals)
        panels = [picture.posteriors(rivals, posteriors, track.now), side]
        outlook = words.outlook(rivals, spins, distances, within=v.agree)
        answer = words.answer(v, facts, spins.seen, outlook)
        guess = ""

    return Exhibit(
        figure=Figure(panels, "pair"),
        track=track,
        answer=answer,
        tables=[table],
        facts=facts,
        snippet=snippet(rivals, spins.seen),
        guess=guess,
    )


LESSON = Lesson(
    address="swamping",
    question="How much data until we agree?",
    guess="These priors differ. How far apart will the posteriors be after all the spins?",
    inputs=INPUTS,
    presets={
        "Five opinions": {"rivals": ("sceptic", "two-camps", "beta")},
        "A simulated coin": {"coin": "simulated", "rivals": ("sceptic",)},
        "All the heads first": {"order": "heads-first", "view": "means"},
        "Fails: a prior of zero": {"rivals": ("dogmatist",), "heads": 1400, "tails": 1100},
        "Fails: at the boundary": {
            "rivals": ("beta",),
            "a": 0.5,
            "b": 0.5,
            "heads": 0,
            "tails": 10**6,
        },
        "Where the grid goes wrong": {"view": "grid", "heads": 0, "tails": 100},
    },
    talk=(
        Scene("Two people, two priors for a Belgian euro: flat, and peaked at fair.", {"seen": 0}),
        Scene("After 250 spins you can hardly tell their posteriors apart.", {}),
        Scene(
            "Reorder the spins: the path changes, and the end does not.",
            {"order": "heads-first", "view": "means"},
        ),
        Scene("Stronger opinions take more data.", {"rivals": ("sceptic", "two-camps")}),
        Scene(
            "A prior of zero stays zero, whatever the data say.",
            {"rivals": ("dogmatist",), "heads": 1400, "tails": 1100},
        ),
    ),
    present=present,
)
