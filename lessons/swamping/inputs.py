"""The inputs of the lesson on swamping, and the rival priors that they give."""

from typing import Any, NamedTuple

from charts.style import RIVALS, Style
from core import Beta, BetaMixture, Polyline, sketch, swamping, triangle
from core.checks import require
from core.reading.sequences import numbers_in
from lessons.kit import wording
from lessons.kit.parameters import BILLION, Choice, Choices, Count, Number, Text, seed
from lessons.kit.values import Values

EXTRAS = {
    "sceptic": "Sceptic",
    "two-camps": "Two camps",
    "dogmatist": "Dogmatist",
    "beta": "Any Beta",
    "sketch": "Sketch",
}
VIEWS = {
    "distance": "Distance between them",
    "means": "Their means",
    "priors": "Their priors",
    "grid": "Exact against a 101-point grid",
}
ORDERS = {
    "shuffled": "Shuffled",
    "heads-first": "All heads first",
    "tails-first": "All tails first",
}
_COUNTED: dict[str, Any] = {"when": {"coin": "counted"}, "resets": ("seen",)}
_SIMULATED: dict[str, Any] = {"when": {"coin": "simulated"}, "resets": ("seen",)}

INPUTS = (
    Choice("view", "Beside the posteriors", default="distance", options=VIEWS),
    Choices("rivals", "Add rivals", default=(), options=EXTRAS),
    Number("a", "Beta's a", default=2, low=0.01, high=1e6, when={"rivals": "beta"}),
    Number("b", "Beta's b", default=8, low=0.01, high=1e6, when={"rivals": "beta"}),
    Text(
        "heights",
        "Sketch: heights from p = 0 to 1",
        default="1, 4, 2, 1, 0",
        when={"rivals": "sketch"},
    ),
    Choice(
        "coin",
        "Coin",
        default="counted",
        options={"counted": "Counted", "simulated": "Simulated"},
        resets=("seen",),
    ),
    Count("heads", "Heads", default=140, **_COUNTED),
    Count("tails", "Tails", default=110, **_COUNTED),
    Number("bias", "True chance of heads", default=0.7, low=0, high=1, step=0.05, **_SIMULATED),
    Count("spins", "Spins", default=1000, step=100, **_SIMULATED),
    Choice("order", "Order of the spins", default="shuffled", options=ORDERS),
    seed(),
    Count("seen", "Spins seen", default=None, high=2 * BILLION),
    Number("agree", "Agree within", default=0.05, low=1e-3, high=0.5, step=0.01),
)


class Rival(NamedTuple):
    name: str
    prior: Beta | BetaMixture | Polyline
    style: Style
    code: str  # the Python that builds the prior


def rivals_of(v: Values) -> list[Rival]:
    """The uniform, from which distances are measured, the triangle, and those that were added."""
    rivals = [
        Rival("Uniform", Beta(1, 1), RIVALS[0], code="Beta(1, 1)"),
        Rival("Triangle", triangle(), RIVALS[1], code="triangle()"),
    ]
    if "sceptic" in v.rivals:
        rivals.append(Rival("Sceptic", swamping.SCEPTIC, RIVALS[2], code="swamping.SCEPTIC"))
    if "two-camps" in v.rivals:
        rivals.append(Rival("Two camps", swamping.TWO_CAMPS, RIVALS[3], code="swamping.TWO_CAMPS"))
    if "dogmatist" in v.rivals:
        rivals.append(Rival("Dogmatist", swamping.DOGMATIST, RIVALS[4], code="swamping.DOGMATIST"))
    if "beta" in v.rivals:
        beta = Beta(v.a, v.b)
        rivals.append(Rival(wording.family(beta), beta, RIVALS[5], code=wording.code(beta)))
    if "sketch" in v.rivals:
        heights = numbers_in("The sketch's heights", v.heights)
        require(len(heights) <= 21, "A sketch can have up to 21 heights.")
        rivals.append(Rival("Sketch", sketch(heights), RIVALS[6], code=f"sketch({heights})"))
    return rivals
