"""The triplot's inputs, and the prior that they give."""

from dataclasses import replace
from typing import Any

from core.formatting import exact
from lessons.kit import arrival, models, priors, wording
from lessons.kit.parameters import BILLION, Choice, level
from lessons.kit.priors import TRIPLOT_NAMES, Conjugate, only_when
from lessons.kit.track import Track, growing, round_up, through
from lessons.kit.values import Changes, Values

INPUTS = (
    models.MODEL,
    Choice(
        "prior_by",
        "Give the prior by",
        default="parameters",
        options={"parameters": "Parameters", "strength": "Mean, strength"},
    ),
    only_when(priors.A, prior_by="parameters", model="proportion"),
    only_when(priors.B, prior_by="parameters", model="proportion"),
    only_when(priors.SHAPE, prior_by="parameters", model="rate"),
    only_when(priors.RATE, prior_by="parameters", model="rate"),
    only_when(priors.MU, prior_by="parameters", model="mean"),
    only_when(priors.TAU, prior_by="parameters", model="mean"),
    only_when(priors.PRIOR_P, prior_by="strength", model="proportion"),
    only_when(priors.PRIOR_RATE, prior_by="strength", model="rate"),
    only_when(replace(priors.MU, name="prior_mean"), prior_by="strength", model="mean"),
    only_when(priors.STRENGTH, prior_by="strength"),
    *models.DATA,
    arrival.SEEN,
    Choice(
        "play",
        "The player moves",
        default="data",
        options={"data": "The data", "strength": "Prior strength"},
    ),
    wording.INTERVAL,
    level(),
    Choice(
        "zoom",
        "Axis",
        default="auto",
        options={"auto": "Auto", "posterior": "Posterior", "all": "All"},
    ),
)


def prior_of(v: Values) -> Any:
    return priors.conjugate(v, TRIPLOT_NAMES[v.model])


def follow(v: Values, changes: Changes) -> Changes:
    """Changing how the prior is given leaves the prior as it is."""
    return _fields_for(prior_of(v), v) if "prior_by" in changes else {}


def strength_track(v: Values, prior: Conjugate, seen: models.Data) -> Track:
    """A player that strengthens the prior about its mean, until it outweighs the data."""
    strongest = min(round_up(3 * float(seen.size), least=100), BILLION)
    weakest = max(strongest / 1000, 0.1)
    stops, now = through(growing(weakest, strongest), _fields_for(prior, v)["strength"])
    captions = [exact(float(f"{stop:.4g}")) for stop in stops]

    def move(strength: float) -> Changes:
        return _fields_for(priors.from_mean(prior.mean, strength, seen), v)

    return Track("Prior strength", stops=stops, now=now, captions=captions, move=move)


def _fields_for(prior: Conjugate, v: Values) -> Changes:
    return priors.both_ways(prior, v.sigma, TRIPLOT_NAMES[v.model], digits=12)
