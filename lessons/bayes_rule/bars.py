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


def figure(table: BayesTable, times: Array, title: str, observed: list[str]) -> Figure:
    """`times` counts each frame's observations, which `observed` puts in words. `title` is the
    name of the axis along which the hypotheses lie."""
    draw = _bars if len(table.rows) <= MOST_BARS else _curve
    posterior = draw(table, times, title)
    posterior.readout([f"After {text}" for text in observed], given=True)
    return Figure([_areas(table, title), posterior], "even")


def _areas(table: BayesTable, title: str) -> Panel:
    alt = "A column for each hypothesis, as wide as its prior and as tall as its likelihood."
    widths = np.exp(table.log_priors)
    edges = np.append(0, np.cumsum(widths))
    middles = edges[1:] - widths / 2
    heights = table.likelihoods / (table.likelihoods.max() or 1)
    ticks = _name_ticks(table, places=middles, at=middles)
    across = Axis(f"{title} (width: the prior)", 0, 1, ticks=ticks)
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


def _bars(table: BayesTable, times: Array, title: str) -> Panel:
    alt = "Each hypothesis's posterior as a bar, with its prior as a dashed line."
    x = np.arange(len(table.rows), dtype=float)
    logs = table.log_posteriors(times)
    heights, priors = np.exp(logs), np.exp(table.log_priors)
    ticks = _name_ticks(table, places=(x + 0.5) / len(x), at=x)
    across = Axis(title, -0.55, x[-1] + 0.55, ticks=ticks)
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
        for row, in_each_frame in enumerate(odds.tolist()):
            panel.label(list(map(chance, in_each_frame)), row, heights[row], POSTERIOR)
    else:
        texts = list(map(chance, odds.max(axis=0).tolist()))
        panel.label(texts, heights.argmax(axis=0), heights.max(axis=0), POSTERIOR)
    panel.label("Prior", 0, priors[0], PRIOR, "below")
    return panel


def _curve(table: BayesTable, times: Array, title: str) -> Panel:
    alt = "The posterior over the hypotheses as a curve, with its peak marked."
    scale = _as_numbers(table)
    x = np.arange(1.0, len(table.rows) + 1) if scale is None else scale
    logs = table.log_posteriors(times)
    heights, peaks = np.exp(logs - logs.max(axis=0)), logs.argmax(axis=0)
    across = Axis.around("Row of the table" if scale is None else title, x, pad=0.02)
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
        panel.record("Posterior mean", title, [means])
        panel.label([f"Mean {number(mean, digits=5)}" for mean in means.tolist()], means, 0.04)
    return panel


def _as_numbers(table: BayesTable) -> Array | None:
    """The hypotheses as numbers, if they can serve as an axis."""
    is_rising = table.values is not None and (np.diff(table.values) > 0).all()
    return table.values if is_rising else None


def _name_ticks(table: BayesTable, *, places: Array, at: Array) -> dict[float, str]:
    """Ticks for as many names as fit. `places` run from 0 to 1, and `at` is in the axis's units."""
    rows = _rows_to_name(table)
    longest = _LETTERS // len(places) - 1
    if len(places) > MOST_NAMED:  # better to leave some names out than to cut all to nothing
        longest = max(longest, 9)
    names = shortened([table.rows[row].name for row in rows], longest)
    ticks, free_from = {}, -np.inf
    for row, name in zip(rows, names, strict=True):
        half_width = (len(name) + 1) / _LETTERS / 2
        if places[row] - half_width >= free_from - 1e-9:
            ticks[float(at[row])] = name
            free_from = places[row] + half_width
    return ticks


def _rows_to_name(table: BayesTable) -> list[int]:
    """All of a few rows. Of many, about five, at round values if the hypotheses are numbers."""
    count = len(table.rows)
    if count <= MOST_BARS:
        return list(range(count))
    scale = _as_numbers(table)
    if scale is None:
        return list(range(0, count, count // 5))
    round_values = Axis("", scale[0], scale[-1]).labelled_ticks()
    return np.searchsorted(scale, list(round_values)).clip(0, count - 1).tolist()
