"""The workbench's inputs for the model, the data and the question."""

from dataclasses import replace
from typing import Any

import numpy as np

from core.checks import require
from core.predictive import Data
from core.unknown_sigma import Measurements
from lessons.kit import arrival, models, wording
from lessons.kit.parameters import BILLION, Choice, Number, Parameter, Switch, level
from lessons.kit.values import Values

QUESTIONS = {
    "estimate": "Where is it?",
    "range": "Is it in a range?",
    "null": "Is it exactly one value?",
    "predict": "What comes next?",
    "compare": "Which of two groups is higher?",
    "check": "What data did the prior expect?",
}
ALONG_THE_DATA = ("estimate", "range", "null")  # the questions whose player lets the data arrive
SUMMARIES = ("successes", "failures", "events", "exposure", "y", "n", "sd")  # of a group's data
_ANY_VALUE: dict[str, Any] = {"low": -1e30, "high": 1e30}


def _for_group_a(field: Parameter) -> Parameter:
    if field.name == "sigma":
        return replace(field, when={"spread": "known"})
    return replace(field, resets=("seen", "outcome"))


def _for_group_b(field: Parameter) -> Parameter:
    defaults = {"successes": 22, "failures": 78, "events": 6, "y": 5.95}
    return replace(
        field,
        name=f"{field.name}_b",
        label=f"{field.label} in B",
        default=defaults.get(field.name, field.default),
        when={**field.when, "question": "compare"},
        resets=(),
    )


_GROUP_A = (
    *(_for_group_a(field) for field in models.DATA),
    Number(
        "sd",
        "Sample sd",
        default=0.5,
        low=0,
        high=1e8,
        step=0.1,
        help="With divisor n − 1.",
        when={"spread": "unknown"},
    ),
)


def _range_end(name: str, label: str) -> Number:
    return Number(
        name,
        label,
        default=None,
        **_ANY_VALUE,
        step=0.1,
        empty="open",
        help=f"Leave it empty for a range with no {name} end.",
        when={"question": ("range",)},
    )


INPUTS: tuple[Parameter, ...] = (
    replace(models.MODEL, resets=("seen", "low", "high", "null", "m", "outcome", "margin")),
    Choice(
        "question",
        "Your question",
        default="estimate",
        options=QUESTIONS,
        resets=("seen", "m", "outcome"),
    ),
    Choice(
        "spread",
        "The sd σ of one observation is",
        default="known",
        options={"known": "Known", "unknown": "Unknown"},
        when={"model": "mean"},
    ),
    *_GROUP_A,
    *(_for_group_b(field) for field in _GROUP_A if field.name in SUMMARIES),
    _range_end("low", "Above"),
    _range_end("high", "Below"),
    Number(
        "null",
        "Null value",
        default=None,
        **_ANY_VALUE,
        step=0.1,
        empty="auto",
        help="If empty: ½, or the first prior's middle.",
        when={"question": ("null",)},
    ),
    Number(
        "null_chance",
        "Its prior chance (%)",
        default=50,
        low=1e-9,
        high=99.9999,
        step=5,
        when={"question": ("null",)},
    ),
    Number(
        "m",
        "Next sample's size m",
        default=None,
        low=1e-3,
        high=BILLION,
        empty="auto",
        help="Trials, exposure or observations. Give it to add a prediction to any question.",
        resets=("outcome",),
        when={"question": (*ALONG_THE_DATA, "predict")},
    ),
    Number(
        "outcome",
        "Outcome",
        default=None,
        **_ANY_VALUE,
        empty="auto",
        help="The successes, events or mean to find the probability of.",
        when={"question": (*ALONG_THE_DATA, "predict", "check")},
    ),
    Number(
        "margin",
        "Margin of A over B",
        default=0,
        **_ANY_VALUE,
        step=0.01,
        when={"question": ("compare",)},
    ),
    Switch(
        "grid",
        "Also on a textbook's grid",
        default=False,
        help="101 values: from 0 to 1 for a proportion, and from 0 to 10 for a rate.",
        when={"question": ("null", "compare"), "model": ("proportion", "rate")},
    ),
    replace(arrival.SEEN, when={"question": ALONG_THE_DATA}),
    wording.INTERVAL,
    level(),
)


def data_of(v: Values, suffix: str = "") -> Data:
    """The data; with the suffix "_b", those of the second group."""
    group = v.but({name: v[name + suffix] for name in SUMMARIES})
    if not sigma_is_unknown(v):
        return models.data(group)
    require(
        group.sd == 0 or group.sd >= 1e-12 * max(abs(group.y), 1e-3),
        "The sample sd is too small to work with. Make it 0, or change the unit.",
    )
    return Measurements(group.y, sd=group.sd, n=group.n)


def sigma_is_unknown(v: Values) -> bool:
    return v.model == "mean" and v.spread == "unknown"


def tidy(values: Any, width: float) -> Any:
    """Values for an input, rounded to about a hundredth of `width` to keep links short."""
    places = 2 - int(np.floor(np.log10(max(width, 1e-30)) + 0.3))

    def tidy_one(value: float) -> float:
        rounded = round(float(value), places) + 0  # adding 0 turns -0.0 into 0.0
        return float(f"{rounded:.15g}")

    return np.vectorize(tidy_one)(values)
