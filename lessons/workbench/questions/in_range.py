"""Is it in a range? The range's probability before and after, and its Bayes factor."""

import math
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from charts.axis import Axis
from charts.figure import Figure
from core import Region
from core.checks import require
from core.claims import Verdict, log_odds_between
from core.distributions.improper import is_improper
from core.formatting import exact
from core.odds import chance

from .. import picture, words
from ..problem import Problem
from ..reply import Reply, Working
from ..snippet import Code
from . import claims


def reply(problem: Problem) -> Reply:
    low, high = _ends(problem)
    claim = _claim(problem.symbol, low, high)
    # The log odds on the range under each prior: before the data, and after them in each frame.
    before = [_prior_log_odds(prior.belief, low, high) for prior in problem.priors]
    after = [log_odds_between(posterior, low, high) for posterior in problem.moving_posteriors]
    moving = [Verdict(*odds) for odds in zip(before, after, strict=True)]
    chances = claims.each_frame(after, chance)
    factor_in_words = partial(claims.ratio, error=max(claims.error_in(log) for log in before))
    factors = claims.each_frame([verdict.log_factor for verdict in moving], factor_in_words)

    support = problem.posteriors[0].support
    axis = picture.stretched(picture.posteriors_axis(problem), to=[low, high], support=support)
    in_view = Region(*np.clip([[low], [high]], axis.low, axis.high))
    panel = picture.arrival_panel(problem, axis, shaded=in_view)
    picture.mark_range(panel, low, high)
    panel.readout([f"P({claim}) = {text}" for text in chances])
    panel.readout([f"Bayes factor {text}" for text in factors])
    y = Axis("Probability of the range", -0.03, 1.03)
    history = picture.history_panel(problem, y, [special.expit(path) for path in after], even=0.5)
    history.readout([f"Probability {text}" for text in chances])

    now = problem.track.now
    result = f"{problem.opening_words}, P({claim}) is {chances[now]}"
    if problem.has_improper:
        clauses = [result, "an improper prior gives it no odds before, and so no Bayes factor"]
    else:
        start = words.lowest_to_highest(before, [claims.prior_chance(log) for log in before])
        clauses = [
            f"{result}, against {start} before",
            f"the Bayes factor for it is {factors[now]}",
        ]
    return Reply(
        figure=Figure([panel, history], "pair"),
        track=problem.track,
        clauses=clauses,
        working=_working(problem, low, high, claims.verdicts_now(problem, moving)),
    )


def _ends(problem: Problem) -> tuple[float, float]:
    """An open end is infinite. With neither given, the range is all below a default value."""
    v, symbol = problem.values, problem.symbol
    low = -math.inf if v.low is None else v.low
    high = math.inf if v.high is None else v.high
    if v.low is None and v.high is None:
        high = claims.default_value(problem)
    least, most = problem.posteriors[0].support
    require(low < high, "A range's low end must be below its high end.")
    require(low < most and high > least, f"No value that {symbol} can take is in this range.")
    require(low > least or high < most, f"Every value that {symbol} can take is in this range.")
    return low, high


def _claim(symbol: str, low: float, high: float) -> str:
    if high == math.inf:
        return f"{symbol} > {exact(low)}"
    if low == -math.inf:
        return f"{symbol} < {exact(high)}"
    return f"{exact(low)} < {symbol} < {exact(high)}"


def _prior_log_odds(prior: Any, low: float, high: float) -> Any:
    return math.nan if is_improper(prior) else log_odds_between(prior, low, high)


def _working(problem: Problem, low: float, high: float, verdicts: list[Verdict]) -> Working:
    claim = _claim(problem.symbol, low, high)
    facts = claims.facts(problem, claim, verdicts[0])
    if is_improper(problem.priors[0].belief):
        facts["range_after"] = ""
        code = _area_under_a_rate(max(low, 0), high)
    else:
        facts["range"] = ""
        ends = {"low": low, "high": high}
        arguments = [f"{name}={end:.15g}" for name, end in ends.items() if math.isfinite(end)]
        code = claims.code("weigh_range", arguments, verdicts[0])
    return Working(tables=[claims.table(problem, claim, verdicts)], facts=facts, code=code)


def _area_under_a_rate(low: float, high: float) -> Code:
    if high == math.inf:
        area = f"posterior.sf({low:.15g})"
    else:
        area = f"posterior.cdf({high:.15g}) - posterior.cdf({low:.15g})"
    return Code(f'print("Posterior probability:", {area})\n')
