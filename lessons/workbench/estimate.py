"""The workbench's first question, "Where is it?", and the tables that every question has."""

from typing import Any

import numpy as np

from charts.figure import Figure
from charts.style import POSTERIOR
from core import Beta, BetaMixture, Gamma, Normal, Polyline, Region
from core.distributions.improper import is_improper
from core.formatting import brief, exact, number, percent
from core.unknown_sigma import MeanAndSigma
from lessons.kit import models, wording
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .outcomes import expected_panel
from .priors import describe, mixture_weights
from .problem import Problem, Reply, Working, in_words

_FAMILIES: dict[type, str] = {
    Beta: "beta",
    Gamma: "gamma",
    Normal: "normal",
    MeanAndSigma: "unknown",
}
_FAMILIES |= {BetaMixture: "mixture", Polyline: "drawn"}


def estimate(problem: Problem) -> Reply:
    v, track = problem.v, problem.arrival
    frames, level = range(len(track.stops)), f"{exact(v.level)}%"
    if problem.several:
        panel = problem.arriving(problem.axis)
        middles = np.array([_middle(each) for each in problem.moving]).T.tolist()
        finest = min(map(_width, problem.posteriors))
        first = problem.posteriors[0]
        texts = [[wording.inside(first, x, within=finest) for x in row] for row in middles]
        spans = [problem.over_priors(*pair) for pair in zip(middles, texts, strict=True)]
        middle_name = "mean" if all(each.has_mean for each in problem.posteriors) else "centre"
        moving_name = "means" if all(each.has_mean for each in problem.moving) else "centres"
        panel.readout([f"Posterior {moving_name} {span}" for span in spans])
        panels = [panel, problem.priors_panel()]
        answer = f"{problem.lead}, {in_words(problem.seen)} put the posterior {middle_name} of "
        answer += f"{problem.symbol} at {spans[track.now]}."
    else:
        posterior, region = problem.posteriors[0], _region(problem.moving[0], v)
        spans = [wording.pieces(posterior, region, v.interval, i) for i in frames]
        panel = problem.arriving(problem.axis, region)
        panel.readout([f"{level} interval {span}" for span in spans], POSTERIOR)
        is_checkable = problem.everything.size and not problem.has_improper
        panels = [panel, expected_panel(problem)] if is_checkable else [panel]
        middle = wording.inside(posterior, _middle(posterior), within=_width(posterior))
        where = f"the posterior mean of {problem.symbol} is {middle}"
        if not posterior.has_mean:
            where = f"the posterior of {problem.symbol} has no mean but is centred on {middle}"
        interval = wording.interval_clause(v.level, v.interval, spans[track.now])
        answer = f"{problem.lead}, {where}, and {interval}."
    return Reply(Figure(panels, "pair" if panels[1:] else "single"), track, answer, Working())


def updating(problem: Problem) -> Working:
    """From each prior to its posterior."""
    v, first, posterior = problem.v, problem.priors[0], problem.posteriors[0]
    columns = ["Mean", "Median", "Mode", "Standard deviation"]
    columns.append(f"{exact(v.level)}% {v.interval} interval")
    summaries = [_summary(each, v) for each in problem.posteriors]
    if problem.several:
        rows = [[name, *row] for name, row in zip(problem.names, summaries, strict=True)]
        summary = Table("Sensitivity: the posterior under each prior", ["Prior", *columns], rows)
    else:
        rows = [["Prior", *_summary(first.belief, v)], ["Posterior", *summaries[0]]]
        summary = Table("Before and after", ["", *columns], rows)

    facts = {
        _FAMILIES.get(type(first.belief), "robust"): "",
        "prior": first.words,
        "posterior": describe(posterior),
        "data": in_words(problem.seen),
        "interval": f"{columns[-1]} is **{summaries[0][-1]}**",
        "mean": _moment("mean", summaries[0][0]),
        "sd": _moment("standard deviation", summaries[0][3]),
        "symbol": problem.symbol,
    }
    facts["sums"] = _sums(first.belief, problem.seen, posterior)
    facts |= {"several": ""} if problem.several else {}
    facts |= {"statement": first.said} if first.said else {}
    if is_improper(first.belief):
        facts["improper"] = ""
    elif problem.seen.size and hasattr(first.belief, "weight_on"):
        weight, within = first.belief.weight_on(problem.seen), _width(posterior)
        rest = models.rest_of_weight(first.belief, problem.seen)
        facts |= {"weight": percent(weight), "rest": percent(rest)}
        facts["prior_mean"] = wording.inside(first.belief, _middle(first.belief), within=within)
        facts["estimate"] = number(problem.seen.estimate, within=within)
    if isinstance(posterior, BetaMixture):
        facts["weights"] = " and ".join(mixture_weights(posterior))
    region = v.interval.replace("-", "_")
    code = f"prior = {first.code}\ndata = {wording.code(problem.seen)}\n"
    code += "posterior = prior.update(data)\n"
    code += 'print("Median:", posterior.median)\n'
    code += f'print("Interval:", {region}(posterior, {v.level / 100:.10g}).pieces())\n'
    return Working([summary, _families(problem)], facts, code)


