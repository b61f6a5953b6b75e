"""The fields that describe each of the workbench's priors.

The first prior's link names are plain (`a`), and the others' end in their number (`a2`).
"""

from dataclasses import replace
from typing import Any

import core
from lessons.kit import priors
from lessons.kit.parameters import BILLION, Choice, Number, Parameter, Text
from lessons.kit.priors import WORKBENCH_NAMES, only_when

MOST_PRIORS = 5
SUFFIXES = ("", *(str(number) for number in range(2, MOST_PRIORS + 1)))
STATEMENT_PREFIXES = {"proportion": "", "rate": "rate_", "mean": "mean_"}  # as in `rate_from`
ROBUST: dict[str, tuple[str, Any]] = {
    "cauchy": ("Cauchy", core.Cauchy),
    "student-t": ("Student-t", core.StudentT),
    "laplace": ("Laplace", core.Laplace),
    "horseshoe": ("Horseshoe", core.Horseshoe),
    "horseshoe-like": ("log(1 + 1/x²)", core.HorseshoeLike),
}


def _way(model: str, family: str, others: dict[str, str]) -> Choice:
    """The choice among three ways to give the model's conjugate family, and other priors."""
    options = {
        "parameters": f"{family}, by its parameters",
        "strength": f"{family}, by mean and strength",
        "statement": f"{family}, by a statement",
    }
    name = WORKBENCH_NAMES[model].way
    return Choice(
        name, "Prior", default="parameters", options=options | others, when={"model": model}
    )


def _strength(model: str) -> Number:
    names = WORKBENCH_NAMES[model]
    return replace(priors.STRENGTH, name=names.strength, when={names.way: "strength"})


def _statement(model: str, between: tuple[float, float], **bounds: Any) -> list[Number]:
    """The fields of "I am 90% sure that it is between this and that"."""
    prefix, when = STATEMENT_PREFIXES[model], {WORKBENCH_NAMES[model].way: "statement"}
    return [
        Number(f"{prefix}from", "It is between", default=between[0], when=when, **bounds),
        Number(f"{prefix}to", "and", default=between[1], when=when, **bounds),
        Number(f"{prefix}sure", "How sure (%)", default=90, low=1, high=99.9999, when=when),
    ]


def _corner(name: str, label: str, default: float) -> Number:
    """Where one corner of a triangular prior lies."""
    when = {"prior": "triangle"}
    return Number(name, label, default=default, low=0, high=1, step=0.05, when=when)


_FOR_A_PROPORTION = (
    _way(
        "proportion",
        family="Beta",
        others={"triangle": "Triangle", "mixture": "Mixture of two Betas", "sketch": "Sketched"},
    ),
    only_when(priors.A, prior=("parameters", "mixture")),
    only_when(priors.B, prior=("parameters", "mixture")),
    replace(priors.A, name="other_a", label="Other Beta's a", default=8, when={"prior": "mixture"}),
    replace(priors.B, name="other_b", label="Other Beta's b", default=2, when={"prior": "mixture"}),
    Number(
        "weight",
        "First Beta's weight",
        default=0.5,
        low=1e-9,
        high=1 - 1e-9,
        step=0.05,
        when={"prior": "mixture"},
    ),
    only_when(priors.PRIOR_P, prior="strength"),
    _strength("proportion"),
    *_statement("proportion", between=(0.2, 0.5), low=0, high=1, step=0.05),
    _corner("left", "Rises from", default=0),
    _corner("right", "Falls to", default=1),
    _corner("peak", "Peak at", default=0.5),
    Text(
        "heights",
        "Heights, from p = 0 to p = 1",
        default="0, 3, 1, 0",
        help="At equally spaced values of p, joined by straight lines. Only their ratios matter.",
        when={"prior": "sketch"},
    ),
)
_FOR_A_RATE = (
    _way("rate", family="Gamma", others={}),
    only_when(priors.SHAPE, rate_prior="parameters"),
    only_when(priors.RATE, rate_prior="parameters"),
    only_when(priors.PRIOR_RATE, rate_prior="strength"),
    _strength("rate"),
    *_statement("rate", between=(2, 7), low=0, high=BILLION),
)
_FOR_A_MEAN = (
    _way(
        "mean",
        family="Bell curve",
        others={way: f"{name} (σ known)" for way, (name, _) in ROBUST.items()},
    ),
    replace(
        priors.MU, label="Prior centre", when={"mean_prior": ("parameters", "strength", *ROBUST)}
    ),
    replace(
        priors.TAU,
        label="Prior scale τ",
        help="A normal's sd.",
        when={"mean_prior": ("parameters", *ROBUST)},
    ),
    Number(
        "df", "Degrees of freedom", default=3, low=1, high=100, when={"mean_prior": "student-t"}
    ),
    _strength("mean"),
    *_statement("mean", between=(6, 7), low=-1e8, high=1e8, step=0.1),
)
FIELDS: tuple[Parameter, ...] = (
    *_FOR_A_PROPORTION,
    *_FOR_A_RATE,
    *_FOR_A_MEAN,
    Text("name", "Name of the prior", default="", longest=24),
)

# By suffix, so that a prior which has just been added differs from those before it.
_LATER_DEFAULTS: dict[str, dict[str, float]] = {
    "2": {"a": 1, "b": 1, "shape": 1, "rate": 0.2, "mu": 6, "tau": 1},
    "3": {"a": 20, "b": 20, "shape": 60, "rate": 10, "mu": 6.5, "tau": 0.1},
    "4": {"a": 2, "b": 18, "shape": 4, "rate": 2, "mu": 5, "tau": 0.3},
    "5": {"a": 0.5, "b": 0.5, "shape": 0.5, "rate": 0.1, "mu": 7, "tau": 2},
}


def _numbered(field: Parameter, suffix: str) -> Parameter:
    """The same field for a later prior. It depends on that prior's choices, and the one model."""
    when = {
        name if name == "model" else name + suffix: wanted for name, wanted in field.when.items()
    }
    when["priors"] = SUFFIXES[SUFFIXES.index(suffix) :]  # when there are at least this many
    default = _LATER_DEFAULTS[suffix].get(field.name, field.default)
    return replace(field, name=field.name + suffix, default=default, when=when)


INPUTS: tuple[Parameter, ...] = (
    Choice(
        "priors",
        "Priors to compare",
        default="1",
        options={str(count): str(count) for count in range(1, MOST_PRIORS + 1)},
    ),
    Number(
        "sigma_guess",
        "Prior guess at σ",
        default=0.5,
        low=1e-3,
        high=1e6,
        step=0.1,
        when={"spread": "unknown"},
    ),
    Number(
        "sigma_strength",
        "Strength of the guess",
        default=4,
        low=1,
        high=BILLION,
        help="How many observations the guess at σ counts for. All of the priors share it.",
        when={"spread": "unknown"},
    ),
    *FIELDS,
    *(_numbered(field, suffix) for suffix in SUFFIXES[1:] for field in FIELDS),
)
