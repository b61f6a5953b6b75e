"""The workbench's questions about a claim: a range of values, or a point null."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from charts.axis import Axis
from charts.figure import Figure, Panel
from core import Region
from core.checks import require
from core.claims import Verdict, log_evidence_at, log_odds_between, weigh_null
from core.distributions.improper import is_improper
from core.formatting import exact, from_log, number
from core.grid import grid_log_factor
from core.odds import chance
from lessons.kit.exhibit import Table

from .outcomes import tidy
from .picture import history_panel, mark_range, mark_value, reaching
from .problem import Problem, Reply, Working

_FIVE_DIGITS = 4e-6  # as an error in a log: odds in the millions are not known to the last unit


def in_range(problem: Problem) -> Reply:
    low, high, claim = _range(problem)
    before = [
        math.nan if is_improper(prior.belief) else log_odds_between(prior.belief, low, high)
        for prior in problem.priors
    ]
    after = [log_odds_between(each, low, high) for each in problem.moving]
    verdicts = _at_rest(problem, before, after)

    axis = reaching(problem.axis, problem.posteriors[0].support, low, high)
    panel = problem.arriving(axis, Region(*np.clip([[low], [high]], axis.low, axis.high)))
    mark_range(panel, low, high)
    chances = _each_frame(problem, after, chance)
    panel.readout([f"P({claim}) = {text}" for text in chances])
    y = Axis("Probability of the range", -0.03, 1.03)
    side = _history(problem, y, 0.5, [special.expit(each) for each in after])
    ratio = partial(_ratio, error=max(map(_error, before)))
    factors = _each_frame(problem, list(map(_log_factor, before, after)), ratio)
    panel.readout([f"Bayes factor {text}" for text in factors])
    side.readout([f"Probability {text}" for text in chances])

    now, start = problem.arrival.now, problem.over_priors(before, list(map(_chance, before)))
    answer = f"{problem.lead}, P({claim}) is {chances[now]}"
    if problem.has_improper:
        answer += "; an improper prior gives it no odds before, and so no Bayes factor."
    else:
        answer += f", against {start} before; the Bayes factor for it is {factors[now]}."
    ends = (f", {k}={x:.15g}" for k, x in (("low", low), ("high", high)) if math.isfinite(x))
    table, facts, code = _working(problem, claim, verdicts, f"range(prior, data{''.join(ends)})")
    working = Working([table], facts | {"range": ""}, code)
    if is_improper(problem.priors[0].belief):
        area = f"posterior.sf({max(low, 0):.15g})"
        if high < math.inf:
            area = f"posterior.cdf({high:.15g}) - posterior.cdf({max(low, 0):.15g})"
        code = f'print("Posterior probability:", {area})\n'
        working = Working([table], facts | {"range_after": ""}, code)
    return Reply(Figure([panel, side], "pair"), problem.arrival, answer, working)


def point_null(problem: Problem) -> Reply:
    v, support = problem.v, problem.posteriors[0].support
    require(
        not problem.has_improper,
        "A prior with rate 0 is improper, so it gives no Bayes factor: make its rate above 0.",
    )
    null = v.null
    if null is None:
        null = 0.5 if v.model == "proportion" else _middle(problem)
    limits = {"proportion": "from 0 to 1", "rate": "0 or more"}.get(v.model)
    require(support[0] <= null <= support[1], f"The null value must be {limits}.")
    claim, start = f"{problem.symbol} = {exact(null)}", v.null_chance / 100
    moving = [weigh_null(prior.belief, problem.frames, null, start) for prior in problem.priors]
    after = [np.asarray(each.log_posterior_odds) for each in moving]
    verdicts = _at_rest(problem, [each.log_prior_odds for each in moving], after)

    panel = problem.arriving(reaching(problem.axis, support, null))
    mark_value(panel, null, "Null")
    chances = _each_frame(problem, after, chance)
    panel.readout([f"P({claim}) = {text}" for text in chances])
    panel.readout("Curves: if the null is false", given=True)
    powers = [each.log_factor / np.log(10) for each in moving]
    standing = np.nan_to_num(powers, neginf=-3)  # data that refute the null leave it no power
    # An axis that fits the answer would give it away.
    ends = Axis.around("", -3, 3) if v.guess else Axis.around("", -1, 1, *standing)
    side = _history(problem, Axis("Factor for the null", ends.low, ends.high, "powers"), 0, powers)
    factors = _each_frame(problem, [each.log_factor for each in moving], _ratio)
    side.readout([f"Bayes factor {text}" for text in factors])

    now = problem.arrival.now
    answer = f"{problem.lead}, the Bayes factor for {claim} is {factors[now]}; its probability, "
    answer += f"{exact(start)} before, is now {chances[now]}."
    call = f"null(prior, data, {null:.15g}, {start:.15g})"
    table, facts, code = _working(problem, claim, verdicts, call)
    tables, facts = [table], facts | {"null": ""} | _evidences(problem, null)
    if v.grid and v.model != "mean":
        logs = [grid_log_factor(prior.belief, problem.seen, null) for prior in problem.priors]
        texts, exacts = [_ratio(x, 5) for x in logs], [_ratio(x.log_factor, 5) for x in verdicts]
        rows = zip(problem.names, exacts, texts, strict=True)
        title = "Factor for the null. The grid differs: it has 101 values, less the null's own"
        tables.append(Table(title, ["Prior", "Exact", "On the grid"], list(rows)))
        found = problem.over_priors(logs, texts)
        answer = f"{answer[:-1]}; a grid that leaves the null out gives a factor of {found}."
        facts["grid_factor"] = texts[0]
    working = Working(tables, facts, code)
    return Reply(Figure([panel, side], "pair"), problem.arrival, answer, working)


def _range(problem: Problem) -> tuple[float, float, str]:
    """Its ends and its name. With neither end given, it is all below the first prior's median."""
    low, high, symbol = problem.v.low, problem.v.high, problem.symbol
    if low is None and high is None:
        high = _middle(problem)
    claim = f"{symbol} > {exact(low)}" if high is None else f"{symbol} < {exact(high)}"
    if low is not None and high is not None:
        claim = f"{exact(low)} < {claim}"
    low, high = -np.inf if low is None else low, np.inf if high is None else high
    least, most = problem.posteriors[0].support
    require(low < high, "A range's low end must be below its high end.")
    require(low < most and high > least, f"No value that {symbol} can take is in this range.")
    require(low > least or high < most, f"Every value that {symbol} can take is in this range.")
    return low, high, claim


