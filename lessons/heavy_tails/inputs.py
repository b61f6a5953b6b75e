"""The inputs of the lesson on heavy tails, and the distributions that they choose."""

from typing import NamedTuple

import numpy as np

from charts.style import RIVALS, Style
from core import Cauchy, Horseshoe, HorseshoeLike, Laplace, Normal
from core.distributions.heavy_tails import Symmetric
from lessons.kit.parameters import Choice, Choices, Count, Number, seed
from lessons.kit.track import FRAMES, Track, growing, round_up, rounded
from lessons.kit.values import Values


class Rival(NamedTuple):
    name: str
    belief: Normal | Symmetric
    style: Style
    given: bool = True  # whether it may be seen while the room is guessing


SUBJECT = Rival("log(1 + 1/x²)", HorseshoeLike(), Style("blue", width=1.3), given=False)
LAPLACE = Rival("Laplace", Laplace(), RIVALS[1])
EXTRAS = {
    "normal": Rival("Normal", Normal(), RIVALS[2]),
    "cauchy": Rival("Cauchy", Cauchy(), RIVALS[3]),
    "horseshoe": Rival("Horseshoe", Horseshoe(), RIVALS[4]),
}
VIEWS = {
    "density": "Density",
    "log": "Log density",
    "cdf": "Cumulative distribution",
    "tail": "Tail, log against log",
    "draws": "Random draws",
}

INPUTS = (
    Choice("view", "View", default="density", options=VIEWS),
    Choices("add", "Add", default=(), options={key: rival.name for key, rival in EXTRAS.items()}),
    Choices(
        "guides",
        "Guides",
        default=(),
        options={"asymptotes": "Asymptotes", "bounds": "Horseshoe bounds"},
        when={"view": ("density", "log", "tail")},
    ),
    Number("threshold", "Threshold", default=3, low=0, high=1e8, step=0.5),
    Count(
        "draws", "Draws of each", default=300, low=1, high=2000, step=100, when={"view": "draws"}
    ),
    seed(when={"view": "draws"}),
)


def rivals_of(v: Values) -> list[Rival]:
    """The lesson's subject, then the Laplace, then those that were added."""
    return [SUBJECT, LAPLACE, *(EXTRAS[key] for key in v.add)]


def threshold_track(v: Values) -> Track:
    if v.view == "tail":
        ladder = growing(0.1, round_up(v.threshold, least=1000))
    else:
        ladder = rounded(np.linspace(0, round_up(v.threshold, least=5), FRAMES), digits=6)
    return Track.along("threshold", "Threshold", ladder, v.threshold)
