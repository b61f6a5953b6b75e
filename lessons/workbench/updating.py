"""The working that every question shares: from each prior to its posterior."""

from typing import Any

import numpy as np

from core import Beta, BetaMixture, Gamma, Normal, Polyline
from core.distributions.improper import is_improper
from core.formatting import brief, exact, number, percent
from core.unknown_sigma import MeanAndSigma
from lessons.kit import priors, wording
from lessons.kit.exhibit import Table
from lessons.kit.wording import Summary

from . import words
from .problem import Problem
from .reply import Working
from .snippet import Code

# The passage of text.md that derives each kind of prior's update.
_PASSAGES: dict[type, str] = {
    Beta: "beta",
    Gamma: "gamma",
    Normal: "normal",
    MeanAndSigma: "unknown",
    BetaMixture: "mixture",
    Polyline: "drawn",
}


def updating(problem: Problem) -> Working:
    v = problem.values
    summaries = [Summary.of(posterior, v.level, v.interval) for posterior in problem.posteriors]
    return Working(
        tables=[_summary_table(problem, summaries), _priors_table(problem)],
        facts=_facts(problem, summaries[0]),
        code=_code(problem),
    )


def middle_of(belief: Any) -> Any:
    """Its mean; or the centre of a symmetric hump, whose tails may be too heavy to have a mean."""
    return belief.centre if belief.is_symmetric_hump else belief.mean


def _summary_table(problem: Problem, summaries: list[Summary]) -> Table:
    v = problem.values
    headings = Summary.headings(v.level, v.interval)
    if problem.has_several:
        rows = [[name, *row] for name, row in zip(problem.names, summaries, strict=True)]
        return Table("Sensitivity: the posterior under each prior", ["Prior", *headings], rows)
    before = Summary.of(problem.priors[0].belief, v.level, v.interval)
    rows = [["Prior", *before], ["Posterior", *summaries[0]]]
    return Table("Before and after", ["", *headings], rows)


def _priors_table(problem: Problem) -> Table:
    """Only the columns that some prior has something to put in."""
    level, rows = problem.values.level, []
    each = zip(problem.priors, problem.posteriors, problem.conflicts, strict=True)
    for prior, posterior, conflict in each:
        row = {
            "Name": prior.name,
            "Prior": prior.description,
            "Statement": prior.statement,
            "Posterior": words.belief(posterior),
            "Weight on the data": "",
        }
        if _is_conjugate(prior.belief):
            row["Weight on the data"] = percent(prior.belief.weight_on(problem.seen))
        if isinstance(posterior, MeanAndSigma):
            row[f"σ: median, {exact(level)}% interval"] = _sigma_summary(posterior, level)
        row["Data conflict with it"] = "yes" if conflict else "no"
        rows.append(row)
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    return Table("Priors", columns, [[row[name] for name in columns] for row in rows])


def _is_conjugate(prior: Any) -> bool:
    """Whether its posterior mean is a weighted average of its own and the data's."""
    return isinstance(prior, Beta | Gamma | Normal | MeanAndSigma)


def _sigma_summary(posterior: MeanAndSigma, level: float) -> str:
    tail = (100 - level) / 200
    low, median, high = posterior.sigma_quantile(np.array([tail, 0.5, 1 - tail]))
    return f"{number(median)} [{number(low)}, {number(high)}]"


def _facts(problem: Problem, summary: Summary) -> dict[str, str]:
    """The derivation follows the first prior, whose posterior has this `summary`."""
    v, seen = problem.values, problem.seen
    first, posterior = problem.priors[0], problem.posteriors[0]
    prior = first.belief
    facts = {
        _PASSAGES.get(type(prior), "robust"): "",
        "prior": first.description,
        "posterior": words.belief(posterior),
        "data": words.data(seen),
        "sums": _arithmetic(prior, seen, posterior),
        "interval": f"{exact(v.level)}% {v.interval} interval is **{summary.interval}**",
        "mean": _named("mean", summary.mean),
        "sd": _named("standard deviation", summary.sd),
        "symbol": problem.symbol,
    }
    if problem.has_several:
        facts["several"] = ""
    if first.statement:
        facts["statement"] = first.statement
    if isinstance(posterior, BetaMixture):
        facts["weights"] = " and ".join(words.mixture_weights(posterior))
    if is_improper(prior):
        facts["improper"] = ""
    elif seen.size and _is_conjugate(prior):
        width = wording.width_of(posterior)
        facts["weight"] = percent(prior.weight_on(seen))
        facts["rest"] = percent(priors.own_weight(prior, v.sigma, seen.size))
        facts["prior_mean"] = wording.inside(prior, middle_of(prior), within=width)
        facts["estimate"] = number(seen.estimate, within=width)
    return facts


def _named(name: str, value: str) -> str:
    return f"no {name}" if value == "none" else f"{name} **{value}**"


def _arithmetic(prior: Any, data: Any, posterior: Any) -> str:
    """The sums of a conjugate update, such as "Beta(4 + 14, 6 + 86)"."""
    parameter = wording.parameter
    match prior:
        case Beta():
            a = f"{parameter(prior.a)} + {exact(data.successes)}"
            b = f"{parameter(prior.b)} + {exact(data.failures)}"
            return f"Beta({a}, {b})"
        case Gamma():
            shape = f"{parameter(prior.shape)} + {exact(data.count)}"
            rate = f"{parameter(prior.rate)} + {parameter(data.exposure)}"
            return f"Gamma({shape}, rate {rate})"
        case Normal():
            precisions = f"1/{parameter(prior.scale)}² + {exact(data.n)}/{brief(data.sigma)}²"
            return f"{precisions} = {number(1 / posterior.variance, digits=5)}"
        case MeanAndSigma():
            return (
                f"κₙ = {parameter(prior.strength)} + {exact(data.n)}, "
                f"νₙ = {parameter(prior.df)} + {exact(data.n)}, "
                f"and σ₀ = {brief(prior.sigma)} becomes σₙ = {number(posterior.sigma, digits=5)}"
            )
    return ""


def _code(problem: Problem) -> Code:
    v = problem.values
    prior, data = problem.priors[0].code, Code.building(problem.seen)
    region = wording.REGIONS[v.interval].__name__
    text = f"""\
prior = {prior.text}
data = {data.text}
posterior = prior.update(data)
print("Median:", posterior.median)
print("Interval:", {region}(posterior, {v.level / 100:.10g}).pieces())
"""
    return Code(text, imports=[*prior.imports, *data.imports, f"core.{region}"])
