"""Rival posteriors drawing together, and their distance or their means along the way."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, Flank, density_panel
from charts.figure import Panel
from charts.style import GUIDE, INK, PRIOR, RULE
from core import Distribution
from core.formatting import exact, probability
from core.grid import GRID, GridPosterior
from core.numerics.arrays import Array

from . import words
from .inputs import Rival
from .spins import Spins


def posteriors(rivals: Sequence[Rival], beliefs: Sequence[Distribution], now: int) -> Panel:
    """Each posterior with its mean. While they are few, the priors are drawn thin beneath."""
    axis = _axis(beliefs, now)
    shows_priors = len(rivals) <= 3 and axis.high - axis.low > 0.5
    curves = []
    if shows_priors:
        for rival in rivals:
            thin = replace(rival.style, width=0.45)
            curves.append(Curve(f"{rival.name} prior", rival.prior, thin, label="none", given=True))
    middle = np.median([np.ravel(belief.mean)[-1] for belief in beliefs])
    for rival, belief in zip(rivals, beliefs, strict=True):
        means, sds = np.ravel(belief.mean).tolist(), np.ravel(belief.sd).tolist()
        notes = [probability(mean, within=sd / 10) for mean, sd in zip(means, sds, strict=True)]
        flank: Flank = "left" if means[-1] < middle else "right"
        is_first = rival is rivals[0]
        curves.append(
            Curve(rival.name, belief, rival.style, label=flank, pin=is_first, notes=notes)
        )
    panel = density_panel("The posterior under each prior, with its mean.", axis, curves)
    if shows_priors:
        panel.label("Priors", 0.15, 1, GUIDE, given=True)
    return panel


def _axis(beliefs: Sequence[Distribution], now: int) -> Axis:
    """From 0 to 1, unless the posteriors spend most of the run in a small part of that."""
    means = np.array([belief.mean for belief in beliefs])
    sds = np.array([belief.sd for belief in beliefs])
    first_frame = min(now, means.shape[1] // 5)
    low = (means - 4 * sds)[:, first_frame:].min()
    high = (means + 5 * sds)[:, first_frame:].max()
    if high - low >= 0.5:
        low, high = 0, 1
    return Axis("Chance of heads, p", max(low, 0), min(high, 1))


def priors(rivals: Sequence[Rival]) -> Panel:
    curves = [Curve(rival.name, rival.prior, rival.style, given=True) for rival in rivals]
    return density_panel("The rival priors.", Axis("Prior for p", 0, 1), curves)


def against_the_grid(rival: Rival, posterior: Distribution, spins: Spins) -> list[Panel]:
    """One exact posterior with the grid's on top of it, beside the means of the two."""
    grid = GridPosterior(rival.prior, spins.moving)
    axis = _axis([posterior], spins.track.now)
    # A little over one step of the grid, so that a point is in view on each side.
    axis = replace(axis, low=max(axis.low - 0.011, 0), high=min(axis.high + 0.011, 1))
    curves = [
        Curve("Prior", rival.prior, PRIOR),
        Curve("Exact", posterior, rival.style, label="right", pin=True),
    ]
    panel = density_panel("The exact posterior as a curve, and the grid's as dots.", axis, curves)
    heights = 100 * grid.masses  # as densities: each point stands for a width of 1/100
    panel.y = replace(panel.y, high=max(panel.y.high, 1.1 * heights.max()))
    visible = np.where(heights > 1e-3 * panel.y.high, heights, np.nan)
    panel.dots("Grid", GRID, visible, INK, size=0.5)
    panel.record("Grid", "Probability", grid.masses, against=axis.title, at=GRID)
    panel.label("Grid", grid.mode, heights.max(axis=0), INK, side="left")

    methods = [
        rival._replace(name="Exact"),
        rival._replace(name="Grid", style=replace(INK, dash="short")),
    ]
    return [panel, means(spins.track.stops, methods, [posterior, grid])]


def distances(stops: Array, rivals: Sequence[Rival], paths: Array, agree: float) -> Panel:
    """Each rival's distance from the uniform, against the spins seen."""
    lowest = float(np.clip(min(paths.min(), agree) / 2, 1e-12, 0.01))
    y = Axis("Distance (log scale)", lowest, 1.3, scale="log")
    panel = Panel("Each posterior's distance from the uniform prior's.", _spins_axis(stops), y)
    _draw_paths(panel, stops, rivals, paths, measure="Distance from the uniform's posterior")
    panel.line("", [0, panel.x.high], agree, GUIDE, given=True)
    panel.name_line(f"Agree: {exact(agree)}")
    panel.readout([f"Farthest from uniform {words.distance(gap)}" for gap in paths.max(axis=0)])
    return panel


def means(
    stops: Array, rivals: Sequence[Rival], beliefs: Sequence[Distribution | GridPosterior]
) -> Panel:
    paths = np.array([belief.mean for belief in beliefs])
    y = Axis.around("Posterior mean", *paths)
    panel = Panel("Each posterior mean against the spins seen.", _spins_axis(stops), y)
    _draw_paths(panel, stops, rivals, paths, measure=y.title)
    panel.readout([f"Widest gap {words.distance(gap)}" for gap in np.ptp(paths, axis=0).tolist()])
    return panel


def _spins_axis(stops: Array) -> Axis:
    return Axis("Spins seen", 0, max(stops[-1], 1))


def _draw_paths(
    panel: Panel, stops: Array, rivals: Sequence[Rival], paths: Array, measure: str
) -> None:
    """A line for each rival, and a rule and dots that move along them with the player."""
    panel.line("", [stops, stops], [panel.y.low, panel.y.high], RULE, opacity=0.35, given=True)
    for rival, path in zip(rivals, paths, strict=True):
        heights = np.maximum(path, panel.y.low)
        panel.line(rival.name, stops, heights, rival.style, pin=rival is rivals[0])
        panel.record(rival.name, measure, path, against=panel.x.title, at=stops)
        panel.name_line()
        panel.dots("", [stops], [heights], rival.style)
