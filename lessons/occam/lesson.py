"""Occam's razor: a simple model makes sharper predictions, and is rewarded when they come true."""

from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import coin, curves, lindley
from .inputs import INPUTS

VIEWS = {
    "coin": coin.present,
    "lindley": lindley.present,
    "curves": curves.present,
    "width": curves.present,
}


def present(values: Values) -> Exhibit:
    return VIEWS[values.view](values)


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
    present=present,
)
