"""A Gibbs sampler that wanders to the same answer as the exact sums."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, boxes
from charts.shapes import rows_up_to
from charts.style import AXIS, POSTERIOR, RIVALS
from core.formatting import counted, number
from core.numerics.arrays import Array, merge
from core.spread import Spread
from lessons.kit.track import Track, through

from .fit import SWEEPS
from .frames import Frames, View
from .words import to_match_sd

BINS = 24


def view(frames: Frames, seen: int | None) -> View:
    """The first half of the sweeps so far is warm-up, and the rest are counted."""
    fit = frames.fit
    taus, thetas = fit.draws
    stops, now = through(np.arange(2, SWEEPS + 1, 2), seen or SWEEPS)
    sweeps = stops.astype(int)
    captions = [f"{sweep} of {SWEEPS}" for sweep in sweeps]
    track = Track(
        label="Sweeps",
        stops=stops,
        now=now,
        captions=captions,
        move=lambda at: {"seen": at if at < SWEEPS else None},
    )

    totals = np.cumsum([0, *thetas[:, frames.focus]])
    warm_up = sweeps // 2
    kept = sweeps - warm_up
    mean, sd = fit.learned.thetas.mean[frames.focus], fit.data.groups.errors[frames.focus]
    averages = (totals[sweeps] - totals[warm_up]) / kept
    sampled = [to_match_sd(average, sd) for average in averages.tolist()]
    counts = [counted(count, "draw") for count in (kept * taus.shape[1]).tolist()]

    panel = _traces(frames.axis, taus, sweeps)
    name, target = frames.name(most=14), to_match_sd(mean, sd)
    panel.readout([f"{name}: sampled {text}, exact {target}" for text in sampled], POSTERIOR)
    side = _histogram(frames.axis, taus, sweeps, fit.learned.tau)
    side.readout([f"{count} from {taus.shape[1]} chains" for count in counts], given=True)
    median = np.median(taus[warm_up[now] + 1 : sweeps[now] + 1])
    answer = (
        f"After {counted(sweeps[now], 'sweep')}, {counts[now]} put {frames.name()} at "
        f"{sampled[now]} and the median of τ at {number(median)}; the exact answers are "
        f"{target} and {number(fit.tau_summary.median)}."
    )
    return View(Figure([panel, side], "pair"), track, answer)


def _traces(tau: Axis, draws: Array, sweeps: Array) -> Panel:
    """A few chains so far. `draws` is (sweeps + 1, chains), and starts before the first sweep."""
    alt = "The value of τ in three chains, sweep by sweep, from far-apart starts."
    panel = Panel(alt, Axis("Sweeps", 0, len(draws) - 1), tau)
    warm_up = boxes(0, 0, [sweeps // 2], tau.high)
    panel.area("", *warm_up, AXIS, opacity=0.13, given=True)
    note = f"3 of {draws.shape[1]} chains; grey is warm-up"
    panel.label(note, 0, 0.96 * tau.high, AXIS, "right", given=True)
    drawn = rows_up_to(sweeps, len(draws))
    for index, chain in enumerate((0, draws.shape[1] // 2, -1)):
        style, name = replace(RIVALS[index + 1], dash="solid", width=0.5), f"Chain {index + 1}"
        path = np.minimum(draws[:, chain], tau.high)
        panel.line(name, drawn, path[drawn], style, given=True)
        panel.record(name, tau.title, draws[drawn, chain], against="Sweep", at=drawn)
        panel.dots("", [sweeps], [path[sweeps]], style, given=True)
    return panel


def _histogram(tau: Axis, draws: Array, sweeps: Array, posterior: Spread) -> Panel:
    """The later half of the draws so far, on its side to share the traces' axis."""
    alt = "A histogram of the sampled values of τ, against the exact posterior density."
    low, high = np.minimum(posterior.points(2), tau.high)
    edges = np.linspace(low, high, BINS + 1)
    bins = np.searchsorted(edges, draws)  # the first and the last hold the draws beyond the edges
    # Each sweep gets its own run of cells, so that one call counts every sweep's bins.
    cells = bins + (BINS + 2) * np.arange(len(draws))[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(draws) * (BINS + 2)).reshape(len(draws), -1)
    totals = counts.cumsum(axis=0).T
    kept = totals[:, sweeps] - totals[:, sweeps // 2]
    heights = kept[1:-1] / kept.sum(axis=0) / (edges[1] - edges[0])

    grid = merge(np.linspace(low, high, 120), np.linspace(0, tau.high, 24))
    density = posterior.pdf(grid)
    panel = Panel(alt, Axis("Density", 0, 1.5 * density.max()), tau)
    panel.area("Draws", *boxes(0, edges[:-1], heights, edges[1:]), AXIS, opacity=0.45)
    middles = (edges[:-1] + edges[1:]) / 2
    panel.record(
        "Draws", "Density", heights, against=f"{tau.title} (middle of the bin)", at=middles
    )
    panel.line("Exact posterior", density, grid, POSTERIOR, pin=True)
    panel.record("Exact posterior", "Density", density, against=tau.title, at=grid)
    panel.label("Exact", density.max(), grid[density.argmax()], POSTERIOR, "right")
    return panel
