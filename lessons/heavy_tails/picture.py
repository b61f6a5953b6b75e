"""Standard distributions side by side, and each one's chance of passing a threshold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.densities import mark_poles
from charts.figure import Panel, boxes, segments, under
from charts.shapes import pegged
from charts.style import AXIS, RULE, Style
from core import HorseshoeLike, Normal
from core.distributions.heavy_tails import (
    Symmetric,
    horseshoe_bounds,
    pole_asymptote,
    tail_asymptote,
)
from core.formatting import exact, number, probability_from_log
from core.numerics.arrays import Array

ASYMPTOTE = Style("ink", "short", 0.5)
ROOM_FOR_TAILS = 1.4  # the axis runs this far, in units of the last threshold
THINNEST_TAIL = 0.004  # the lowest density that shows as more than the axis line


class Entrant(NamedTuple):
    name: str
    belief: Normal | Symmetric
    style: Style

    @property
    def is_subject(self) -> bool:
        """log(1 + 1/x²) is what the room is asked about."""
        return isinstance(self.belief, HorseshoeLike)


def curves(
    view: str, entrants: Sequence[Entrant], thresholds: Array, guides: Sequence[str]
) -> Panel:
    """The "density", "log", "cdf" or "tail" view."""
    panel = _axes(view, ROOM_FOR_TAILS * float(thresholds[-1]))
    reach = panel.x.high
    steps = np.linspace(0.1, np.arcsinh(reach), max(70, round(8 * np.arcsinh(reach))))
    half = np.union1d(np.geomspace(1e-9, 0.1, 16), np.sinh(steps))
    x = np.concatenate([-half[::-1], [0], half])
    if view == "tail":
        x = np.union1d(np.geomspace(panel.x.low, reach, 120), np.geomspace(1, 60, 40))
    for rank, (name, belief, style) in enumerate(entrants):
        given = not entrants[rank].is_subject
        values = belief.cdf(x) if view == "cdf" else belief.log_pdf(x)
        y, measure = (values, panel.y.title) if view == "cdf" else (np.exp(values), "Density")
        panel.line(name, x, np.minimum(y, 2 * panel.y.high), style, given=given, pin=not given)
        panel.record(name, measure, values, "Value x", x, logs=view != "cdf")
        panel.name_line()
        if view in ("density", "log") and np.isinf(y).any():
            mark_poles(panel, np.zeros((1, 1)), style, given)
        if view == "density" and rank < 2:
            tail = np.geomspace(np.clip(thresholds, 1e-3, reach), reach, 20)
            for side in tail, -tail:
                panel.area("", *under(side, belief.pdf(tail)), style, opacity=0.3, given=given)
    if view != "cdf":
        _guides(panel, x, guides)
    _threshold(panel, thresholds, thresholds, both_sides=view != "tail")
    if view == "density":
        _tails(panel, thresholds, entrants[0].belief.pdf(thresholds) < THINNEST_TAIL)
    return panel


def _tails(panel: Panel, thresholds: Array, is_too_thin: Array) -> None:
    """Where the shaded tails are too thin to see, a band shows where they lie."""
    if is_too_thin.any():
        starts = np.where(is_too_thin, [thresholds, -thresholds], np.nan)
        bands = boxes(starts, 0, [panel.x.high, panel.x.low], panel.y.high)
        panel.area("", *bands, AXIS, opacity=0.12, given=True)
        note = np.where(is_too_thin, "Tails too thin to see: try Log density", "").tolist()
        panel.readout(note, AXIS, given=True)


def _axes(view: str, reach: float) -> Panel:
    x = Axis("Value x", -reach, reach)
    if view == "tail":
        x = Axis("Value x (log scale)", 0.01, reach, "log")
    # Low enough to follow the heavy tails to the edge. The light ones leave by the floor.
    log_scale = Axis("Density (log scale)", float(tail_asymptote(x.high)) / 300, 3, "log")
    y = {"density": Axis("Density", 0, 0.9), "cdf": Axis("Chance of x or less", 0, 1)}
    alt = "The distributions as curves, with the threshold marked."
    return Panel(alt, x, y.get(view, log_scale))


def _guides(panel: Panel, x: Array, guides: Sequence[str]) -> None:
    x = x[x != 0]
    if "asymptotes" in guides:
        near = np.union1d(x[abs(x) < 0.9], np.outer([-1, 1], [0.9, 0.95, 0.98, 0.99]))
        near = near[near > panel.x.low]
        panel.line("Asymptote at 0", near, pole_asymptote(near), ASYMPTOTE)
        panel.record_as_drawn("Density", "Value x")
        panel.name_line("−log|x| / π")
        panel.line("Asymptote in the tail", x, tail_asymptote(x), ASYMPTOTE)
        panel.record_as_drawn("Density", "Value x")
        panel.name_line("1 / (2πx²)")
    if "bounds" in guides:
        lower, upper = horseshoe_bounds(x)
        panel.area("", [*x, *x[::-1]], [*lower, *upper[::-1]], AXIS, opacity=0.25)
        panel.line("Lower horseshoe bound", x, lower, AXIS)
        panel.record_as_drawn("Density", "Value x")
        panel.line("Upper horseshoe bound", x, upper, AXIS)
        panel.record_as_drawn("Density", "Value x")
        panel.name_line("Bounds")


def _threshold(panel: Panel, thresholds: Array, at: Array, both_sides: bool = True) -> None:
    is_off = at < panel.x.low  # a log axis has no room for 0
    at = np.where(is_off, np.nan, at)
    places = [at, -at] if both_sides else [at]
    panel.line("Threshold", *segments(places, panel.y.low, places, panel.y.high), RULE, given=True)
    notes = np.where(is_off, ", left of the axis", "").tolist()
    pairs = zip(thresholds.tolist(), notes, strict=True)
    panel.readout([f"Threshold {exact(each)}{note}" for each, note in pairs], given=True)


def draws(entrants: Sequence[Entrant], samples: Sequence[Array], thresholds: Array) -> Panel:
    """A lane of simulated draws for each, on a scale that turns logarithmic far from 0."""
    reach = 1.05 * float(np.arcsinh(max(np.abs(samples).max(), thresholds[-1], 10)))
    powers = [10**k for k in range(1, 12, 1 + int(reach // 11))]
    ticks = {0.0: "0"} | {
        float(np.arcsinh(v)): f"{v:.0g}".replace("e+0", "e") if k > 100 else str(v)
        for k in powers
        for v in (k, -k)
    }
    x = Axis("Simulated draws (far values squeezed in)", -reach, reach, ticks=ticks)
    panel = Panel(
        "Simulated draws from each distribution.", x, Axis.blank(0.6 - len(entrants), 0.6)
    )
    for lane, (entrant, sample) in enumerate(zip(entrants, samples, strict=True)):
        name, style, given = entrant.name, entrant.style, not entrant.is_subject
        at, y = np.arcsinh(sample), np.linspace(-0.25, 0.25, len(sample)) - lane
        specks = Style(style.colour, width=1.7)
        panel.line(name, *segments(at, y, at, y), specks, opacity=0.7, given=given)
        panel.record(name, "Simulated value", sample, "Draw", np.arange(1, len(sample) + 1))
        text = f"{name}: largest {number(abs(sample).max())}"
        panel.label(text, -reach, 0.25 - lane, style, given=given)
    _threshold(panel, thresholds, np.arcsinh(thresholds))
    return panel


def chances(entrants: Sequence[Entrant], thresholds: Array) -> Panel:
    logs = [entrant.belief.log_beyond(thresholds) for entrant in entrants]
    least = np.floor(np.array(logs)[:, -1] / np.log(10))
    # A light tail may take the axis a few powers further, but not so far as to squeeze the rest.
    floor = float(np.clip(least.min(), least[0] - 5, least[0] - 2))
    x = Axis("Chance beyond it (log scale)", floor, 0, "powers")
    alt = "Each distribution's chance of a value beyond the threshold, on either side."
    panel = Panel(alt, x, Axis.blank(0.4 - len(entrants), 0.7))
    for row, (entrant, chance) in enumerate(zip(entrants, logs, strict=True)):
        name, style, given = entrant.name, entrant.style, not entrant.is_subject
        end = np.maximum(chance / np.log(10), floor)
        panel.line("", [floor, 0], -row, AXIS, opacity=0.4, given=True)
        panel.line("", [0 * end + floor, end], -row, Style(style.colour, width=2), given=given)
        pegged(
            panel, name, [chance / np.log(10)], -row, style, size=1.1, given=given, pin=not given
        )
        panel.record(
            name, "Chance beyond ±threshold", [chance], "Threshold", [thresholds], logs=True
        )
        arrows = np.where(chance / np.log(10) < floor, "← ", "").tolist()
        pairs = zip(arrows, chance.tolist(), strict=True)
        texts = [f"{arrow}{name}  {probability_from_log(each)}" for arrow, each in pairs]
        panel.label(texts, floor, 0.012 * len(entrants) - row, style, given=given, movable=False)
    return panel
