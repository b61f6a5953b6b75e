"""Triplot: the posterior as a compromise between the prior and the data."""

from charts.axis import Axis
from charts.densities import axis_for, zoomed_axis
from charts.figure import Figure
from charts.style import POSTERIOR
from core import likelihood
from core.checks import require
from core.distributions.conjugate import NEEDS_EXPOSURE
from core.distributions.improper import drawable, is_improper
from core.formatting import exact
from lessons.kit import arrival, links, models, priors, wording
from lessons.kit.exhibit import Exhibit, Onward
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.priors import Conjugate
from lessons.kit.values import Values

from . import picture, words
from .inputs import INPUTS, follow, prior_of, strength_track
from .snippet import snippet


def present(v: Values) -> Exhibit:
    prior, all_data = prior_of(v), models.data(v)
    track = arrival.track(v.model, all_data, v.seen)
    if is_improper(prior):
        require(v.play == "data", "A prior with rate 0 has no mean to hold as its strength moves.")
        track = arrival.from_first_data(track, NEEDS_EXPOSURE)
    seen = all_data.at_size(track.stops[track.now])
    posterior = prior.update(seen)

    # What is `moving` has a value for each of the player's stops.
    if v.play == "data":
        moving_prior, moving_data = prior, all_data.at_size(track.stops)
        axis_data = arrival.data_for_axis(seen, all_data)
    else:
        track = strength_track(v, prior, seen)
        moving_prior, moving_data = priors.from_mean(prior.mean, track.stops, seen), seen
        axis_data = seen
    moving_posterior = moving_prior.update(moving_data)
    region = wording.region_of(moving_posterior, v.level, v.interval)
    frames = range(len(track.stops))
    intervals = [wording.pieces(posterior, region, v.interval, frame) for frame in frames]

    axis_posterior = prior.update(axis_data)
    axis_prior = drawable(prior, axis_posterior)
    axis = _axis(v, axis_prior, axis_data, axis_posterior)
    prior_is_left = bool(axis_data.size == 0 or axis_prior.mean <= axis_data.estimate)
    drawn_prior = drawable(moving_prior, axis_posterior)
    curves = picture.curves(
        axis, drawn_prior, moving_data, moving_posterior, shaded=region, prior_is_left=prior_is_left
    )
    curves.readout([f"{exact(v.level)}% interval {text}" for text in intervals], POSTERIOR)
    if is_improper(prior):  # it has no mean for the arrow to start from
        curves.readout(priors.SHAPE_ONLY, given=True)
        figure = Figure([curves], "single")
    else:
        arrow = picture.shrinkage(
            axis, moving_prior, moving_data, moving_posterior, prior_is_left=prior_is_left
        )
        figure = Figure([curves, arrow], "strip")

    facts = words.facts(v, prior, seen, posterior)
    return Exhibit(
        figure=figure,
        track=track,
        answer=words.answer(v, facts, intervals[track.now]),
        tables=[words.table(v, prior, posterior)],
        facts=facts,
        snippet=snippet(v, prior, seen),
        onward=Onward("Take these numbers to the workbench", "workbench", to_workbench(v)),
    )


def _axis(v: Values, prior: Conjugate, data: models.Data, posterior: Conjugate) -> Axis:
    title = models.AXIS_TITLES[v.model]
    if v.zoom == "posterior":
        return axis_for(title, posterior)
    others = [prior, likelihood(data)] if data.size else [prior]
    if v.zoom == "auto" and v.play == "data":
        return zoomed_axis(title, posterior, *others)
    return axis_for(title, posterior, *others)


def to_workbench(v: Values) -> dict[str, str]:
    """The query that opens the workbench on this prior, these data and this interval."""
    renamed = dict(zip(priors.TRIPLOT_NAMES[v.model], priors.WORKBENCH_NAMES[v.model], strict=True))
    left_out = ("play", "zoom", "guess", "scene", "pin")
    query = links.write(LESSON, v, complete=True)
    return {renamed.get(name, name): text for name, text in query.items() if name not in left_out}


LESSON = Lesson(
    address="triplot",
    question="How far should the data move your belief?",
    guess="Where will the posterior sit, and will it be wider or narrower than these two?",
    inputs=INPUTS,
    presets={
        "A flat prior": {"a": 1, "b": 1, "successes": 7, "failures": 3},
        "An even contest": {"a": 45, "b": 55, "successes": 70, "failures": 30},
        "A stubborn prior": {"a": 400, "b": 600},
        "A U-shaped prior, no data": {
            "a": 0.5,
            "b": 0.5,
            "successes": 0,
            "failures": 0,
            "interval": "highest-density",
        },
        "A billion trials": {"successes": 140_000_000, "failures": 860_000_000},
        "A rate: 11 events in 4 hours": {"model": "rate"},
        "A rate the prior did not expect": {
            "model": "rate",
            "shape": 100,
            "rate": 20,
            "events": 39,
            "exposure": 6,
        },
        "A mean from 25 measurements": {"model": "mean"},
    },
    talk=(
        Scene("Before any data, all we have is the prior.", {"seen": 0}),
        Scene("Ten trials count for as much as this prior: we move halfway.", {"seen": 10}),
        Scene("With a hundred, the data have nine tenths of the say.", {}),
        Scene("A prior worth a hundred trials pulls us back to halfway.", {"a": 40, "b": 60}),
        Scene("Press Space to strengthen the prior from here.", {"play": "strength"}),
        Scene("A rate follows the same rule, and so does a mean.", {"model": "rate"}),
    ),
    present=present,
    follow=follow,
)
