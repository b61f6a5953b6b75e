"""The inputs of the lesson on robust priors, and the rival priors that they give."""

from typing import NamedTuple

from charts.style import POSTERIOR, RIVALS, Style
from core import Cauchy, Horseshoe, HorseshoeLike, Laplace, Normal, StudentT
from core.distributions.heavy_tails import Symmetric
from lessons.kit.parameters import Choice, Choices, Count, Number
from lessons.kit.values import Values

EXTRAS = {
    "laplace": "Laplace",
    "student-t": "Student-t",
    "horseshoe": "Horseshoe",
    "horseshoe-like": "log(1 + 1/x²)",
}
VIEWS = {
    "mean": "Posterior mean",
    "pull": "Pull towards the prior",
    "sd": "Posterior sd",
    "n": "Convergence as n grows",
}
FARTHEST = 1e8

INPUTS = (
    Choice("view", "View", default="mean", options=VIEWS),
    Number("y", "Observed y", default=5, low=-FARTHEST, high=FARTHEST, step=0.5),
    Count("n", "Observations n", default=1, low=1, help="y is their mean."),
    Number("sigma", "Noise sd σ", default=1, low=1e-3, high=1e3, step=0.25),
    Number("tau", "Normal prior sd τ", default=1, low=1e-3, high=1e3, step=0.25),
    Choices("add", "Add priors", default=(), options=EXTRAS),
    Number("scale", "Other priors' scale", default=1, low=1e-3, high=1e3, step=0.25),
    Number("df", "Student-t freedom", default=3, low=0.5, high=100),
    Choice("triplot", "The triplot shows", default="cauchy", options={"cauchy": "Cauchy"} | EXTRAS),
)


class Rival(NamedTuple):
    name: str
    prior: Normal | Symmetric
    style: Style


def rivals_of(v: Values) -> dict[str, Rival]:
    """The normal and the Cauchy, then the extras that were added or chosen for the triplot."""
    rivals = {
        "normal": Rival("Normal", Normal(0, v.tau), RIVALS[1]),
        "cauchy": Rival("Cauchy", Cauchy(0, v.scale), POSTERIOR),
    }
    extras = {
        "laplace": (Laplace(0, v.scale), RIVALS[2]),
        "student-t": (StudentT(centre=0, scale=v.scale, df=v.df), RIVALS[3]),
        "horseshoe": (Horseshoe(0, v.scale), RIVALS[4]),
        "horseshoe-like": (HorseshoeLike(0, v.scale), RIVALS[5]),
    }
    for key, (prior, style) in extras.items():
        if key in v.add or key == v.triplot:
            rivals[key] = Rival(EXTRAS[key], prior, style)
    return rivals
