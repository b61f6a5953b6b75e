"""What the questions about a range and about a point null share: a claim, and the odds on it."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from core.claims import Verdict
from core.distributions.improper import is_improper
from core.formatting import from_log, number
from core.odds import chance
from lessons.kit.exhibit import Table

from .. import words
from ..inputs import tidy
from ..problem import Problem
from ..snippet import Code

_FIVE_DIGITS = 4e-6  # as an error in a log: odds in the millions are not known to the last unit


def default_value(problem: Problem) -> float:
    """The first prior's median, tidied; or its mean, if a pole drags the median to an end."""
    prior = problem.priors[0].belief
    if is_improper(prior):
        prior = problem.posteriors[0]
    least, most = prior.support
    lower_quartile, median, upper_quartile = prior.quantile(np.array([0.25, 0.5, 0.75])).tolist()
    middle = float(tidy(median, width=10 * (upper_quartile - lower_quartile)))
    if least + 1e-12 < middle < most - 1e-12:
        return middle
    return float(tidy(prior.mean, width=min(prior.mean - least, most - prior.mean)))


def verdicts_now(problem: Problem, moving: Sequence[Verdict]) -> list[Verdict]:
    """Each prior's verdict at the stop where the player stands."""
    now = problem.track.now
    return [
        Verdict(float(verdict.log_prior_odds), float(np.asarray(verdict.log_posterior_odds)[now]))
        for verdict in moving
    ]


def each_frame(logs: Sequence[Any], in_words: Callable[[float], str]) -> list[str]:
    """For each frame, the lowest and the highest of the priors' values, which are given as logs."""
    lows = np.fmin.reduce(np.array(logs)).tolist()
    if len(logs) == 1:
        return [in_words(low) for low in lows]
    highs = np.fmax.reduce(np.array(logs)).tolist()
    return [
        words.lowest_to_highest([low, high], [in_words(low), in_words(high)])
        for low, high in zip(lows, highs, strict=True)
    ]


def prior_chance(log_odds: Any) -> str:
    """An improper prior's log odds are NaN."""
    return "undefined" if math.isnan(log_odds) else chance(log_odds)


def error_in(log_odds: Any) -> float:
    """How far out they may be: an integral's tolerance, and the rounding of a huge log."""
    return 1e-7 + 1e-14 * abs(float(log_odds)) if math.isfinite(log_odds) else 0.0


def ratio(log: Any, digits: int = 4, error: float = 0.0) -> str:
    """Odds or a Bayes factor, from its log."""
    if math.isnan(log):  # the prior was certain already, or improper
        return "undefined"
    if math.isinf(log):
        return "0" if log < 0 else "unbounded"
    return from_log(log, digits, error=max(error, error_in(log), _FIVE_DIGITS))


def table(problem: Problem, claim: str, verdicts: Sequence[Verdict]) -> Table:
    columns = [_column(verdict) for verdict in verdicts]
    rows = [[heading, *(column[heading] for column in columns)] for heading in columns[0]]
    return Table(f"The claim {claim}", ["", *problem.names], rows)


def _column(verdict: Verdict) -> dict[str, str]:
    before, after = float(verdict.log_prior_odds), float(verdict.log_posterior_odds)
    log_factor, error = float(verdict.log_factor), error_in(before)
    natural_log = number(log_factor, error=error) if math.isfinite(log_factor) else "undefined"
    return {
        "Prior probability": prior_chance(before),
        "Posterior probability": chance(after),
        "Prior odds": ratio(before),
        "Posterior odds": ratio(after),
        "Bayes factor for it": ratio(log_factor, digits=5, error=error),
        "Bayes factor against it": ratio(-log_factor, digits=5, error=error),
        "Natural log of the factor": natural_log,
    }


def facts(problem: Problem, claim: str, verdict: Verdict) -> dict[str, str]:
    column = _column(verdict)
    facts = {
        "claim": claim,
        "chance_before": column["Prior probability"],
        "chance_after": column["Posterior probability"],
        "odds_before": column["Prior odds"],
        "odds_after": column["Posterior odds"],
        "factor": column["Bayes factor for it"],
    }
    if problem.values.model != "mean":
        facts["player"] = ""
    return facts


def code(function: str, arguments: Sequence[str], verdict: Verdict) -> Code:
    """A call of this function of `core.claims`, and those of its results that a float can hold."""
    text = f"verdict = {function}(prior, data, {', '.join(arguments)})\n"
    if math.isfinite(verdict.log_factor):
        text += 'print("Log Bayes factor:", verdict.log_factor)\n'
    if verdict.probability > 1e-300 or verdict.log_posterior_odds == -math.inf:
        text += 'print("Posterior probability:", verdict.probability)\n'
    return Code(text, imports=[f"core.claims.{function}"])
