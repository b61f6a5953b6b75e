"""The fields that describe each of the workbench's priors.

The first prior's link names are plain (`a`), and the others' end in their number (`a2`).
"""

from dataclasses import replace
from typing import Any

import core
from lessons.kit.models import RATE_HELP
from lessons.kit.parameters import BILLION, Choice, Number, Parameter, Text

MOST = 5
SUFFIXES = ("", *map(str, range(2, MOST + 1)))
KINDS = {"proportion": "prior", "rate": "rate_prior", "mean": "mean_prior"}
ROBUST: dict[str, tuple[str, Any]] = {
    "cauchy": ("Cauchy", core.Cauchy),
    "student-t": ("Student-t", core.StudentT),
    "laplace": ("Laplace", core.Laplace),
    "horseshoe": ("Horseshoe", core.Horseshoe),
    "horseshoe-like": ("log(1 + 1/x²)", core.HorseshoeLike),
}
STEMS = {"proportion": "", "rate": "rate_", "mean": "mean_"}  # of the fields all models have


def _kind(model: str, family: str, others: dict[str, str]) -> Choice:
    options = {
        "parameters": f"{family}, by its parameters",
        "strength": f"{family}, by mean and strength",
        "statement": f"{family}, by a statement",
    }
    return Choice(KINDS[model], "Prior", "parameters", options | others, when={"model": model})


def _shared(
    model: str, low: float, high: float, bounds: tuple[float, float, float]
) -> list[Parameter]:
    """The fields for a strength and for a statement."""
    stem, said = STEMS[model], {KINDS[model]: "statement"}
    help, strong = "How much data the prior counts for.", {KINDS[model]: "strength"}
    return [
        Number(f"{stem}strength", "Strength", 10, 1e-2, BILLION, help=help, when=strong),
        Number(f"{stem}from", "It is between", low, *bounds, when=said),
        Number(f"{stem}to", "and", high, *bounds, when=said),
        Number(f"{stem}sure", "How sure (%)", 90, 1, 99.9999, when=said),
    ]


_BETA, _MIXTURE = {"prior": ("parameters", "mixture")}, {"prior": "mixture"}
_TRIANGLE, _GAMMA = {"prior": "triangle"}, {"rate_prior": "parameters"}
_SCALED = {"mean_prior": ("parameters", *ROBUST)}
_CENTRED = {"mean_prior": ("parameters", "strength", *ROBUST)}
FIELDS: tuple[Parameter, ...] = (
    _kind(
        "proportion",
        "Beta",
        {"triangle": "Triangle", "mixture": "Mixture of two Betas", "sketch": "Sketched"},
    ),
    Number("a", "Prior a", 4, 1e-3, BILLION, when=_BETA),
    Number("b", "Prior b", 6, 1e-3, BILLION, when=_BETA),
    Number("other_a", "Other Beta's a", 8, 1e-3, BILLION, when=_MIXTURE),
    Number("other_b", "Other Beta's b", 2, 1e-3, BILLION, when=_MIXTURE),
    Number("weight", "First Beta's weight", 0.5, 1e-9, 1 - 1e-9, 0.05, when=_MIXTURE),
    Number("prior_p", "Prior mean", 0.4, 1e-6, 1 - 1e-6, 0.05, when={"prior": "strength"}),
    *_shared("proportion", 0.2, 0.5, (0, 1, 0.05)),
    Number("left", "Rises from", 0, 0, 1, 0.05, when=_TRIANGLE),
    Number("right", "Falls to", 1, 0, 1, 0.05, when=_TRIANGLE),
    Number("peak", "Peak at", 0.5, 0, 1, 0.05, when=_TRIANGLE),
    Text(
        "heights",
        "Heights, from p = 0 to p = 1",
        "0, 3, 1, 0",
        help="At equally spaced values of p, joined by straight lines. Only their ratios matter.",
        when={"prior": "sketch"},
    ),
    _kind("rate", "Gamma", {}),
    Number("shape", "Prior shape", 10, 1e-3, BILLION, when=_GAMMA),
    Number("rate", "Prior rate (not scale)", 2, 0, BILLION, help=RATE_HELP, when=_GAMMA),
    Number("prior_rate", "Prior mean", 5, 1e-6, 1e6, when={"rate_prior": "strength"}),
    *_shared("rate", 2, 7, (0, BILLION, 1)),
    _kind("mean", "Bell curve", {kind: f"{name} (σ known)" for kind, (name, _) in ROBUST.items()}),
    Number("mu", "Prior centre", 6.5, -1e8, 1e8, 0.1, when=_CENTRED),
    Number("tau", "Prior scale τ", 0.4, 1e-3, 1e8, 0.1, help="A normal's sd.", when=_SCALED),
    Number("df", "Degrees of freedom", 3, 1, 100, when={"mean_prior": "student-t"}),
    *_shared("mean", 6, 7, (-1e8, 1e8, 0.1)),
    Text("name", "Name of the prior", "", longest=24),
)
# So that a prior which has just been added differs from those before it.
_RIVALS: dict[str, tuple[float, ...]] = {
    "a": (1, 20, 2, 0.5),
    "b": (1, 20, 18, 0.5),
    "shape": (1, 60, 4, 0.5),
    "rate": (0.2, 10, 2, 0.1),
    "mu": (6, 6.5, 5, 7),
    "tau": (1, 0.1, 0.3, 2),
}


def _numbered(field: Parameter, place: int) -> Parameter:
    """The field of the second or a later prior."""
    suffix = SUFFIXES[place]
    when = {name + suffix * (name != "model"): wanted for name, wanted in field.when.items()}
    default = _RIVALS[field.name][place - 1] if field.name in _RIVALS else field.default
    when["priors"] = SUFFIXES[place:]
    return replace(field, name=field.name + suffix, default=default, when=when)


_UNKNOWN = {"spread": "unknown"}
INPUTS: tuple[Parameter, ...] = (
    Choice("priors", "Priors to compare", "1", {str(k): str(k) for k in range(1, MOST + 1)}),
    Number("sigma_guess", "Prior guess at σ", 0.5, 1e-3, 1e6, 0.1, when=_UNKNOWN),
    Number(
        "sigma_strength",
        "Strength of the guess",
        4,
        1,
        BILLION,
        help="How many observations the guess at σ counts for. All of the priors share it.",
        when=_UNKNOWN,
    ),
    *FIELDS,
    *(_numbered(field, place) for place in range(1, MOST) for field in FIELDS),
)