def _middle(problem: Problem) -> float:
    """The first prior's median, tidied; or its mean, if a pole drags the median to an end."""
    prior = problem.priors[0].belief
    if is_improper(prior):
        prior = problem.posteriors[0]
    least, most = prior.support
    low, median, high = prior.quantile(np.array([0.25, 0.5, 0.75])).tolist()
    middle = float(tidy(median, 10 * (high - low)))
    if least + 1e-12 < middle < most - 1e-12:
        return middle
    return float(tidy(prior.mean, min(prior.mean - least, most - prior.mean)))


def _evidences(problem: Problem, null: float) -> dict[str, str]:
    """The top and the bottom of the first prior's Bayes factor."""
    prior, data, logs = problem.priors[0].belief, problem.seen, (0.0, 0.0)
    if data.size:
        logs = float(log_evidence_at(null, prior, data)), float(prior.log_evidence(data))
    return {"under_null": _ratio(logs[0], 5), "under_prior": _ratio(logs[1], 5)}


def _at_rest(problem: Problem, before: Sequence[Any], after: Sequence[Any]) -> list[Verdict]:
    pairs = zip(before, after, strict=True)
    return [Verdict(float(start), float(path[problem.arrival.now])) for start, path in pairs]


def _log_factor(before: Any, after: Any) -> Any:
    return Verdict(before, after).log_factor


def _each_frame(problem: Problem, logs: Sequence[Any], text: Callable[[float], str]) -> list[str]:
    """The lowest and highest over the priors, in words, for each frame."""
    lows, highs = (pick.reduce(np.array(logs)).tolist() for pick in (np.fmin, np.fmax))
    if not problem.several:
        return list(map(text, lows))
    pairs = zip(lows, highs, strict=True)
    return [problem.over_priors(pair, list(map(text, pair))) for pair in pairs]


def _history(problem: Problem, y: Axis, even: float, paths: Sequence[Any]) -> Panel:
    track = problem.arrival
    return history_panel(track.label, track.stops, y, even, problem.names, paths)


def _chance(log_odds: Any) -> str:
    return "undefined" if math.isnan(log_odds) else chance(log_odds)


def _error(log: Any) -> float:
    """How far out log odds may be: an integral's tolerance, and the rounding of a huge log."""
    return 1e-7 + 1e-14 * abs(float(log)) if math.isfinite(log) else 0.0


def _ratio(log: Any, digits: int = 4, error: float = 0.0) -> str:
    """Odds or a Bayes factor. A prior that is certain already has no use for either."""
    if math.isfinite(log):
        return from_log(log, digits, max(error, _error(log), _FIVE_DIGITS))
    return "0" if log < 0 else "unbounded" if log > 0 else "undefined"


def _working(
    problem: Problem, claim: str, verdicts: Sequence[Verdict], call: str
) -> tuple[Table, dict[str, str], str]:
    def column(verdict: Verdict) -> dict[str, str]:
        before, after = float(verdict.log_prior_odds), float(verdict.log_posterior_odds)
        factor, error = float(verdict.log_factor), _error(before)
        natural_log = number(factor, error=error) if math.isfinite(factor) else "undefined"
        return {
            "Prior probability": _chance(before),
            "Posterior probability": chance(after),
            "Prior odds": _ratio(before),
            "Posterior odds": _ratio(after),
            "Bayes factor for it": _ratio(factor, 5, error),
            "Bayes factor against it": _ratio(-factor, 5, error),
            "Natural log of the factor": natural_log,
        }

    columns = list(map(column, verdicts))
    rows = [[name, *(each[name] for each in columns)] for name in columns[0]]
    blanks = ("chance_before", "chance_after", "odds_before", "odds_after", "factor")
    facts = dict(zip(blanks, columns[0].values(), strict=False)) | {"claim": claim}
    facts |= {} if problem.v.model == "mean" else {"player": ""}
    code = f"verdict = weigh_{call}\n"
    if math.isfinite(verdicts[0].log_factor):
        code += 'print("Log Bayes factor:", verdict.log_factor)\n'
    if verdicts[0].probability > 1e-300 or verdicts[0].log_posterior_odds == -math.inf:
        code += 'print("Posterior probability:", verdict.probability)\n'
    return Table(f"The claim {claim}", ["", *problem.names], rows), facts, code
