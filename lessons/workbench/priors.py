"""The priors that the workbench's fields stand for, each with a name and a description."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from core import Beta, BetaMixture, InputError, sketch, statement, triangle
from core.checks import require
from core.formatting import exact, percent
from core.reading.sequences import numbers_in
from core.unknown_sigma import MeanAndSigma
from lessons.kit import wording
from lessons.kit.priors import WORKBENCH_NAMES, both_ways, conjugate
from lessons.kit.values import Changes, Values

from . import words
from .fields import FIELDS, ROBUST, STATEMENT_PREFIXES, SUFFIXES
from .inputs import sigma_is_unknown
from .snippet import Code

_LONGEST_LABEL = 18  # a description of up to this many letters serves as the prior's name


@dataclass(frozen=True, kw_only=True)
class NamedPrior:
    name: str = ""  # may be a visitor's text
    belief: Any
    description: str
    code: Code
    statement: str = ""  # that it was fitted to, with the mass achieved


def priors_of(v: Values) -> list[NamedPrior]:
    priors: list[NamedPrior] = []
    for place, suffix in enumerate(SUFFIXES[: int(v.priors)], start=1):
        own = _fields_of(v, suffix)
        try:
            prior = _prior(own)
        except InputError as problem:
            which = "" if v.priors == "1" else f"Prior {place}: "
            raise InputError(f"{which}{problem}") from None
        name = " ".join(own.name.split()) or _default_name(prior, place)
        if any(name == earlier.name for earlier in priors):
            name += f" ({place})"
        priors.append(replace(prior, name=name))
    return priors


def follow(v: Values, changes: Changes) -> Changes:
    """Giving a conjugate prior in another way leaves it as it is. Unknown σ needs such a prior."""
    names = WORKBENCH_NAMES[v.model]
    entailed: dict[str, Any] = {}
    for suffix in SUFFIXES:
        own = _fields_of(v, suffix)
        if changes.get("spread") == "unknown" and own.mean_prior in ROBUST:
            entailed["mean_prior" + suffix] = "parameters"
        if changes.get(names.way + suffix) in ("parameters", "strength"):
            same_prior = both_ways(_prior(own).belief, v.sigma, names, digits=10)
            entailed |= {name + suffix: value for name, value in same_prior.items()}
    return entailed


def _fields_of(v: Values, suffix: str) -> Values:
    """The values, with one prior's fields under the plain names."""
    return v.but({field.name: v[field.name + suffix] for field in FIELDS})


def _default_name(prior: NamedPrior, place: int) -> str:
    if len(prior.description) <= _LONGEST_LABEL:
        return prior.description
    return prior.name or f"Prior {place}"


def _prior(v: Values) -> NamedPrior:
    match v[WORKBENCH_NAMES[v.model].way]:
        case "parameters" | "strength":
            return _conjugate(v)
        case "statement":
            return _stated(v)
        case "triangle":
            return _triangle(v)
        case "sketch":
            return _sketch(v)
        case "mixture":
            return _mixture(v)
        case _:
            return _robust(v)


def _conjugate(v: Values) -> NamedPrior:
    belief: Any
    if sigma_is_unknown(v):
        strength = v.mean_strength if v.mean_prior == "strength" else (v.sigma_guess / v.tau) ** 2
        belief = MeanAndSigma(v.mu, strength=strength, sigma=v.sigma_guess, df=v.sigma_strength)
    else:
        belief = conjugate(v, WORKBENCH_NAMES[v.model])
    description = words.belief(belief, typed=True)
    return NamedPrior(belief=belief, description=description, code=Code.building(belief))


def _stated(v: Values) -> NamedPrior:
    prefix = STATEMENT_PREFIXES[v.model]
    low, high, sure = v[prefix + "from"], v[prefix + "to"], v[prefix + "sure"]
    require(not 0 < high - low < 1e-9, "A statement's ends must be 1e-9 or more apart.")
    if sigma_is_unknown(v):
        belief = statement.mean_between(low, high, sure / 100, v.sigma_guess, v.sigma_strength)
    else:
        belief = _fit(v.model, low, high, sure / 100)
    asked = f"{exact(sure)}% sure it is between {exact(low)} and {exact(high)}"
    achieved = percent(belief.cdf(high) - belief.cdf(low))
    return NamedPrior(
        name="Statement",
        belief=belief,
        description=words.belief(belief),
        code=Code.building(belief),
        statement=f"{asked}; achieved: {achieved}",
    )


@lru_cache(maxsize=32)
def _fit(model: str, low: float, high: float, mass: float) -> Any:
    if model == "proportion":
        return statement.beta_between(low, high, mass)
    if model == "rate":
        return statement.gamma_between(low, high, mass)
    return statement.normal_between(low, high, mass)


def _triangle(v: Values) -> NamedPrior:
    corners = f"{v.left:.12g}, {v.peak:.12g}, {v.right:.12g}"
    return NamedPrior(
        name="Triangle",
        belief=triangle(v.left, v.peak, v.right),
        description=f"Triangle({corners})",
        code=Code(f"triangle({corners})", imports=["core.triangle"]),
    )


def _sketch(v: Values) -> NamedPrior:
    heights = numbers_in("Heights", v.heights)
    require(len(heights) > 1, "A sketch needs two or more heights, such as 0, 3, 1, 0.")
    are_usable = all(height == 0 or 1e-9 <= height <= 1e9 for height in heights)
    require(are_usable, "Each height must be 0, or from 1e-9 to 1e9.")
    listed = ", ".join(f"{height:.4g}" for height in heights)
    return NamedPrior(
        name="Sketch",
        belief=sketch(heights),
        description=f"Sketch through the heights {listed}",
        code=Code(f"sketch({heights})", imports=["core.sketch"]),
    )


def _mixture(v: Values) -> NamedPrior:
    parts = (v.weight, Beta(v.a, v.b)), (1 - v.weight, Beta(v.other_a, v.other_b))
    belief = BetaMixture.of(*parts)
    arguments = ", ".join(f"({weight:.12g}, {wording.code(beta)})" for weight, beta in parts)
    return NamedPrior(
        name="Mixture",
        belief=belief,
        description=words.belief(belief),
        code=Code(f"BetaMixture.of({arguments})", imports=["core.Beta", "core.BetaMixture"]),
    )


def _robust(v: Values) -> NamedPrior:
    name, family = ROBUST[v.mean_prior]
    require(v.spread == "known", f"The {name} prior is offered only when σ is known.")
    description = f"{name} with centre {exact(v.mu)}, scale {exact(v.tau)}"
    if v.mean_prior == "student-t":
        belief = family(centre=v.mu, scale=v.tau, df=v.df)
        description += f", df {exact(v.df)}"
    else:
        belief = family(centre=v.mu, scale=v.tau)
    return NamedPrior(name=name, belief=belief, description=description, code=Code.building(belief))
