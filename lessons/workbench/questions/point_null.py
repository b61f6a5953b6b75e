"""Is it exactly one value? The Bayes factor for a point null, against each prior."""

from collections.abc import Sequence

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from core.checks import require
from core.claims import Verdict, log_evidence_at, weigh_null
from core.formatting import exact
from core.grid import grid_log_factor
from core.odds import chance
from lessons.kit.exhibit import Table

from .. import picture, words
from ..problem import Problem
from ..reply import Reply, Working
from . import claims


def reply(problem: Problem) -> Reply:
    require(
        not problem.has_improper,
        "A prior with rate 0 is improper, so it gives no Bayes factor: make its rate above 0.",
    )
    v, now = problem.values, problem.track.now
    null, chance_before = _null_value(problem), v.null_chance / 100
    claim = f"{problem.symbol} = {exact(null)}"
    moving = [
        weigh_null(prior.belief, problem.moving_data, null, chance_before)
        for prior in problem.priors
    ]
    verdicts = claims.verdicts_now(problem, moving)
    chances = claims.each_frame([verdict.log_posterior_odds for verdict in moving], chance)
    factors = claims.each_frame([verdict.log_factor for verdict in moving], claims.ratio)

    support = problem.posteriors[0].support
    axis = picture.stretched(picture.posteriors_axis(problem), to=[null], support=support)
    panel = picture.arrival_panel(problem, axis)
    picture.mark_value(panel, null, label="Null")
    panel.readout([f"P({claim}) = {text}" for text in chances])
    panel.readout("Curves: if the null is false", given=True)
    history = _factor_history(problem, moving)
    history.readout([f"Bayes factor {text}" for text in factors])

    clauses = [
        f"{problem.opening_words}, the Bayes factor for {claim} is {factors[now]}",
        f"its probability, {exact(chance_before)} before, is now {chances[now]}",
    ]
    tables = [claims.table(problem, claim, verdicts)]
    facts = claims.facts(problem, claim, verdicts[0]) | _evidences(problem, null) | {"null": ""}
    if v.grid and v.model != "mean":
        logs = [grid_log_factor(prior.belief, problem.seen, null) for prior in problem.priors]
        on_grid = [claims.ratio(log, digits=5) for log in logs]
        span = words.lowest_to_highest(logs, on_grid)
        clauses.append(f"a grid that leaves the null out gives a factor of {span}")
        tables.append(_grid_table(problem, verdicts, on_grid))
        facts["grid_factor"] = on_grid[0]
    code = claims.code("weigh_null", [f"{null:.15g}", f"{chance_before:.15g}"], verdicts[0])
    return Reply(
        figure=Figure([panel, history], "pair"),
        track=problem.track,
        clauses=clauses,
        working=Working(tables=tables, facts=facts, code=code),
    )


def _null_value(problem: Problem) -> float:
    v = problem.values
    if v.null is None:
        return 0.5 if v.model == "proportion" else claims.default_value(problem)
    if v.model == "proportion":
        require(0 <= v.null <= 1, "The null value must be from 0 to 1.")
    if v.model == "rate":
        require(v.null >= 0, "The null value must be 0 or more.")
    return v.null


def _factor_history(problem: Problem, moving: Sequence[Verdict]) -> Panel:
    powers = [verdict.log_factor / np.log(10) for verdict in moving]
    if problem.values.guess:  # an axis that fits the answer would give it away
        ends = Axis.around("", -3, 3)
    else:  # data that refute the null give a factor of 0, which no log axis can reach
        ends = Axis.around("", -1, 1, *np.nan_to_num(powers, neginf=-3))
    y = Axis("Factor for the null", ends.low, ends.high, scale="powers")
    return picture.history_panel(problem, y, list(map(np.asarray, powers)), even=0)


def _evidences(problem: Problem, null: float) -> dict[str, str]:
    """The top and the bottom of the first prior's Bayes factor."""
    prior, data = problem.priors[0].belief, problem.seen
    log_top = float(log_evidence_at(null, prior, data)) if data.size else 0.0
    log_bottom = float(prior.log_evidence(data)) if data.size else 0.0
    return {
        "under_null": claims.ratio(log_top, digits=5),
        "under_prior": claims.ratio(log_bottom, digits=5),
    }


def _grid_table(problem: Problem, verdicts: Sequence[Verdict], on_grid: Sequence[str]) -> Table:
    exactly = [claims.ratio(verdict.log_factor, digits=5) for verdict in verdicts]
    rows = list(zip(problem.names, exactly, on_grid, strict=True))
    title = "Factor for the null. The grid differs: it has 101 values, less the null's own"
    return Table(title, ["Prior", "Exact", "On the grid"], rows)
