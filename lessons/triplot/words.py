"""What the triplot says: the facts for its text, its answer and its table."""

from typing import Any

from core.distributions.improper import is_improper
from core.formatting import number, percent
from lessons.kit import models, priors, wording
from lessons.kit.exhibit import Table
from lessons.kit.priors import Conjugate
from lessons.kit.values import Values

# A fact with no text only switches on the passages of text.md that have its name.
_PASSAGES = {"proportion": "proportion", "rate": "rate", "mean": "normal"}


def facts(v: Values, prior: Any, seen: models.Data, posterior: Conjugate) -> dict[str, str]:
    always = {
        _PASSAGES[v.model]: "",
        "prior": wording.family(prior),
        "posterior": wording.family(posterior),
        "mean": wording.inside(posterior, posterior.mean, within=posterior.sd),
        "strength": number(priors.strength_of(prior, v.sigma)),
        "size": wording.parameter(seen.size),
        "data": models.in_words(seen),
    }
    if is_improper(prior):
        return always | {"improper": ""}
    prior_mean = wording.inside(prior, prior.mean, within=posterior.sd)
    if seen.size == 0:
        return always | {"prior_mean": prior_mean, "empty": ""}
    return always | {
        "prior_mean": prior_mean,
        "weight": percent(prior.weight_on(seen)),
        "rest": percent(priors.own_weight(prior, v.sigma, seen.size)),
        "estimate": number(seen.estimate, within=posterior.sd),
    }


def answer(v: Values, facts: dict[str, str], interval: str) -> str:
    return f"{_movement(facts)}; {wording.interval_clause(v.level, v.interval, interval)}."


def _movement(facts: dict[str, str]) -> str:
    """What the data did to the mean."""
    data, mean = facts["data"], facts["mean"]
    if "empty" in facts:
        return f"With no data the posterior is the prior, with mean {mean}"
    if "improper" in facts:
        return f"After {data}, the improper prior gives {facts['posterior']}, with mean {mean}"
    if facts["estimate"] == facts["prior_mean"]:
        return f"With {data}, data and prior agree on a mean of {mean}"
    return (
        f"After {data}, the mean moves {facts['weight']} of the way from the "
        f"prior's {facts['prior_mean']} to the data's {facts['estimate']}, to {mean}"
    )


def table(v: Values, prior: Conjugate, posterior: Conjugate) -> Table:
    summary = wording.summary([("Prior", prior), ("Posterior", posterior)], v.level, v.interval)
    families = ["Distribution", wording.family(prior), wording.family(posterior)]
    return Table("Before and after", summary.columns, [families, *summary.rows])
