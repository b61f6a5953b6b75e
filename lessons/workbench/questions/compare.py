"""Which of two groups is higher? Both start from the same prior."""

from typing import Any, NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Figure
from charts.style import POSTERIOR
from core import Normal
from core.checks import require
from core.distributions.improper import is_improper
from core.distributions.tails import has_exact_tails
from core.formatting import exact, number, probability_from_log
from core.grid import grid_comparison
from core.predictive import Data
from core.two_groups import difference, log_sides
from lessons.kit import wording
from lessons.kit.exhibit import Table
from lessons.kit.priors import SHAPE_ONLY
from lessons.kit.track import Track

from .. import picture, words
from ..difference import difference_panel, groups_panel
from ..inputs import data_of, tidy
from ..problem import Problem
from ..reply import Reply, Working
from ..snippet import Code

_LEAST_TRUSTED_LOG = np.log(1e-9)  # of a chance in the tail of a numerical posterior


class _Comparison(NamedTuple):
    """The two groups' posteriors under one prior, and what is said of their difference."""

    prior_name: str
    a: Any
    b: Any
    gap: Any  # the belief about A − B
    log_beyond_margin: float
    beyond_margin: str
    greater: str
    less: str
    mean: str
    interval: str


def reply(problem: Problem) -> Reply:
    v, data_b = problem.values, data_of(problem.values, "_b")
    if problem.has_heavy_tails:
        require(data_b.size > 0, "A heavy-tailed prior needs at least one observation in B.")
    comparisons = [
        _compare(prior.name, a, prior.belief.update(data_b), margin=v.margin, level=v.level)
        for prior, a in zip(problem.priors, problem.posteriors, strict=True)
    ]
    first = comparisons[0]
    figure, track = _picture(problem, first)

    claim = f"P(A − B > {exact(v.margin)})" if v.margin else "P(A > B)"
    interval_name = f"{exact(v.level)}% equal-tailed interval"
    facts = {
        "compare": "",
        "data_b": words.data(data_b),
        "posterior_b": words.belief(first.b),
        "greater": first.greater,
        "gap": f"mean {first.mean}" if first.gap.has_mean else "no mean,",
        "gap_interval": f"{interval_name} {first.interval}",
    }
    if v.margin:
        facts["margin"] = f"{claim} is **{first.beyond_margin}**"
    chance = words.lowest_to_highest(
        [each.log_beyond_margin for each in comparisons],
        [each.beyond_margin for each in comparisons],
    )
    if problem.has_several:
        clauses = [f"{problem.opening_words}, {claim} is {chance}"]
    else:
        gap = f"the difference A − B has {facts['gap']} and {facts['gap_interval']}"
        clauses = [f"{claim} is {chance}", gap]

    tables = [_groups_table(comparisons, claim, interval_name)]
    if v.grid and v.model != "mean":
        on_grid, grid_table = _on_the_grid(problem, data_b, comparisons)
        clauses.append(f"a grid, where A and B can tie, puts P(A > B) at {on_grid}")
        tables.append(grid_table)
        _, _, facts["grid_greater"], facts["grid_ties"] = grid_table.rows[0]
    conflicts_b = problem.conflicts_with(data_b)
    tables.append(_group_b_table(comparisons, conflicts_b))
    return Reply(
        figure=figure,
        track=track,
        clauses=clauses,
        working=Working(tables=tables, facts=facts, code=_code(data_b)),
        conflicts_b=conflicts_b,
    )


def _compare(prior_name: str, a: Any, b: Any, *, margin: float, level: float) -> _Comparison:
    gap = difference(a, b)
    low, high = gap.interval(level / 100)
    points = sorted({0.0, margin})  # each one costs an integral
    below, above = log_sides(gap, np.array(points))
    at_zero, at_margin = points.index(0), points.index(margin)
    width = gap.sd if gap.sd < np.inf else (high - low) / 4
    return _Comparison(
        prior_name=prior_name,
        a=a,
        b=b,
        gap=gap,
        log_beyond_margin=above[at_margin],
        beyond_margin=_chance(above[at_margin], b),
        greater=_chance(above[at_zero], b),
        less=_chance(below[at_zero], b),
        mean=number(gap.mean, within=width) if gap.has_mean else "none",
        interval=_interval(gap, low, high),
    )


