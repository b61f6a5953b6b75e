"""Triplot: the posterior as a compromise between the prior and the data."""

from dataclasses import astuple
from typing import Any

import numpy as np

from charts.densities import axis_for, zoomed_axis
from charts.figure import Figure
from core import Beta, Normal, likelihood
from core.checks import require
from core.distributions.conjugate import NEEDS_EXPOSURE
from core.distributions.improper import drawable, is_improper
from core.formatting import exact, number, percent
from lessons.kit import links, models, wording
from lessons.kit.exhibit import Exhibit, Onward, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.models import Conjugate, Data
from lessons.kit.parameters import BILLION, Choice, Number, level
from lessons.kit.track import Track, growing, round_up, through
from lessons.kit.values import Changes, Values

from .picture import triplot

# What builds each model's prior, the names of its two parameters, and the name of its mean.
FAMILIES: dict[str, tuple[Any, str, str, str]] = {
    "proportion": (Beta, "a", "b", "prior_p"),
    "rate": (models.gamma, "shape", "rate", "prior_rate"),
    "mean": (Normal, "mu", "tau", "prior_mean"),
}


def _by(way: str, model: str) -> dict[str, Any]:
    return {"when": {"prior_by": way, "model": model}}


INPUTS = (
    models.MODEL,
    Choice(
        "prior_by",
        "Give the prior by",
        "parameters",
        {"parameters": "Parameters", "strength": "Mean, strength"},
    ),
    Number("a", "Prior a", 4, 1e-3, BILLION, **_by("parameters", "proportion")),
    Number("b", "Prior b", 6, 1e-3, BILLION, **_by("parameters", "proportion")),
    Number("shape", "Prior shape", 10, 1e-3, BILLION, **_by("parameters", "rate")),
    Number(
        "rate",
        "Prior rate (not scale)",
        2,
        0,
        BILLION,
        help=models.RATE_HELP,
        **_by("parameters", "rate"),
    ),
    Number("mu", "Prior mean", 6.5, -1e8, 1e8, 0.1, **_by("parameters", "mean")),
    Number("tau", "Prior sd τ", 0.4, 1e-3, 1e8, 0.1, **_by("parameters", "mean")),
    Number("prior_p", "Prior mean", 0.4, 1e-6, 1 - 1e-6, 0.05, **_by("strength", "proportion")),
    Number("prior_rate", "Prior mean", 5, 1e-6, 1e6, **_by("strength", "rate")),
    Number("prior_mean", "Prior mean", 6.5, -1e8, 1e8, 0.1, **_by("strength", "mean")),
    Number(
        "strength",
        "Strength",
        10,
        1e-2,
        BILLION,
        help="How much data the prior counts for.",
        when={"prior_by": "strength"},
    ),
    *models.DATA,
    Number("seen", "Data seen so far", None, 0, 2 * BILLION),
    Choice("play", "The player moves", "data", {"data": "The data", "strength": "Prior strength"}),
    wording.INTERVAL,
    level(),
    Choice("zoom", "Axis", "auto", {"auto": "Auto", "posterior": "Posterior", "all": "All"}),
)


def prior_of(v: Values) -> Any:
    family, first, second, mean = FAMILIES[v.model]
    if v.prior_by == "parameters":
        return family(v[first], v[second])
    return models.from_mean(v[mean], v.strength, models.data(v))


def describe(prior: Conjugate, v: Values) -> Changes:
    """The inputs that give this prior, in both ways."""
    _, first, second, mean = FAMILIES[v.model]
    numbers = (*astuple(prior), prior.mean, models.strength(prior, models.data(v)))
    names = (first, second, mean, "strength")
    return {name: float(f"{x:.12g}") for name, x in zip(names, numbers, strict=True)}


def follow(v: Values, changes: Changes) -> Changes:
    """Changing how the prior is given leaves the prior as it is."""
    return describe(prior_of(v), v) if "prior_by" in changes else {}


