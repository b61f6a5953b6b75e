"""What the workbench makes of a visitor's own data."""

import math
from collections.abc import Sequence
from typing import Any

from core.checks import require
from core.columns import Group
from core.formatting import exact
from core.reading.form import Form
from lessons.kit.data_reader import Offer, in_words
from lessons.kit.values import Values

from .fields import ROBUST
from .lesson import LESSON

_WEAK = 0.01  # the strength of a prior that leaves everything to the data
_ESTIMATED, _WIDE = "From the data", "A wide one"


def offer(statistics: Sequence[Any], v: Values, form: Form) -> Offer:
    changes: dict[str, Any] = {}
    words = []
    for suffix, record in _by_group(statistics, v, form).items():
        summary = record._asdict()
        if isinstance(record, Group):
            summary["y"] = summary.pop("mean")
        changes |= {name + suffix: value for name, value in summary.items() if name != "name"}
        words.append(in_words(record) + ".")
    if len(words) > 1:
        changes["question"] = "compare"
    if "y" in changes:
        model, said = _model_for(changes["y"], changes["sd"], changes["n"], v, form)
        return Offer(changes | model, words + said)
    return Offer(changes, words)


def _by_group(statistics: Sequence[Any], v: Values, form: Form) -> dict[str, Any]:
    """The records by the ending of their link names: "" for group A, and "_b" for B."""
    if len(statistics) == 1:
        is_second = (
            v.question == "compare"
            and form.pick(
                "These data are group", ["A", "B"], [], "Are these the data of group A, or of B?"
            )
            == "B"
        )
        return {"_b" if is_second else "": statistics[0]}
    named = {record.name: record for record in statistics}
    names = sorted(named, key=str.casefold)
    first = form.pick("Group A is", names, names[:-1], "Which group is A?")
    rest = [name for name in names if name != first]
    return {"": named[first], "_b": named[form.pick("Group B is", rest, rest, "Which is B?")]}


def _model_for(y: float, sd: float, n: int, v: Values, form: Form) -> Offer:
    """The example's σ and prior are about the example's data, so they must not judge these."""
    example, changes, words = LESSON.values(), dict[str, Any](), []
    stated = f"Known: {exact(v.sigma)}"
    is_stated = v.spread == "known" and v.sigma not in (example.sigma, _rounded(v.sd))
    sigma = form.pick(
        "σ of one value", [_ESTIMATED, stated], [stated if is_stated else _ESTIMATED], ""
    )
    if sigma == _ESTIMATED:
        require(not sd or 1e-3 <= sd <= 1e6, "The sd is not from 0.001 to 1e6: change the unit.")
    if sigma == stated:
        changes["spread"] = "known"
    elif v.mean_prior in ROBUST:
        require(sd > 0, "This prior needs σ, which these data cannot tell. Type it first.")
        changes["sigma"] = _rounded(sd)
        words.append("This prior needs a known σ, so their sd stands in for it.")
    else:
        changes["spread"] = "unknown"
        guess = v.sigma_guess, v.sigma_strength
        if sd and guess in ((example.sigma_guess, example.sigma_strength), (_rounded(v.sd), 1)):
            changes |= {"sigma_guess": _rounded(sd), "sigma_strength": 1}
        words.append("σ is taken as unknown.")

    is_example = all(v[name] == example[name] for name in ("mean_prior", "mu", "tau"))
    is_far = abs(y - v.mu) > 2 * math.hypot(v.tau, sd / math.sqrt(n))
    was_wide = (v.mean_prior, v.mean_strength) == ("strength", _WEAK)
    likely = _WIDE if (is_example and is_far) or was_wide else "Keep it"
    if form.pick("The prior", ["Keep it", _WIDE], [likely], "") == _WIDE:
        centre = round(y, -math.floor(math.log10(sd or 1)))
        changes |= {"mean_prior": "strength", "mu": centre, "mean_strength": _WEAK}
        words.append(f"The prior becomes a wide one, around {exact(centre)}.")
    return Offer(changes, words)


def _rounded(sd: float) -> float:
    return float(f"{sd:.3g}")
