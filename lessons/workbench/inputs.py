"""The workbench's inputs for the model, the data and the question."""

from dataclasses import replace
from typing import Any

from core.checks import require
from core.predictive import Data
from core.unknown_sigma import Measurements
from lessons.kit import models, wording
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
ALONG_THE_DATA = ("estimate", "range", "null")
SUMMARIES = ("successes", "failures", "events", "exposure", "y", "n", "sd")
_HUGE = 1e30


def _asking(*questions: str) -> dict[str, Any]:
    return {"when": {"question": questions}}


def _value(name: str, label: str, empty: str, help: str, *questions: str) -> Number:
    """A value of the unknown, or of an outcome, which may be left empty."""
    return Number(name, label, None, -_HUGE, _HUGE, 0.1, empty, help=help, **_asking(*questions))


_KNOWN, _UNKNOWN = {"spread": "known"}, {"spread": "unknown"}
_FIRST_GROUP: tuple[Parameter, ...] = (
    *(
        replace(it, when=_KNOWN) if it.name == "sigma" else replace(it, resets=("seen", "outcome"))
        for it in models.DATA
    ),
    Number("sd", "Sample sd", 0.5, 0, 1e8, 0.1, help="With divisor n − 1.", when=_UNKNOWN),
)
_SECOND_GROUP = {"successes": 22, "failures": 78, "events": 6, "y": 5.95}

INPUTS: tuple[Parameter, ...] = (
    replace(models.MODEL, resets=("seen", "low", "high", "null", "m", "outcome", "margin")),
    Choice("question", "Your question", "estimate", QUESTIONS, resets=("seen", "m", "outcome")),
    Choice(
        "spread",
        "The sd σ of one observation is",
        "known",
        {"known": "Known", "unknown": "Unknown"},
        when={"model": "mean"},
    ),
    *_FIRST_GROUP,
    *(
        replace(
            it,
            name=f"{it.name}_b",
            label=f"{it.label} in B",
            default=_SECOND_GROUP.get(it.name, it.default),
            when={**it.when, "question": "compare"},
            resets=(),
        )
        for it in _FIRST_GROUP
        if it.name in SUMMARIES
    ),
    _value("low", "Above", "open", "Leave it empty for a range with no low end.", "range"),
    _value("high", "Below", "open", "Leave it empty for a range with no high end.", "range"),
    _value("null", "Null value", "auto", "If empty: ½, or the first prior's middle.", "null"),
    Number("null_chance", "Its prior chance (%)", 50, 1e-9, 99.9999, 5, **_asking("null")),
    Number(
        "m",
        "Next sample's size m",
        None,
        1e-3,
        BILLION,
        empty="auto",
        help="Trials, exposure or observations. Give it to add a prediction to any question.",
        resets=("outcome",),
        **_asking(*ALONG_THE_DATA, "predict"),
    ),
    replace(
        _value(
            "outcome",
            "Outcome",
            "auto",
            "The successes, events or mean to find the probability of.",
            *ALONG_THE_DATA,
            "predict",
            "check",
        ),
        step=1,
    ),
    Number("margin", "Margin of A over B", 0, -_HUGE, _HUGE, 0.01, **_asking("compare")),
    Switch(
        "grid",
        "Also on a textbook's grid",
        False,
        help="101 values: from 0 to 1 for a proportion, and from 0 to 10 for a rate.",
        when={"question": ("null", "compare"), "model": ("proportion", "rate")},
    ),
    Number("seen", "Data seen so far", None, 0, 2 * BILLION, **_asking(*ALONG_THE_DATA)),
    wording.INTERVAL,
    level(),
)


def data_of(v: Values, suffix: str = "") -> Data:
    """The data; with the suffix "_b", those of the second group."""
    v = v.but({name: v[name + suffix] for name in SUMMARIES})
    is_tiny = sigma_is_unknown(v) and 0 < v.sd < 1e-12 * max(abs(v.y), 1e-3)
    require(not is_tiny, "The sample sd is too small to work with. Make it 0, or change the unit.")
    return Measurements(v.y, v.sd, v.n) if sigma_is_unknown(v) else models.data(v)


def sigma_is_unknown(v: Values) -> bool:
    return v.model == "mean" and v.spread == "unknown"
