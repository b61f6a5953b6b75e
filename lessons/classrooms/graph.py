"""The hierarchical model as a graph, with its numbers on the nodes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, Text, segments
from charts.shapes import PAPER
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR, Style
from core.formatting import numbers
from core.numerics.arrays import Array

from .frames import Frames, View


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


def view(frames: Frames) -> View:
    fit, groups = frames.fit, frames.fit.data.groups
    named, scale = frames.rows.named, groups.scale
    shown = named[np.unique(np.linspace(0, len(named) - 1, 4).round().astype(int))]

    names, averages = frames.names(most=9), numbers(groups.means[shown], scale)
    branches = [
        Branch(names[group], theta=numbers(frames.means[group], scale), average=average)
        for group, average in zip(shown, averages, strict=True)
    ]
    mu = np.append(frames.pooled.mu.mean, fit.learned.mu.mean)
    nodes = Nodes(
        title=fit.data.title,
        names=fit.data.names,
        mu=mu,
        thetas=frames.means,
        averages=groups.means,
    )
    mus = numbers(mu, scale)
    panel = _panel(mus, frames.track.captions, branches, nodes)
    panel.readout("θ ~ Normal(μ, τ), and y ~ Normal(θ, its error)", given=True)
    answer = (
        f"{frames.setting}, the common mean μ is about {mus[frames.track.now]}; no arrow joins two "
        f"groups, so all {len(groups)} inform each other only through μ and τ."
    )
    return View(Figure([panel, frames.spread_panel()], "pair"), frames.track, answer)


def _panel(mu: Text, tau: Text, branches: Sequence[Branch], nodes: Nodes) -> Panel:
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

    _outlined(panel, ["μ", "τ"], x=parents, y=2, style=PRIOR, shape="circle")
    _outlined(panel, ["θ"] * len(x), x=x, y=1, style=POSTERIOR, shape="circle")
    _outlined(panel, ["y"] * len(x), x=x, y=0, style=LIKELIHOOD, shape="square")
    panel.record("No pooling", nodes.title, nodes.averages, items=nodes.names)
    # A guess shows the nodes but must hide these numbers, so they go with an invisible mark.
    panel.line("", [np.nan], [np.nan], POSTERIOR)
    panel.record("Common mean μ", nodes.title, [nodes.mu])
    panel.record("Partial pooling", nodes.title, nodes.thetas, items=nodes.names)
    for at, text in zip(parents, (mu, tau), strict=True):
        panel.label(text, at, 2.17, INK, movable=False)
    for at, branch in zip(x, branches, strict=True):
        panel.label(branch.theta, at, 0.7, POSTERIOR, "on", movable=False)
        panel.label(branch.average, at, -0.33, LIKELIHOOD, "on", movable=False)
        panel.label(branch.name, at, -0.6, INK, "on", given=True, movable=False)
    if others := len(nodes.names) - len(branches):
        panel.label(f"+{others}", 1, 0, AXIS, "on", given=True, movable=False)
    return panel


def _outlined(
    panel: Panel, symbols: Sequence[str], *, x: Array, y: float, style: Style, shape: str
) -> None:
    """A row of symbols, each in an outline."""
    panel.dots("", x, y, Style(style.colour, shape=shape), size=2.3, given=True)
    panel.dots("", x, y, replace(PAPER, shape=shape), size=1.95, given=True)
    for at, symbol in zip(x, symbols, strict=True):
        panel.label(symbol, at, y, style, "on", given=True, movable=False)
