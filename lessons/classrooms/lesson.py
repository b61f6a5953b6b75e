"""Classrooms: groups that borrow strength from each other, as much as the data say they should."""

import numpy as np

from core.checks import require
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import graph, sampler, views
from .fit import Fit, fit_of
from .frames import Frames
from .inputs import INPUTS
from .snippet import snippet_for
from .summary import facts_of, tables_of

ALONG_TAU = {
    "estimates": views.estimates,
    "shrinkage": views.shrinkage,
    "error": views.error,
    "graph": graph.view,
}


def present(values: Values) -> Exhibit:
    fitted = fit_of(values)
    focus = _followed(fitted, values.group)
    if values.view == "sampler":
        frames = Frames(fitted, tau=None, focus=focus)
        view = sampler.view(frames, values.seen)
    else:
        frames = Frames(fitted, tau=values.tau, focus=focus)
        view = ALONG_TAU[values.view](frames)
    return Exhibit(
        figure=view.figure,
        track=view.track,
        answer=view.answer,
        tables=tables_of(frames),
        facts=facts_of(frames),
        snippet=snippet_for(frames),
    )


def _followed(fitted: Fit, name: str) -> int:
    """The group of this name. With no name, the one that pooling moves furthest."""
    wanted = name.strip().casefold()
    if not wanted:
        return int(np.argmax(abs(fitted.learned.thetas.mean - fitted.data.groups.means)))
    names = [each.casefold() for each in fitted.data.names]
    require(wanted in names, f"No group is called “{name}”. The first is “{fitted.data.names[0]}”.")
    return names.index(wanted)


LESSON = Lesson(
    address="classrooms",
    question="How much should one class learn from the others?",
    guess="Where is each group's true mean, and which group's average would you trust least?",
    inputs=INPUTS,
    presets={
        "The eight schools, flat priors": {"data": "schools", "priors": "flat"},
        "The eight schools, firm priors": {
            "data": "schools",
            "priors": "custom",
            "mu": 0,
            "mu_sd": 5,
        },
        "Classes of 2 to 60": {"smallest": 2, "largest": 60},
        "Classes that are really all alike": {"spread": 0},
        "Classes that differ a lot": {"spread": 20},
        "Only three classes": {"classes": 3},
        "Five hundred classes": {"classes": 500, "smallest": 2, "largest": 40},
        "Your own groups": {"data": "own"},
    },
    talk=(
        Scene("If classes can differ without limit, each one stands alone.", {"tau": 1000}),
        Scene("If they cannot differ at all, they share one mean. Press Space.", {"tau": 0}),
        Scene("The data say how much they differ, and so how much to pool.", {}),
        Scene(
            "With classes of 2 to 60, the small ones lean most on the rest.",
            {"view": "shrinkage", "smallest": 2, "largest": 60},
        ),
        Scene("Against the simulated truth, it beats both extremes.", {"view": "error"}),
        Scene(
            "Press Space: a Gibbs sampler finds the same answer by wandering.",
            {"view": "sampler", "seen": 2},
        ),
    ),
    present=present,
)
