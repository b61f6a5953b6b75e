"""Robust priors: a heavy-tailed prior gets out of the way when the data contradict it."""

import numpy as np

from charts.axis import Axis
from charts.figure import Figure
from core import Sample
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import BILLION
from lessons.kit.track import FRAMES, Track, growing, round_up, rounded
from lessons.kit.values import Values

from . import picture, words
from .inputs import EXTRAS, FARTHEST, INPUTS, rivals_of
from .outcome import Outcome
from .picture import Sweep
from .snippet import snippet


def present(v: Values) -> Exhibit:
    rivals, data = rivals_of(v), Sample(v.y, sigma=v.sigma, n=v.n)
    if v.view == "n":
        sweep, quantity = _along_n(v), "mean"
    else:
        sweep, quantity = _along_y(v, data), v.view
    responses = picture.responses(quantity, sweep, list(rivals.values()))
    triplot = picture.triplot(sweep.data_at(sweep.track.stops), rivals["normal"], rivals[v.triplot])

    outcomes = {key: Outcome.of(rival.prior, data) for key, rival in rivals.items()}
    facts = words.facts(v, data, outcomes)
    return Exhibit(
        figure=Figure([responses, triplot], "even"),
        track=sweep.track,
        answer=words.answer(v, facts),
        tables=[words.table(v.y, rivals, outcomes)],
        facts=facts,
        snippet=snippet(rivals, data),
    )


def _along_n(v: Values) -> Sweep:
    most = min(round_up(v.n, least=1000), BILLION)
    ladder = np.unique(np.round(growing(1, most)))
    track = Track.along("n", "Observations n", ladder, v.n)
    return Sweep(
        axis=Axis("Observations n (log scale)", 1, ladder[-1], scale="log"),
        track=track,
        points=track.stops,
        data_at=lambda n: Sample(v.y, sigma=v.sigma, n=n),
    )


def _along_y(v: Values, data: Sample) -> Sweep:
    unit = max(float(data.standard_error), v.scale)
    high = round_up(max(abs(v.y), 10 * unit), least=0)
    low = -high if v.y < 0 else 0
    ladder = rounded(np.linspace(low, high, FRAMES), digits=6)
    track = Track.along("y", "Observed y", ladder, v.y)
    # The curves bend within a few units of 0, so a long axis needs more points there.
    near_zero = unit * np.sinh(np.linspace(-4, 4, 60)) if high > 20 * unit else np.zeros(1)
    return Sweep(
        axis=Axis("Observed y", low, high),
        track=track,
        points=np.union1d(track.stops, near_zero.clip(low, high)),
        data_at=lambda y: Sample(y, sigma=v.sigma, n=v.n),
    )


LESSON = Lesson(
    address="robust-priors",
    question="What should a prior do when the data contradict it?",
    guess="The normal prior always keeps its share. What will the Cauchy prior do as y grows?",
    inputs=INPUTS,
    presets={
        "The strongest pull": {"view": "pull", "y": 2.46},
        "A wider normal prior": {"tau": 2, "y": 2},
        "All six priors": {"view": "pull", "add": tuple(EXTRAS)},
        "Torn between two stories": {"scale": 0.01, "y": 4},
        "Less sure than the data alone": {"view": "sd", "y": 4},
        "A hundred million": {"y": FARTHEST},
    },
    talk=(
        Scene("A mild observation: both priors pull it about halfway back to 0.", {"y": 1}),
        Scene("At y = 3 the two priors start to part.", {"y": 3}),
        Scene("At y = 10 the normal still says half, which neither side believes.", {"y": 10}),
        Scene("The Cauchy's pull peaks, then fades: it lets go.", {"view": "pull", "y": 2.46}),
        Scene("While it is torn, it is less sure than the data alone.", {"view": "sd", "y": 4}),
        Scene("With enough observations, every prior gives way.", {"view": "n", "n": 30}),
    ),
    present=present,
)