def _moment(name: str, value: str) -> str:
    return f"no {name}" if value == "none" else f"{name} **{value}**"


def _sums(prior: Any, data: Any, posterior: Any) -> str:
    """The arithmetic of a conjugate update."""
    short = wording.parameter
    match prior:
        case Beta(a, b):
            return (
                f"Beta({short(a)} + {exact(data.successes)}, {short(b)} + {exact(data.failures)})"
            )
        case Gamma(shape, rate):
            events, exposure = exact(data.count), short(data.exposure)
            return f"Gamma({short(shape)} + {events}, rate {short(rate)} + {exposure})"
        case Normal(_, tau):
            parts = f"1/{short(tau)}² + {exact(data.n)}/{brief(data.sigma)}²"
            return f"{parts} = {number(1 / posterior.variance, 5)}"
        case MeanAndSigma(_, strength, sigma, df):
            return (
                f"κₙ = {short(strength)} + {exact(data.n)}, νₙ = {short(df)} + {exact(data.n)}, "
                f"and σ₀ = {brief(sigma)} becomes σₙ = {number(posterior.sigma, 5)}"
            )
    return ""


def _families(problem: Problem) -> Table:
    """Only the columns that some prior has something to put in."""
    data, rows, tail = problem.seen, [], (100 - problem.v.level) / 200
    each = zip(problem.priors, problem.posteriors, problem.conflicts, strict=True)
    for prior, posterior, conflict in each:
        row = {"Name": prior.name, "Prior": prior.words, "Statement": prior.said}
        row["Posterior"] = describe(posterior)
        weighs = hasattr(prior.belief, "weight_on")
        row["Weight on the data"] = percent(prior.belief.weight_on(data)) if weighs else ""
        if isinstance(posterior, MeanAndSigma):
            low, middle, high = map(
                number, posterior.sigma_quantile(np.array([tail, 0.5, 1 - tail]))
            )
            row[f"σ: median, {exact(problem.v.level)}% interval"] = f"{middle} [{low}, {high}]"
        row["Data conflict with it"] = "yes" if conflict else "no"
        rows.append(row)
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    return Table("Priors", columns, [[row[name] for name in columns] for row in rows])


def _summary(belief: Any, v: Values) -> list[str]:
    if is_improper(belief):
        return [wording.IMPROPER] * 5
    width = _width(belief)
    mean = wording.inside(belief, belief.mean, 5, width) if belief.has_mean else "none"
    median = wording.inside(belief, belief.median, 5, width)
    mode = median if belief.is_symmetric_hump else wording.modes(belief)
    sd = number(belief.sd, 5) if belief.sd < np.inf else "none"
    return [
        mean,
        median,
        mode,
        sd,
        wording.pieces(belief, _region(belief, v), v.interval, digits=5),
    ]


def _region(belief: Any, v: Values) -> Region:
    return wording.REGIONS[v.interval](belief, v.level / 100)


def _middle(belief: Any) -> Any:
    return belief.centre if belief.is_symmetric_hump else belief.mean


def _width(belief: Any) -> float:
    return float(belief.scale if belief.is_symmetric_hump else belief.sd)
