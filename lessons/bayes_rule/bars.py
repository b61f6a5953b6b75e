"""A Bayes table as areas, beside the posterior that they make."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, boxes, segments, under
from charts.names import shortened
from charts.shapes import steps
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR
from core.formatting import number
from core.hypotheses import BayesTable
from core.numerics.arrays import Array
from core.odds import chance
from core.reading.typed import written

MOST_BARS = 24
MOST_NAMED = 6
_LETTERS = 36  # across a panel


def bayes_table(table: BayesTable, times: Array, what: str, seen: list[str]) -> Figure:
    """`times` counts each frame's observations, which `seen` puts in words. `what` is what a
    hypothesis stands for."""
    draw = _bars if len(table.rows) <= MOST_BARS else _curve
    posterior = draw(table, times, what)
    posterior.readout([f"After {text}" for text in seen], given=True)
    return Figure([_areas(table, what), posterior], "even")


def _areas(table: BayesTable, what: str) -> Panel:
    alt = "A column for each hypothesis, as wide as its prior and as tall as its likelihood."
    widths = np.exp(table.log_priors)
    edges = np.append(0, np.cumsum(widths))
    middles = edges[1:] - widths / 2
    heights = table.likelihoods / (table.likelihoods.max() or 1)
    across = Axis(f"{what} (width: the prior)", 0, 1, ticks=_names(table, middles))
    panel = Panel(alt, across, Axis.blank(0, 1.15, "Height: likelihood"))
    tops = steps(edges, heights)
    panel.area("", *under(*tops), LIKELIHOOD, opacity=0.4)
    is_few = len(widths) <= MOST_BARS
    x, y = tops if is_few else (middles, heights)
    panel.line("Likelihood", x, y, LIKELIHOOD)
    names = [row.name for row in table.rows]
    panel.record("Prior", "Probability", table.log_priors, items=names, logs=True)
    panel.record("Likelihood", "Likelihood of one observation", table.likelihoods, items=names)
    if is_few:
        walls = np.maximum(np.append(heights, 0), np.append(0, heights))
        panel.line("Prior", *segments(edges, 0, edges, walls), replace(PRIOR, width=0.6))
    named = np.flatnonzero(widths > 0.1) if len(widths) <= MOST_NAMED else [heights.argmax()]
    for row in named:
        likelihood = table.rows[int(row)].likelihood
        text = written(likelihood) if len(written(likelihood)) < 8 else number(float(likelihood))
        panel.label(text, middles[row], heights[row], LIKELIHOOD)
    panel.readout("Area: prior × likelihood, observed once", given=True)
    return panel


def _bars(table: BayesTable, times: Array, what: str) -> Panel:
    alt = "Each hypothesis's posterior as a bar, with its prior as a dashed line."
    x = np.arange(len(table.rows), dtype=float)
    logs = table.log_posteriors(times)
    heights, priors = np.exp(logs), np.exp(table.log_priors)
    across = Axis(what, -0.55, x[-1] + 0.55, ticks=_names(table, (x + 0.5) / len(x), x))
    panel = Panel(alt, across, Axis("Posterior probability", 0, 1.12 * heights.max()))
    names = [row.name for row in table.rows]
    panel.columns = dict(zip(names, x, strict=True))
    bars = boxes(x - 0.33, 0, x + 0.33, heights)
    panel.area("", *bars, POSTERIOR, opacity=0.45)
    panel.line("Posterior", *bars, replace(POSTERIOR, width=0.7), pin=True)
    panel.record("Posterior", "Probability", logs, items=names, logs=True)
    panel.itemise(names)
    panel.line("Prior", *segments(x - 0.48, priors, x + 0.48, priors), PRIOR)
    odds = table.log_odds(times)
    if len(x) <= MOST_NAMED:
        for row, logs in enumerate(odds.tolist()):
            panel.label(list(map(chance, logs)), row, heights[row], POSTERIOR)
    else:
        texts = list(map(chance, odds.max(axis=0).tolist()))
        panel.label(texts, heights.argmax(axis=0), heights.max(axis=0), POSTERIOR)
    panel.label("Prior", 0, priors[0], PRIOR, "below")
    return panel


def _curve(table: BayesTable, times: Array, what: str) -> Panel:
    alt = "The posterior over the hypotheses as a curve, with its peak marked."
    scale = _scale(table)
    x = np.arange(1.0, len(table.rows) + 1) if scale is None else scale
    logs = table.log_posteriors(times)
    heights, peaks = np.exp(logs - logs.max(axis=0)), logs.argmax(axis=0)
    across = Axis.around("Row of the table" if scale is None else what, x, pad=0.02)
    panel = Panel(alt, across, Axis.blank(0, 1.15, "Posterior, scaled to its peak"))
    panel.line("", x[[0, -1]], 0, AXIS, given=True)
    panel.line("Posterior", x, heights, POSTERIOR, pin=True)
    names = [row.name for row in table.rows]
    panel.record("Posterior", "Probability", logs, items=names, logs=True)
    tallest = table.log_odds(times).max(axis=0).tolist()
    panel.label([f"Peak {chance(odds)}" for odds in tallest], x[peaks], 1, POSTERIOR)
    if scale is not None:
        means = table.mean(times)
        panel.dots("Mean", [means], 0.025, replace(INK, shape="triangle-up"))
        panel.record("Posterior mean", what, [means])
        panel.label([f"Mean {number(mean, 5)}" for mean in means.tolist()], means, 0.04)
    return panel


def _scale(table: BayesTable) -> Array | None:
    """The hypotheses as numbers, if they can serve as an axis."""
    return table.values if table.values is not None and (np.diff(table.values) > 0).all() else None


def _names(table: BayesTable, places: Array, at: Array | None = None) -> dict[float, str]:
    """Ticks for as many names as fit, given their places from 0 to 1."""
    count = len(places)
    rows = np.arange(0, count, 1 if count <= MOST_BARS else count // 5)
    if count > MOST_BARS and (scale := _scale(table)) is not None:
        round_values = Axis("", scale[0], scale[-1]).labelled_ticks()
        rows = np.searchsorted(scale, list(round_values)).clip(0, count - 1)
    longest = max(_LETTERS // count - 1, 9 if count > MOST_NAMED else 0)
    ticks, free = {}, -np.inf
    names = shortened([table.rows[row].name for row in rows.tolist()], longest)
    for row, name in zip(rows.tolist(), names, strict=True):
        half = (len(name) + 1) / _LETTERS / 2
        if places[row] - half >= free - 1e-9:
            ticks[float((places if at is None else at)[row])], free = name, places[row] + half
    return ticks
