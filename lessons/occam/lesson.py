"""Occam's razor: a simple model makes sharper predictions, and is rewarded when they come true."""

from core.occam import ALPHAS
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, seed

from . import coin, curves, lindley
from .fits import EDGE

VIEWS = {
    "coin": coin,
    "lindley": lindley,
    "curves": curves,
    "width": curves,
}
COIN = {"view": "coin"}
LINDLEY = {"view": "lindley"}
CURVES = {"view": ("curves", "width")}
SIMULATED = {"data": "simulated"}

INPUTS = (
    Choice(
        "view",
        "Compare",
        "coin",
        {
            "coin": "Fair coin against biased",
            "lindley": "Lindley's paradox",
            "curves": "Line against cubic",
            "width": "Line against cubic, by prior width",
        },
    ),
    Count("heads", "Heads", 140, when=COIN),
    Count("tails", "Tails", 110, when=COIN),
    Number(
        "alpha",
        "α of the bias",
        1,
        *ALPHAS,
        help="The bias has a Beta(α, α) prior: 1 is uniform, and more is nearer to fair.",
        when=COIN,
    ),
    Number("z", "z score", 1.96, -30, 30, 0.1, when=LINDLEY),
    Count("n", "Observations", 100, 1, 10**12, when=LINDLEY),
    Number(
        "tau",
        "Prior sd τ of the effect",
        1,
        1e-3,
        1e3,
        0.1,
        help="In standard deviations of one observation.",
        when=LINDLEY,
    ),
    Choice(
        "data", "Data", "simulated", {"simulated": "Simulated", "invented": "Invented"}, when=CURVES
    ),
    Number(
        "bend",
        "Bend",
        0,
        -100,
        100,
        0.5,
        help="The truth is 1 + 2x + bend × (x³ − x).",
        when=CURVES,
    ),
    Number(
        "spread",
        "Coefficient sd",
        2,
        1e-3,
        1e4,
        help="The prior sd of every coefficient, with x running from −1 to 1.",
        when=CURVES,
    ),
    Number("noise", "Noise sd", 0.3, 1e-3, 100, 0.1, when=CURVES),
    Count("points", "Points", 15, 2, 100, when=SIMULATED),
    seed(when=SIMULATED),
    Number("at", "Predict at x", EDGE, -EDGE, EDGE, 0.1, when=CURVES),
)

LESSON = Lesson(
    address="occam",
    question="When does the simpler model win?",
    guess="Do these data favour the simple model or the flexible one, and by how much?",
    inputs=INPUTS,
    presets={
        "A modest bias": {"alpha": 7.4},
        "The kindest prior": {"alpha": 48},
        "One more head": {"heads": 141, "tails": 109},
        "Nine heads in ten": {"heads": 9, "tails": 1},
        "A billion spins": {"heads": 500_031_000, "tails": 499_969_000},
        "Lindley's paradox": {"view": "lindley", "n": 10_000},
        "Straight data": {"view": "curves"},
        "Bent data": {"view": "curves", "bend": 3},
        "A very narrow prior": {"view": "width", "data": "invented", "spread": 0.2},
        "A very wide prior": {"view": "width", "data": "invented", "spread": 200},
    },
    talk=(
        Scene("“Biased” spreads its bet over every count, so “fair” is higher at 140.", {}),
        Scene("Even the α that suits these data best wins by less than 2 to 1.", {"alpha": 48}),
        Scene(
            "The same p = 0.05 from a million observations is evidence for no effect.",
            {"view": "lindley", "n": 10**6},
        ),
        Scene(
            "The cubic fits closer, yet the line wins. Space bends the data.", {"view": "curves"}
        ),
        Scene("With a real bend, the cubic earns its extra terms.", {"view": "curves", "bend": 3}),
        Scene(
            "Mind the prior: its width alone can swing the verdict. Press Space.",
            {"view": "width", "data": "invented", "spread": 0.2},
        ),
    ),
    present=lambda v: VIEWS[v.view].present(v),
)
