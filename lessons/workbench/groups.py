"""The workbench's question about two groups, which start from the same prior."""

from typing import Any

import numpy as np

from charts.axis import Axis
from core import Normal
from core.checks import require
from core.distributions.heavy_tails import Symmetric
from core.distributions.improper import is_improper
from core.distributions.tails import has_exact_tails
from core.formatting import exact, number, probability_from_log
from core.grid import grid_comparison
from core.two_groups import difference, log_sides
from lessons.kit import wording
from lessons.kit.exhibit import Table
from lessons.kit.track import Track

from .difference import two_groups
from .inputs import data_of
from .outcomes import tidy
from .picture import belief_axis
from .priors import describe
from .problem import Problem, Reply, Working, in_words

_ROUGH = np.log(1e-9)  # how far out the tails of a numerical posterior can be trusted


def compare(problem: Problem) -> Reply:
    v, other = problem.v, data_of(problem.v, "_b")
    heavy = any(isinstance(prior.belief, Symmetric) for prior in problem.priors)
    require(other.size or not heavy, "A heavy-tailed prior needs at least one observation in B.")
    seconds = [prior.belief.update(other) for prior in problem.priors]
    gaps = list(map(difference, problem.posteriors, seconds))
    ends = [gap.interval(v.level / 100) for gap in gaps]

    reach = gaps[0].points(64)
    axis = Axis.around("Difference A − B", reach[1:-1], pad=0)
    if v.guess:  # an axis that fits the answer would give it away
        both = belief_axis("", problem.posteriors[0], seconds[0])
        axis = Axis(axis.title, both.low - both.high, both.high - both.low)
    frames = 25 if heavy else 61  # each frame is an integral, and under heavy tails a double one
    ladder = np.unique(tidy(np.linspace(axis.low, axis.high, frames), axis.high - axis.low))
    track = Track.along("margin", "Margin of A over B", ladder, v.margin)
    beyond = log_sides(gaps[0], track.stops)[1].tolist()
    pairs = zip(track.captions, beyond, strict=True)
    readout = [f"P(A − B > {at}) = {_chance(log, seconds[0])}" for at, log in pairs]
    groups = problem.posteriors[0], seconds[0]
    figure = two_groups(
        problem.title, problem.drawn[0], groups, gaps[0], axis, track.stops, readout
    )
    if is_improper(problem.priors[0].belief):
        problem.noting_improper(figure.panels[0])
    if problem.several:
        for panel in figure.panels:
            panel.readout("Under the first prior only", given=True)

    sides = [log_sides(gap, np.unique([0, v.margin])) for gap in gaps]
    zero, margin = int(v.margin < 0), int(v.margin > 0)
    rows = []
    for name, gap, second, (low, high), (below, above) in zip(
        problem.names, gaps, seconds, ends, sides, strict=True
    ):
        chances = [_chance(log, second) for log in (above[zero], below[zero], above[margin])]
        within = gap.sd if gap.sd < np.inf else (high - low) / 4
        mean = number(gap.mean, within=within) if gap.has_mean else "none"
        rows.append([name, *chances[: 3 if v.margin else 2], mean, _span(gap, low, high)])
    level = f"{exact(v.level)}% equal-tailed interval"
    columns = ["Prior", "P(A > B)", "P(A < B)"]
    if v.margin:
        columns.append(f"P(A − B > {exact(v.margin)})")
    tables = [Table("Two groups", [*columns, "Mean of A − B", level], rows)]

    claim = columns[3 if v.margin else 1]
    logs = [above[margin] for _, above in sides]
    chance = problem.over_priors(logs, [row[columns.index(claim)] for row in rows])
    answer = f"{problem.lead}, {claim} is {chance}."
    middle = f"mean {rows[0][-2]}" if gaps[0].has_mean else "no mean,"
    if not problem.several:
        answer = f"{claim} is {chance}; the difference A − B has {middle} and "
        answer += f"{level} {rows[0][-1]}."
    facts = {"compare": "", "data_b": in_words(other), "posterior_b": describe(seconds[0])}
    facts |= {"greater": rows[0][1], "gap": middle, "gap_interval": f"{level} {rows[0][-1]}"}
    facts |= {"margin": f"{claim} is **{rows[0][3]}**"} if v.margin else {}
    if v.grid and v.model != "mean":
        grid = [grid_comparison(prior.belief, problem.seen, other) for prior in problem.priors]
        texts = [[probability_from_log(min(log, -1e-300)) for log in pair] for pair in grid]
        title = "P(A > B). The grid differs: it has 101 values, and counts a tie as no win"
        lines = [[*row[:2], *pair] for row, pair in zip(rows, texts, strict=True)]
        tables.append(Table(title, ["Prior", "Exact", "On the grid", "Ties on the grid"], lines))
        found = problem.over_priors([log for log, _ in grid], [text for text, _ in texts])
        answer = f"{answer[:-1]}; a grid, where A and B can tie, puts P(A > B) at {found}."
        facts |= {"grid_greater": texts[0][0], "grid_ties": texts[0][1]}

    fights = problem.conflicts_with(other)
    each = zip(problem.names, seconds, fights, strict=True)
    lines = [[name, describe(second), "yes" if fight else "no"] for name, second, fight in each]
    tables.append(Table("Group B", ["Prior", "Posterior", "Data conflict with it"], lines))
    code = f"other = prior.update({wording.code(other)})\n"
    code += 'print("P(A > B):", difference(posterior, other).sf(0))\n'
    return Reply(figure, track, answer, Working(tables, facts, code), fights)


def _span(gap: Any, low: Any, high: Any) -> str:
    """A numerical end is known to a share of the interval's width and of the groups' sizes."""
    error = 0.0
    if not isinstance(gap, Normal):
        size = max(abs(group.points(4)).max() for group in (gap.first, gap.second))
        error = 1e-6 * (high - low) + 1e-14 * size
    return f"[{', '.join(number(end, 4, (high - low) / 4, error) for end in (low, high))}]"


def _chance(log: float, belief: Any) -> str:
    if not has_exact_tails(belief) and not _ROUGH < log < -1e-9:
        return "< 1e-9" if log < -1 else "> 0.999999999"
    return probability_from_log(log)