def _chance(log: float, posterior: Any) -> str:
    """A numerical posterior's far tails are only said to be small."""
    if not has_exact_tails(posterior):
        if log <= _LEAST_TRUSTED_LOG:
            return "< 1e-9"
        if log >= -1e-9:
            return "> 0.999999999"
    return probability_from_log(log)


def _interval(gap: Any, low: Any, high: Any) -> str:
    """A numerical end is known to a share of the interval's width and of the groups' sizes."""
    error = 0.0
    if not isinstance(gap, Normal):
        size = max(abs(group.points(4)).max() for group in (gap.first, gap.second))
        error = 1e-6 * (high - low) + 1e-14 * size
    ends = [number(end, within=(high - low) / 4, error=error) for end in (low, high)]
    return f"[{', '.join(ends)}]"


def _picture(problem: Problem, first: _Comparison) -> tuple[Figure, Track]:
    """The first prior's two posteriors and their difference, and a player for the margin."""
    v, title = problem.values, "Difference A − B"
    if v.guess:  # an axis that fits the answer would give it away
        both = picture.belief_axis("", first.a, first.b)
        axis = Axis(title, both.low - both.high, both.high - both.low)
    else:
        axis = Axis.around(title, first.gap.points(64)[1:-1], pad=0)
    # Each frame is an integral, and under heavy tails a double one.
    frames = 25 if problem.has_heavy_tails else 61
    ladder = tidy(np.linspace(axis.low, axis.high, frames), width=axis.high - axis.low)
    track = Track.along("margin", "Margin of A over B", np.unique(ladder), v.margin)

    groups = groups_panel(problem.axis_title, problem.drawable_priors[0], first.a, first.b)
    if is_improper(problem.priors[0].belief):
        groups.readout(SHAPE_ONLY, given=True)
    gap = difference_panel(axis, first.gap, groups=(first.a, first.b), margins=track.stops)
    _, above = log_sides(first.gap, track.stops)
    pairs = zip(track.captions, above.tolist(), strict=True)
    gap.readout([f"P(A − B > {at}) = {_chance(log, first.b)}" for at, log in pairs], POSTERIOR)
    if problem.has_several:
        for panel in groups, gap:
            panel.readout("Under the first prior only", given=True)
    return Figure([groups, gap], "even"), track


def _groups_table(comparisons: list[_Comparison], claim: str, interval_name: str) -> Table:
    rows = [
        {
            "Prior": each.prior_name,
            "P(A > B)": each.greater,
            "P(A < B)": each.less,
            claim: each.beyond_margin,  # with no margin this is "P(A > B)", and adds no column
            "Mean of A − B": each.mean,
            interval_name: each.interval,
        }
        for each in comparisons
    ]
    return Table("Two groups", list(rows[0]), [list(row.values()) for row in rows])


def _on_the_grid(
    problem: Problem, data_b: Data, comparisons: list[_Comparison]
) -> tuple[str, Table]:
    """P(A > B) on a textbook's grid: over all of the priors, and in a table."""
    logs, texts, rows = [], [], []
    for prior, comparison in zip(problem.priors, comparisons, strict=True):
        log_greater, log_tie = grid_comparison(prior.belief, problem.seen, data_b)
        greater, tie = wording.short_of_certain(log_greater), wording.short_of_certain(log_tie)
        logs.append(log_greater)
        texts.append(greater)
        rows.append([prior.name, comparison.greater, greater, tie])
    title = "P(A > B). The grid differs: it has 101 values, and counts a tie as no win"
    table = Table(title, ["Prior", "Exact", "On the grid", "Ties on the grid"], rows)
    return words.lowest_to_highest(logs, texts), table


def _group_b_table(comparisons: list[_Comparison], conflicts: list[bool]) -> Table:
    rows = [
        [each.prior_name, words.belief(each.b), "yes" if conflict else "no"]
        for each, conflict in zip(comparisons, conflicts, strict=True)
    ]
    return Table("Group B", ["Prior", "Posterior", "Data conflict with it"], rows)


def _code(data_b: Data) -> Code:
    data = Code.building(data_b)
    text = f"""\
other = prior.update({data.text})
print("P(A > B):", difference(posterior, other).sf(0))
"""
    return Code(text, imports=[*data.imports, "core.two_groups.difference"])
