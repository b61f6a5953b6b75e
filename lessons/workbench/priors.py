"""The priors that the workbench's fields stand for, each with a name and a description."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

import core
from core import Beta, BetaMixture, Gamma, InputError, Normal, statement
from core.checks import require
from core.formatting import exact, number, percent, probability_from_log
from core.reading.sequences import numbers_in
from core.unknown_sigma import MeanAndSigma
from lessons.kit import models, wording
from lessons.kit.values import Changes, Values

from .fields import FIELDS, KINDS, ROBUST, STEMS, SUFFIXES
from .inputs import sigma_is_unknown


class Named(NamedTuple):
    name: str  # may be a visitor's text
    belief: Any
    words: str
    code: str
    said: str = ""  # the statement that it was fitted to, and the mass achieved


def priors_of(v: Values) -> list[Named]:
    priors: list[Named] = []
    for place, suffix in enumerate(SUFFIXES[: int(v.priors)], 1):
        try:
            prior = _prior(_own(v, suffix))
        except InputError as problem:
            which = "" if v.priors == "1" else f"Prior {place}: "
            raise InputError(f"{which}{problem}") from None
        short = prior.words if len(prior.words) <= 18 else prior.name or f"Prior {place}"
        name = " ".join(v["name" + suffix].split()) or short
        if any(name == earlier.name for earlier in priors):
            name += f" ({place})"
        priors.append(prior._replace(name=name))
    return priors


def follow(v: Values, changes: Changes) -> Changes:
    """Giving a conjugate prior in another way leaves it as it is. Unknown σ needs such a prior."""
    entailed: dict[str, Any] = {}
    for suffix in SUFFIXES:
        own, kind = _own(v, suffix), KINDS[v.model] + suffix
        if changes.get("spread") == "unknown" and own.mean_prior in ROBUST:
            entailed["mean_prior" + suffix] = "parameters"
        if changes.get(kind) in ("parameters", "strength"):
            same = _both_ways(_prior(own).belief, v.sigma)
            entailed |= {name + suffix: float(f"{x:.10g}") for name, x in same.items()}
    return entailed


def describe(belief: Any) -> str:
    """A conjugate belief or a mixture of them, with its numbers; any other has no short name."""
    match belief:
        case Beta() | Gamma() | Normal():
            return wording.family(belief)
        case MeanAndSigma(centre=centre, df=df):
            where = f"{number(centre, 5, belief.scale)}, scale {number(belief.scale, 5)}"
            return f"Student-t({where}, df {exact(df)})"
        case BetaMixture(components):
            weights = mixture_weights(belief)
            return " + ".join(
                f"{w} {describe(b)}" for w, b in zip(weights, components, strict=True)
            )
    return "prior × likelihood, integrated numerically"


def mixture_weights(mixture: BetaMixture) -> list[str]:
    """No weight is ever quite 1, even if its log has been rounded to 0."""
    return [probability_from_log(min(log, -1e-300)) for log in mixture.log_weights]


def _own(v: Values, suffix: str) -> Values:
    """The values, with one prior's fields under the plain names."""
    return v.but({field.name: v[field.name + suffix] for field in FIELDS})


def _prior(v: Values) -> Named:
    match v[KINDS[v.model]]:
        case "triangle":
            corners = ", ".join(f"{x:.12g}" for x in (v.left, v.peak, v.right))
            belief: Any = core.triangle(v.left, v.peak, v.right)
            return Named("Triangle", belief, f"Triangle({corners})", f"triangle({corners})")
        case "sketch":
            heights = numbers_in("Heights", v.heights)
            require(len(heights) > 1, "A sketch needs two or more heights, such as 0, 3, 1, 0.")
            usable = all(h == 0 or 1e-9 <= h <= 1e9 for h in heights)
            require(usable, "Each height must be 0, or from 1e-9 to 1e9.")
            words = f"Sketch through the heights {', '.join(f'{h:.4g}' for h in heights)}"
            return Named("Sketch", core.sketch(heights), words, f"sketch({heights})")
        case "mixture":
            parts = (v.weight, Beta(v.a, v.b)), (1 - v.weight, Beta(v.other_a, v.other_b))
            code = ", ".join(f"({weight:.12g}, {wording.code(beta)})" for weight, beta in parts)
            belief = BetaMixture.of(*parts)
            return Named("Mixture", belief, describe(belief), f"BetaMixture.of({code})")
        case kind if kind in ROBUST:
            name, family = ROBUST[kind]
            require(v.spread == "known", f"The {name} prior is offered only when σ is known.")
            extra, df = ([v.df], f", df {exact(v.df)}") if kind == "student-t" else ([], "")
            belief = family(v.mu, v.tau, *extra)
            words = f"{name} with centre {exact(v.mu)}, scale {exact(v.tau)}{df}"
            return Named(name, belief, words, wording.code(belief))
        case "statement":
            return _stated(v)
    belief = _conjugate(v)
    # These numbers were typed, so they need no padding with zeros.
    typed = re.sub(r"\.\d+(?=[,)])", lambda m: m[0].rstrip("0").rstrip("."), describe(belief))
    return Named("", belief, typed, wording.code(belief))


def _conjugate(v: Values) -> Any:
    by_strength, strength = v[KINDS[v.model]] == "strength", v[f"{STEMS[v.model]}strength"]
    if sigma_is_unknown(v):
        strength = strength if by_strength else (v.sigma_guess / v.tau) ** 2
        return MeanAndSigma(v.mu, strength, v.sigma_guess, v.sigma_strength)
    if by_strength:
        mean = {"proportion": v.prior_p, "rate": v.prior_rate, "mean": v.mu}[v.model]
        return models.from_mean(mean, strength, models.data(v))
    if v.model == "mean":
        return Normal(v.mu, v.tau)
    return Beta(v.a, v.b) if v.model == "proportion" else models.gamma(v.shape, v.rate)


def _stated(v: Values) -> Named:
    low, high, sure = (v[STEMS[v.model] + name] for name in ("from", "to", "sure"))
    require(high - low >= 1e-9 or high <= low, "A statement's ends must be 1e-9 or more apart.")
    if sigma_is_unknown(v):
        belief = statement.mean_between(low, high, sure / 100, v.sigma_guess, v.sigma_strength)
    else:
        belief = _fit(v.model, low, high, sure / 100)
    held = percent(belief.cdf(high) - belief.cdf(low))
    said = f"{exact(sure)}% sure it is between {exact(low)} and {exact(high)}; achieved: {held}"
    return Named("Statement", belief, describe(belief), wording.code(belief), said)


@lru_cache(maxsize=32)
def _fit(model: str, low: float, high: float, sure: float) -> Any:
    fits: dict[str, Any] = {"proportion": statement.beta_between, "rate": statement.gamma_between}
    return fits.get(model, statement.normal_between)(low, high, sure)


def _both_ways(belief: Any, sigma: float) -> dict[str, Any]:
    match belief:
        case Beta(a, b):
            return {"a": a, "b": b, "prior_p": belief.mean, "strength": a + b}
        case Gamma(shape, rate):
            return {"shape": shape, "rate": rate, "prior_rate": belief.mean, "rate_strength": rate}
        case Normal(mu, tau):
            return {"mu": mu, "tau": tau, "mean_strength": (sigma / tau) ** 2}
        case MeanAndSigma(mu, strength):
            return {"mu": mu, "tau": belief.scale, "mean_strength": strength}
    return {}
