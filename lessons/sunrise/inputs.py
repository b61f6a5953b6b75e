"""The sunrise's inputs and buttons, and the priors that it offers."""

from core import Beta, Polyline, uniform_odds
from lessons.kit.parameters import Choice, Count, Number, level
from lessons.kit.values import Changes, Values

Belief = Beta | Polyline

PRIORS = {
    "uniform": "Uniform: one white, one black",
    "jeffreys": "Jeffreys: half a marble of each",
    "odds": "Uniform odds, up to a cap",
    "bag": "Any starting bag",
}

INPUTS = (
    Count("days", "Days with a sunrise", default=5),
    Count("misses", "Days without", default=0),
    Choice("prior", "Prior", default="uniform", options=PRIORS),
    Number("white", "White at the start", default=1, low=0.01, high=1e6, when={"prior": "bag"}),
    Number("black", "Black at the start", default=10, low=0.01, high=1e6, when={"prior": "bag"}),
    Number("cap", "Cap on the odds", default=100, low=2, high=1e6, step=10, when={"prior": "odds"}),
    Count("more", "More days in a row", default=10, low=1),
    level(default=90),
)


def rises(v: Values) -> Changes:
    return {"days": v.days + 1}


def fails(v: Values) -> Changes:
    return {"misses": v.misses + 1}


def priors_of(v: Values) -> dict[str, Belief]:
    return {
        "uniform": Beta(1, 1),
        "jeffreys": Beta(0.5, 0.5),
        "odds": uniform_odds(v.cap),
        "bag": Beta(v.white, v.black),
    }
