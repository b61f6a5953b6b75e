"""The hierarchical model's graph, and a sampler that walks it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, Text, boxes, segments
from charts.shapes import PAPER, so_far
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, Style
from core.numerics.arrays import Array, merge
from core.spread import Spread

BINS = 24


class Branch(NamedTuple):
    """One group's part of the graph, as text."""

    name: str
    theta: Sequence[str]
    average: str


class Nodes(NamedTuple):
    """The numbers of the whole graph, drawn or not. Groups run down, and frames across."""

    title: str
    names: Sequence[str]
    mu: Array
    thetas: Array
    averages: Array


def graph(mu: Text, tau: Text, branches: Sequence[Branch], numbers: Nodes) -> Panel:
    """μ and τ give each group's true mean, and that gives its scores."""
    alt = "A graph: arrows run from μ and τ to each group's true mean θ, and on to its scores."
    layers = {2.0: "Shared", 1.0: "Estimated", 0.0: "Observed"}
    panel = Panel(alt, Axis.blank(), Axis("", -0.75, 2.5, ticks=layers))
    x = (np.arange(len(branches)) + 0.3) / len(branches)
    parents = 0.5 - 0.2 / len(branches) + np.array([-0.15, 0.15])
    edge, head = replace(AXIS, width=0.7), Style(AXIS.colour, shape="triangle-down")
    panel.line("", *segments(parents.repeat(len(x)), 2, np.tile(x, 2), 1.36), edge, given=True)
    tips = np.repeat([1.27, 0.27], len(x))
    shafts = segments(np.tile(x, 2), np.repeat([1.36, 0.58], len(x)), np.tile(x, 2), tips)
    panel.line("", *shafts, edge, given=True)
    panel.dots("", np.tile(x, 2), tips, head, size=0.8, given=True)

    def nodes(at: Array, y: float, symbols: Sequence[str], style: Style, shape: str) -> None:
        panel.dots("", at, y, Style(style.colour, shape=shape), size=2.3, given=True)
        panel.dots("", at, y, replace(PAPER, shape=shape), size=1.95, given=True)
        for place, symbol in zip(at, symbols, strict=True):
            panel.label(symbol, place, y, style, "on", given=True, movable=False)

    nodes(parents, 2, "μτ", PRIOR, "circle")
    nodes(x, 1, "θ" * len(x), POSTERIOR, "circle")
    nodes(x, 0, "y" * len(x), LIKELIHOOD, "square")
    panel.record("No pooling", numbers.title, numbers.averages, items=numbers.names)
    # The nodes are given and their numbers are not, so these hang on a mark that draws nothing.
    panel.line("", [np.nan], [np.nan], POSTERIOR)
    panel.record("Common mean μ", numbers.title, [numbers.mu])
    panel.record("Partial pooling", numbers.title, numbers.thetas, items=numbers.names)
    for at, text in zip(parents, (mu, tau), strict=True):
        panel.label(text, at, 2.17, INK, movable=False)
    for at, branch in zip(x, branches, strict=True):
        panel.label(branch.theta, at, 0.7, POSTERIOR, "on", movable=False)
        panel.label(branch.average, at, -0.33, LIKELIHOOD, "on", movable=False)
        panel.label(branch.name, at, -0.6, INK, "on", given=True, movable=False)
    if others := len(numbers.names) - len(branches):
        panel.label(f"+{others}", 1, 0, AXIS, "on", given=True, movable=False)
    return panel


def traces(tau: Axis, draws: Array, sweeps: Array) -> Panel:
    """A few chains so far. `draws` is (sweeps + 1, chains), and starts before the first sweep."""
    alt = "The value of τ in three chains, sweep by sweep, from far-apart starts."
    panel = Panel(alt, Axis("Sweeps", 0, len(draws) - 1), tau)
    warm_up = boxes(0, 0, [sweeps // 2], tau.high)
    panel.area("", *warm_up, AXIS, opacity=0.13, given=True)
    note = f"3 of {draws.shape[1]} chains; grey is warm-up"
    panel.label(note, 0, 0.96 * tau.high, AXIS, "right", given=True)
    drawn = so_far(sweeps, len(draws))
    for number, chain in enumerate((0, draws.shape[1] // 2, -1)):
        style, name = replace(RIVALS[number + 1], dash="solid", width=0.5), f"Chain {number + 1}"
        path = np.minimum(draws[:, chain], tau.high)
        panel.line(name, drawn, path[drawn], style, given=True)
        panel.record(name, tau.title, draws[drawn, chain], "Sweep", drawn)
        panel.dots("", [sweeps], [path[sweeps]], style, given=True)
    return panel


def histogram(tau: Axis, draws: Array, sweeps: Array, exact: Spread) -> Panel:
    """The later half of the draws so far, on its side to share the traces' axis."""
    alt = "A histogram of the sampled values of τ, against the exact posterior density."
    low, high = np.minimum(exact.points(2), tau.high)
    edges = np.linspace(low, high, BINS + 1)
    bins = np.searchsorted(edges, draws)  # the first and the last hold the draws beyond the edges
    cells = bins + (BINS + 2) * np.arange(len(draws))[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(draws) * (BINS + 2)).reshape(len(draws), -1)
    totals = counts.cumsum(axis=0).T
    kept = totals[:, sweeps] - totals[:, sweeps // 2]
    heights = kept[1:-1] / kept.sum(axis=0) / (edges[1] - edges[0])

    grid = merge(np.linspace(low, high, 120), np.linspace(0, tau.high, 24))
    density = exact.pdf(grid)
    panel = Panel(alt, Axis("Density", 0, 1.5 * density.max()), tau)
    panel.area("Draws", *boxes(0, edges[:-1], heights, edges[1:]), AXIS, opacity=0.45)
    middles = (edges[:-1] + edges[1:]) / 2
    panel.record("Draws", "Density", heights, f"{tau.title} (middle of the bin)", middles)
    panel.line("Exact posterior", density, grid, POSTERIOR, pin=True)
    panel.record("Exact posterior", "Density", density, tau.title, grid)
    panel.label("Exact", density.max(), grid[density.argmax()], POSTERIOR, "right")
    return panel