def present(v: Values) -> Exhibit:
    prior, everything = prior_of(v), models.data(v)
    track = _arrival(v, everything)
    if is_improper(prior):
        require(v.play == "data", "A prior with rate 0 has no mean to hold as its strength moves.")
        track = models.from_first_data(track, NEEDS_EXPOSURE)
    seen = everything.at_size(track.stops[track.now])
    priors, frames, focus = prior, everything.at_size(track.stops), everything
    if v.play == "strength":
        track = _strengths(v, prior, seen)
        priors, frames, focus = models.from_mean(prior.mean, track.stops, seen), seen, seen
    elif seen.size < everything.size / 200 and seen.size:
        focus = seen  # far too vague yet for the axis that suits all of the data

    posterior, posteriors = prior.update(seen), priors.update(frames)
    region = wording.REGIONS[v.interval](posteriors, v.level / 100)
    each = [wording.pieces(posterior, region, v.interval, i) for i in range(len(track.stops))]
    readout = [f"{exact(v.level)}% interval {text}" for text in each]
    held = prior.update(focus)
    shape = drawable(prior, held)
    curves = [held, shape, *([likelihood(focus)] if focus.size else [])]
    fit = zoomed_axis if v.zoom == "auto" and v.play == "data" else axis_for
    axis = fit(models.AXIS_TITLES[v.model], *curves[: 1 if v.zoom == "posterior" else 3])
    is_left = bool(not focus.size or shape.mean <= focus.estimate)
    weights = np.broadcast_to(priors.weight_on(frames), track.stops.shape)
    drawn = drawable(priors, held)
    figure = triplot(axis, drawn, frames, posteriors, weights, region, readout, is_left)
    if is_improper(prior):  # it has no mean for the strip below to start from
        figure = Figure(figure.panels[:1], "single")
        figure.panels[0].readout(models.SHAPE_ONLY, given=True)

    facts = _facts(v, prior, seen, posterior)
    answer = f"{_movement(facts)}; {wording.interval_clause(v.level, v.interval, each[track.now])}."
    summary = wording.summary([("Prior", prior), ("Posterior", posterior)], v.level, v.interval)
    families = ["Distribution", facts["prior"], facts["posterior"]]
    table = Table("Before and after", summary.columns, [families, *summary.rows])
    onward = Onward("Take these numbers to the workbench", "workbench", to_workbench(v))
    return Exhibit(figure, track, answer, [table], facts, _snippet(v, prior, seen), onward)


def to_workbench(v: Values) -> dict[str, str]:
    """The query that opens the workbench on this prior, these data and this interval."""
    stem = "" if v.model == "proportion" else f"{v.model}_"
    names = {"prior_by": f"{stem}prior", "strength": f"{stem}strength", "prior_mean": "mu"}
    query = links.write(LESSON, v, complete=True)
    left_behind = ("play", "zoom", "guess", "scene", "pin")
    return {names.get(name, name): text for name, text in query.items() if name not in left_behind}


def _arrival(v: Values, everything: Data) -> Track:
    label = {"proportion": "Trials", "rate": "Exposure", "mean": "Observations"}[v.model]
    return Track.seen(f"{label} seen", float(everything.size), v.seen, whole=v.model != "rate")


def _strengths(v: Values, prior: Conjugate, seen: Data) -> Track:
    strength = models.strength(prior, seen)
    last = min(round_up(3 * float(seen.size), 100), BILLION)
    stops, now = through(growing(max(last / 1000, 0.1), last), float(f"{strength:.12g}"))

    def move(stop: float) -> Changes:
        return describe(models.from_mean(prior.mean, stop, seen), v)

    return Track("Prior strength", stops, now, [exact(float(f"{s:.4g}")) for s in stops], move)


def _facts(v: Values, prior: Any, seen: Data, posterior: Conjugate) -> dict[str, str]:
    facts = {
        "normal" if v.model == "mean" else v.model: "",
        "prior": wording.family(prior),
        "posterior": wording.family(posterior),
        "mean": wording.inside(posterior, posterior.mean, within=posterior.sd),
        "strength": number(models.strength(prior, seen)),
        "size": wording.parameter(seen.size),
        "data": models.in_words(seen),
    }
    if is_improper(prior):
        return facts | {"improper": ""}
    facts["prior_mean"] = wording.inside(prior, prior.mean, within=posterior.sd)
    if not seen.size:
        return facts | {"empty": ""}
    return facts | {
        "weight": percent(prior.weight_on(seen)),
        "rest": percent(models.rest_of_weight(prior, seen)),
        "estimate": number(seen.estimate, within=posterior.sd),
    }


def _movement(facts: dict[str, str]) -> str:
    """What the data did to the mean."""
    data, mean = facts["data"], facts["mean"]
    if "empty" in facts:
        return f"With no data the posterior is the prior, with mean {mean}"
    if "improper" in facts:
        return f"After {data}, the improper prior gives {facts['posterior']}, with mean {mean}"
    if facts["estimate"] == facts["prior_mean"]:
        return f"With {data}, data and prior agree on a mean of {mean}"
    return (
        f"After {data}, the mean moves {facts['weight']} of the way from the "
        f"prior's {facts['prior_mean']} to the data's {facts['estimate']}, to {mean}"
    )


def _snippet(v: Values, prior: Conjugate, seen: Data) -> str:
    region = v.interval.replace("-", "_")
    return f"""\
from bayes_explorer.core import {type(prior).__name__}, {type(seen).__name__}, {region}

prior = {wording.code(prior)}
posterior = prior.update({wording.code(seen)})
print("Mean:", posterior.mean)
print("Standard deviation:", posterior.sd)
print("Interval:", {region}(posterior, {v.level / 100:.10g}).pieces())
"""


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
