"""Rival posteriors drawing together, and their distance or their means along the way."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Panel
from charts.style import GUIDE, INK, PRIOR, RULE, Style
from core import Beta, BetaMixture, Distribution, Polyline
from core.formatting import exact, probability
from core.grid import GRID, GridPosterior
from core.numerics.arrays import Array

TITLE = "Chance of heads, p"


class Rival(NamedTuple):
    name: str
    prior: Beta | BetaMixture | Polyline
    style: Style


def posteriors(x: Axis, rivals: Sequence[Rival], beliefs: Sequence[Distribution]) -> Panel:
    """Each posterior with its mean. While they are few, the priors are drawn thin beneath."""
    curves = [
        Curve(f"{name} prior", prior, replace(style, width=0.45), "none", given=True)
        for name, prior, style in rivals
        if len(rivals) <= 3 and x.high - x.low > 0.5
    ]
    priors, ends = len(curves), [np.ravel(belief.mean)[-1] for belief in beliefs]
    for rank, ((name, _, style), belief) in enumerate(zip(rivals, beliefs, strict=True)):
        pairs = zip(np.ravel(belief.mean).tolist(), np.ravel(belief.sd).tolist(), strict=True)
        means = [probability(mean, within=sd / 10) for mean, sd in pairs]
        curves.append(
            Curve(
                name,
                belief,
                style,
                "left" if ends[rank] < np.median(ends) else "right",
                pin=not rank,
                notes=means,
            )
        )
    panel = density_panel("The posterior under each prior, with its mean.", x, curves)
    if priors:
        panel.label("Priors", 0.15, 1, GUIDE, given=True)
    return panel


def priors(rivals: Sequence[Rival]) -> Panel:
    curves = [Curve(name, prior, style, given=True) for name, prior, style in rivals]
    return density_panel("The rival priors.", Axis("Prior for p", 0, 1), curves)


def on_the_grid(x: Axis, rival: Rival, exact_one: Distribution, grid: GridPosterior) -> Panel:
    """One posterior, with the grid's probabilities as heights of bars 0.01 wide."""
    alt = "The exact posterior as a curve, and the grid's as dots."
    x = replace(x, low=max(x.low - 0.011, 0), high=min(x.high + 0.011, 1))
    curves = [
        Curve("Prior", rival.prior, PRIOR),
        Curve("Exact", exact_one, rival.style, "right", pin=True),
    ]
    panel = density_panel(alt, x, curves)
    heights = 100 * grid.masses
    panel.y = replace(panel.y, high=max(panel.y.high, 1.1 * heights.max()))
    panel.dots(
        "Grid", GRID, np.where(heights > 1e-3 * panel.y.high, heights, np.nan), INK, size=0.5
    )
    panel.record("Grid", "Probability", grid.masses, x.title, GRID)
    panel.label("Grid", grid.mode, heights.max(axis=0), INK, "left")
    return panel


def distances(spins: Array, rivals: Sequence[Rival], gaps: Sequence[Array], agree: float) -> Panel:
    """Each rival's distance from the first."""
    lowest = max(min(np.min(gaps), agree) / 2, 1e-12)
    y = Axis("Distance (log scale)", min(lowest, 0.01), 1.3, "log")
    alt = "Each posterior's distance from the uniform prior's."
    panel = _paths(alt, spins, y, "Distance from the uniform's posterior", rivals[1:], gaps)
    panel.line("", [0, panel.x.high], agree, GUIDE, given=True)
    panel.name_line(f"Agree: {exact(agree)}")
    panel.readout([f"Farthest from uniform {distance(gap)}" for gap in np.max(gaps, axis=0)])
    return panel


def distance(gap: float) -> str:
    """Below 1e-11 the arithmetic cannot tell a distance from none."""
    return "< 1e-11" if gap < 1e-11 else probability(gap)


def means(spins: Array, rivals: Sequence[Rival], paths: Sequence[Array]) -> Panel:
    y = Axis.around("Posterior mean", *paths)
    panel = _paths("Each posterior mean against the spins seen.", spins, y, y.title, rivals, paths)
    panel.readout([f"Widest gap {distance(gap)}" for gap in np.ptp(paths, axis=0).tolist()])
    return panel


def _paths(
    alt: str, spins: Array, y: Axis, measure: str, rivals: Sequence[Rival], paths: Sequence[Array]
) -> Panel:
    panel = Panel(alt, Axis("Spins seen", 0, max(spins[-1], 1)), y)
    panel.line("", [spins, spins], [y.low, y.high], RULE, opacity=0.35, given=True)
    for rank, ((name, _, style), path) in enumerate(zip(rivals, paths, strict=True)):
        heights = np.maximum(path, y.low)
        panel.line(name, spins, heights, style, pin=not rank)
        panel.record(name, measure, path, panel.x.title, spins)
        panel.name_line()
        panel.dots("", [spins], [heights], style)
    return panel
