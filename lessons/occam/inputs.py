"""What a visitor can set on the screen of Occam's razor."""

from core.occam import ALPHAS
from lessons.kit.parameters import Choice, Count, Number, seed

from .fits import EDGE

COIN = {"view": "coin"}
LINDLEY = {"view": "lindley"}
CURVES = {"view": ("curves", "width")}
SIMULATED = {"data": "simulated"}
INPUTS = (
    Choice(
        "view",
        "Compare",
        default="coin",
        options={
            "coin": "Fair coin against biased",
            "lindley": "Lindley's paradox",
            "curves": "Line against cubic",
            "width": "Line against cubic, by prior width",
        },
    ),
    Count("heads", "Heads", default=140, when=COIN),
    Count("tails", "Tails", default=110, when=COIN),
    Number(
        "alpha",
        "α of the bias",
        default=1,
        low=ALPHAS[0],
        high=ALPHAS[1],
        help="The bias has a Beta(α, α) prior: 1 is uniform, and more is nearer to fair.",
        when=COIN,
    ),
    Number("z", "z score", default=1.96, low=-30, high=30, step=0.1, when=LINDLEY),
    Count("n", "Observations", default=100, low=1, high=10**12, when=LINDLEY),
    Number(
        "tau",
        "Prior sd τ of the effect",
        default=1,
        low=1e-3,
        high=1e3,
        step=0.1,
        help="In standard deviations of one observation.",
        when=LINDLEY,
    ),
    Choice(
        "data",
        "Data",
        default="simulated",
        options={"simulated": "Simulated", "invented": "Invented"},
        when=CURVES,
    ),
    Number(
        "bend",
        "Bend",
        default=0,
        low=-100,
        high=100,
        step=0.5,
        help="The truth is 1 + 2x + bend × (x³ − x).",
        when=CURVES,
    ),
    Number(
        "spread",
        "Coefficient sd",
        default=2,
        low=1e-3,
        high=1e4,
        help="The prior sd of every coefficient, with x running from −1 to 1.",
        when=CURVES,
    ),
    Number("noise", "Noise sd", default=0.3, low=1e-3, high=100, step=0.1, when=CURVES),
    Count("points", "Points", default=15, low=2, high=100, when=SIMULATED),
    seed(when=SIMULATED),
    Number("at", "Predict at x", default=EDGE, low=-EDGE, high=EDGE, step=0.1, when=CURVES),
)
